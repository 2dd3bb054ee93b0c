import { useState } from 'react';
import type { Motive, Step } from '../../games/caesar/rules.ts';
import type { Caesar, CaesarAction, CaesarView } from '../../games/caesar/state.ts';
import { at } from '../../kernel/lists.ts';
import { whyHalted } from '../table/halted.ts';
import type { LiveTable } from '../table/useLiveTable.ts';
import { useRequest } from '../useRequest.tsx';
import { PickedForYou } from './PickedForYou.tsx';
import { PickHint } from './PickHint.tsx';
import { PickPad } from './PickPad.tsx';
import { Prologue } from './Prologue.tsx';

export function inPrologue({ seat, round, pick, motive, outcome }: CaesarView): boolean {
  return seat !== null && round === 1 && pick === null && motive === null && !outcome;
}

interface TurnProps {
  table: LiveTable<Caesar>;
  view: CaesarView;
  seat: number;
  /** Given on a shared device, where a pick is never shown again once it is made. */
  onPicked?(): void;
}

/** One senator's part in one round. Give it a new key each round. */
export function Turn({ table, view, seat, onPicked }: TurnProps) {
  const [sent, setSent] = useState<Step | null>(null);
  const { run, busy, failure } = useRequest();
  const halted = whyHalted(table.state);

  async function answer(action: CaesarAction) {
    const decision = table.state.decisions.find(({ type }) => type === action.type);
    if (decision) await table.act(decision.id, action);
  }

  function pick(step: Step) {
    setSent(step);
    run(() => answer({ type: 'pick', step }).then(onPicked));
  }

  if (inPrologue(view)) {
    return (
      <>
        <Prologue
          disabled={halted !== null}
          onChoose={(motive: Motive) => run(() => answer({ type: 'motive', motive }))}
        />
        {failure}
      </>
    );
  }

  const made = onPicked ? null : view.pick;
  const prompt = made === null ? 'Pick your step, in secret.' : 'Picked. You can still change your mind.';
  const sending = busy && sent !== null;
  return (
    <section className="stack tight">
      <p className="prompt" role="status">
        {halted ?? (sending ? 'Sending…' : prompt)}
      </p>
      <PickPad
        space={at(view.spaces, seat)}
        lastPick={at(view.lastPicks, seat)}
        chosen={sending ? sent : made}
        disabled={halted !== null}
        onPick={pick}
      />
      {!halted && <PickHint table={table} onPick={pick} />}
      {failure}
      {table.state.playedFor.includes(seat) && <PickedForYou view={view} seat={seat} />}
    </section>
  );
}
