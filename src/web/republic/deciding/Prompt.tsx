import { useEffect, useRef, useState } from 'react';
import type { ActionType } from '../../../games/republic/actions.ts';
import type { View } from '../../../games/republic/flow/view.ts';
import type { Board } from '../../../games/republic/state/board.ts';
import { firstRequired } from '../../../kernel/decision.ts';
import { isAmong } from '../../../kernel/lists.ts';
import { Countdown } from '../../table/Countdown.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dagger } from '../../ui/ornaments.tsx';
import { useRequest } from '../../useRequest.tsx';
import type { RepublicTable } from '../table/context.ts';
import type { Typed } from './answers.ts';
import { DecisionForm } from './DecisionForm.tsx';
import { mannerOf } from './manners/all.ts';
import type { Reach } from './reach.ts';
import { IN_REACH, outOfReach } from './reach.ts';
import { useSparing } from './useSparing.ts';
import { Waiting } from './Waiting.tsx';

/** Those that are never listed among the acts, having places of their own. */
const UNLISTED: readonly ActionType[] = ['vote', 'take-back-vote', 'raise-hand', 'set-stops', 'show-card'];
const REACHES = Object.keys(IN_REACH) as Reach[];

const typesOf = (opened: ActionType | Reach): readonly ActionType[] =>
  isAmong(REACHES, opened) ? IN_REACH[opened] : [opened];

/** What has been typed into each form. It is kept through refusals and interruptions, until the phase ends. */
function useTyped({ turn, phase }: Board) {
  const now = `${turn} ${phase}`;
  const [kept, setKept] = useState<{ when: string; forms: Partial<Record<ActionType, Typed>> }>({
    when: now,
    forms: {},
  });
  const forms = kept.when === now ? kept.forms : {};
  return (type: ActionType) => ({
    typed: forms[type] ?? {},
    onType: (typed: Typed) =>
      setKept((old) => ({ when: now, forms: { ...(old.when === now && old.forms), [type]: typed } })),
  });
}

/** The one place where a player is asked anything, with his acts out of turn beneath it. */
export function Prompt({ table, view }: { table: RepublicTable; view: View }) {
  const { decisions, wait, undo, players } = table.state;
  const [opened, setOpened] = useState<ActionType | Reach | null>(null);
  const { run, busy, failure } = useRequest();
  const typing = useTyped(view.board);
  const panel = useRef<HTMLElement>(null);

  const find = (type: ActionType) => decisions.find((decision) => decision.type === type);
  const required = firstRequired(decisions);
  const acts = decisions.filter((decision) => !decision.required && !UNLISTED.includes(decision.type));
  const hasActs = acts.length > 0 && (required?.type === 'pass' || required?.type === 'vote');
  const spared = useSparing(table, required, hasActs);
  const main = (spared ? undefined : required) ?? find('vote') ?? find('take-back-vote');
  const shown = opened ? typesOf(opened).flatMap((type) => find(type) ?? []) : [main ?? []].flat();

  // A form that has been sent takes the focus with it.
  const subject = shown.map(({ type }) => type).join();
  useEffect(() => {
    if (subject && document.activeElement === document.body) panel.current?.focus({ preventScroll: true });
  }, [subject]);

  function setHand(raised: boolean) {
    const hand = find('raise-hand');
    if (hand && view.own?.handRaised !== raised) run(() => table.act(hand.id, { type: 'raise-hand', raised }));
  }

  /** In the Senate, opening an act raises the hand, so that the moment does not slip by while he fills it in. */
  function open(next: ActionType | Reach | null) {
    const barred = isAmong(REACHES, next) && outOfReach(view, next);
    const interrupts = next !== null && !barred && !isAmong(UNLISTED, next) && view.board.senate !== null;
    setHand(interrupts && !required);
    setOpened(next);
  }

  const toggle = (act: ActionType | Reach, label: string, ready: boolean) => (
    <button
      key={act}
      type="button"
      className={ready ? 'chip open-now' : 'chip'}
      aria-expanded={opened === act}
      onClick={() => open(opened === act ? null : act)}
    >
      {act === 'Dagger' && <Dagger size="1.1em" />}
      {label}
    </button>
  );
  const inReach = REACHES.flatMap((reach) => IN_REACH[reach]);

  return (
    <>
      <section
        ref={panel}
        className={required && !spared ? 'asking yours' : 'asking'}
        aria-label="What is asked of you"
        tabIndex={-1}
      >
        <p className="visually-hidden" role="status">
          {required && !spared && `You are asked: ${mannerOf(required.type).title}`}
        </p>
        {wait?.deadline && <Countdown deadline={wait.deadline} clockSkew={table.clockSkew} />}
        {shown.map((decision) => (
          <DecisionForm
            key={decision.type}
            table={table}
            view={view}
            decision={decision}
            {...typing(decision.type)}
            onSent={() => opened && setOpened(null)}
          />
        ))}
        {opened && shown.length === 0 && (
          <p role="status">
            {(isAmong(REACHES, opened) && outOfReach(view, opened)) ||
              (view.own?.handRaised
                ? 'Not at this moment. Your hand is raised, so the Senate will stop for you at its next opening.'
                : 'That cannot be done at this moment.')}
          </p>
        )}
        {opened && (
          <Button look="quiet" onClick={() => open(null)}>
            Never mind
          </Button>
        )}
        {!opened && !(required && !spared) && <Waiting view={view} />}
        {failure}
      </section>
      {view.own && view.board.turn > 0 && (
        <div className="acts" role="toolbar" aria-label="Out of turn">
          {REACHES.map((reach) => toggle(reach, reach, reach === 'Tribune' && IN_REACH[reach].some(find)))}
          {acts
            .filter(({ type }) => !isAmong(inReach, type))
            .map(({ type }) => toggle(type, mannerOf(type).title, true))}
          <Button look="quiet" onClick={() => open('set-stops')}>
            Stops
          </Button>
          {find('show-card') && (
            <Button look="quiet" onClick={() => open('show-card')}>
              Show a card
            </Button>
          )}
          {undo !== null && (
            <Button look="quiet" disabled={busy} onClick={() => run(() => table.post('undo', { version: undo }))}>
              Undo
            </Button>
          )}
          {!required && players.some((player) => player?.bot) && (
            <Button look="quiet" onClick={() => run(() => table.post('hurry', {}))}>
              Hurry the bots
            </Button>
          )}
        </div>
      )}
    </>
  );
}
