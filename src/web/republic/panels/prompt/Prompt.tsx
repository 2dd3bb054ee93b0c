import { useEffect, useRef, useState } from 'react';
import type { ActionType, Board } from '../../../../games/republic/pages/model.ts';
import type { View } from '../../../../games/republic/pages/rules.ts';
import { firstRequired } from '../../../../kernel/decision.ts';
import { Countdown } from '../../../table/Countdown.tsx';
import { whyHalted } from '../../../table/halted.ts';
import { Button } from '../../../ui/Button.tsx';
import { useRequest } from '../../../useRequest.tsx';
import { DecisionForm } from '../../forms/decision/DecisionForm.tsx';
import { formSpecOf } from '../../forms/form-specs.ts';
import type { Typed } from '../../forms/general/answers.ts';
import { RemediesContext } from '../../forms/general/Remedies.tsx';
import { type ActButton, interrupts, listedActs, typesOf, whyNotNow } from '../../forms/reach.ts';
import type { RepublicTable } from '../../shared/context.ts';
import { OrderHints } from '../orders/OrderHints.tsx';
import { Acts } from './Acts.tsx';
import { MoveOn } from './MoveOn.tsx';
import { useSparing } from './useSparing.ts';
import { Waiting } from './Waiting.tsx';

/** A ref for the panel of forms. Whenever its subject changes, it is brought into sight. */
export function useAttention(subject: string) {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!subject || !panel.current) return;
    // A form that has been sent takes the focus with it.
    if (document.activeElement === document.body) panel.current.focus({ preventScroll: true });
    // A long form leaves the page scrolled past the head of the next.
    (panel.current.closest('.pane') ?? window).scrollTo({ top: 0 });
  }, [subject]);
  return panel;
}

/** What has been typed into each form. It is kept through refusals and interruptions, until the phase ends. */
export function useTyped({ turn, phase }: Board) {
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
  const { decisions, wait } = table.state;
  const [opened, setOpened] = useState<ActButton | null>(null);
  const { run, failure } = useRequest();
  const typing = useTyped(view.board);

  const find = (type: ActionType) => decisions.find((decision) => decision.type === type);
  // An offer is answered before its receiver is asked whether he has finished trading.
  const required = find('answer-offer') ?? firstRequired(decisions);
  const hasActs = listedActs(decisions).length > 0 && (required?.type === 'pass' || required?.type === 'vote');
  const asked = useSparing(table, required, hasActs) ? undefined : required;
  const main = asked ?? find('vote') ?? find('take-back-vote');
  const shown = opened ? typesOf(opened).flatMap((type) => find(type) ?? []) : [main ?? []].flat();
  const halted = whyHalted(table.state);
  const invited = decisions.find((decision) => decision.invited);
  const panel = useAttention(shown.map(({ type }) => type).join());

  /** In the Senate, opening an act raises the hand, so that the moment does not slip by while he fills it in. */
  function open(next: ActButton | null) {
    const hand = find('raise-hand');
    const raised = next !== null && !required && interrupts(view, next);
    if (hand && !halted && view.own?.handRaised !== raised)
      run(() => table.act(hand.id, { type: 'raise-hand', raised }));
    setOpened(next);
  }

  const remedies = listedActs(decisions).map((type) => ({
    type,
    title: formSpecOf(type).title,
    open: () => open(type),
  }));

  return (
    <>
      <section
        ref={panel}
        className={asked ? 'asking yours' : 'asking'}
        aria-label="What is asked of you"
        tabIndex={-1}
      >
        <p className="visually-hidden" role="status">
          {asked ? `You are asked: ${formSpecOf(asked.type).title}` : invited && 'Somebody is waiting for your answer.'}
        </p>
        {wait?.deadline && <Countdown deadline={wait.deadline} clockSkew={table.clockSkew} />}
        {halted && shown.length > 0 && <p className="on-behalf small">{halted}</p>}
        <RemediesContext value={remedies}>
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
        </RemediesContext>
        {opened && shown.length === 0 && <p role="status">{whyNotNow(view, opened)}</p>}
        {opened && (
          <Button look="quiet" onClick={() => open(null)}>
            Never mind
          </Button>
        )}
        {!opened && !asked && <Waiting view={view} />}
        {!opened && <MoveOn table={table} view={view} />}
        {!halted && (
          <OrderHints view={view} asked={main} typed={typing('redistribute').typed} hidden={opened !== null} />
        )}
        {failure}
      </section>
      {view.own && <Acts table={table} view={view} opened={opened} onOpen={open} />}
    </>
  );
}
