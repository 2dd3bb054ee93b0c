import { useState } from 'react';
import type { ActionType } from '../../../../games/republic/pages/model.ts';
import type { View } from '../../../../games/republic/pages/rules.ts';
import { firstRequired } from '../../../../kernel/decision.ts';
import { Countdown } from '../../../table/Countdown.tsx';
import { whyHalted } from '../../../table/halted.ts';
import { Button } from '../../../ui/Button.tsx';
import { useRequest } from '../../../useRequest.tsx';
import { DecisionForm } from '../../forms/decision/DecisionForm.tsx';
import { RemediesContext } from '../../forms/general/Remedies.tsx';
import { type Act, interrupts, listedActs, typesOf, whyNotNow } from '../../forms/reach.ts';
import { mannerOf } from '../../forms/wordings.ts';
import type { RepublicTable } from '../../shared/context.ts';
import { OrderHints } from '../orders/OrderHints.tsx';
import { Acts } from './Acts.tsx';
import { MoveOn } from './MoveOn.tsx';
import { useAttention } from './useAttention.ts';
import { useSparing } from './useSparing.ts';
import { useTyped } from './useTyped.ts';
import { Waiting } from './Waiting.tsx';

/** The one place where a player is asked anything, with his acts out of turn beneath it. */
export function Prompt({ table, view }: { table: RepublicTable; view: View }) {
  const { decisions, wait } = table.state;
  const [opened, setOpened] = useState<Act | null>(null);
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
  function open(next: Act | null) {
    const hand = find('raise-hand');
    const raised = next !== null && !required && interrupts(view, next);
    if (hand && !halted && view.own?.handRaised !== raised)
      run(() => table.act(hand.id, { type: 'raise-hand', raised }));
    setOpened(next);
  }

  const remedies = listedActs(decisions).map((type) => ({ type, title: mannerOf(type).title, open: () => open(type) }));

  return (
    <>
      <section
        ref={panel}
        className={asked ? 'asking yours' : 'asking'}
        aria-label="What is asked of you"
        tabIndex={-1}
      >
        <p className="visually-hidden" role="status">
          {asked ? `You are asked: ${mannerOf(asked.type).title}` : invited && 'Somebody is waiting for your answer.'}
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
