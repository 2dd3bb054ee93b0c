import { useEffect, useEffectEvent, useState } from 'react';
import type { OrderKind, Step } from '../../../../games/republic/pages/model.ts';
import type { View } from '../../../../games/republic/pages/rules.ts';
import { foresee, queueOf } from '../../../../games/republic/pages/rules.ts';
import { Button } from '../../../ui/Button.tsx';
import { useRequest } from '../../../useRequest.tsx';
import { DecisionForm } from '../../forms/decision/DecisionForm.tsx';
import type { Typed } from '../../forms/general/answers.ts';
import { useTable } from '../../shared/context.ts';
import { formSpecOfOrder } from './form-specs.ts';
import { whyNoOrder } from './kinds.ts';

const EMPTY_FLOOR: Step = { type: 'floor', stage: 'propose', tribune: null, draft: null, consents: [], refusals: 0 };

/** A motion is drafted for the Senate as it will be by then. */
function viewFor(view: View, kind: OrderKind): View {
  if (kind !== 'motion') return view;
  return {
    ...view,
    faction: view.seat,
    board: foresee(view, queueOf(view.own?.orders ?? [])),
    steps: [...view.steps, EMPTY_FLOOR],
  };
}

interface GiveOrderProps {
  kind: OrderKind;
  /** Answers that the occasion suggests. */
  start?: Typed;
  onGiven(): void;
}

/** The form for one kind of order. The engine offers it only once it has been begun, which is done here unseen. */
export function GiveOrder({ kind, start = {}, onGiven }: GiveOrderProps) {
  const { table, view } = useTable();
  const { run, busy, failure } = useRequest();
  const [typed, setTyped] = useState(start);
  const [asked, setAsked] = useState(false);
  const begun = view.own?.composing === kind;
  const compose = (next: OrderKind | null) => table.act('begin-order', { type: 'begin-order', kind: next });
  const begin = () => run(() => compose(kind).finally(() => setAsked(true)));

  const open = useEffectEvent(() => (begun ? setAsked(true) : begin()));
  // A form that is left open costs only its size, so a failure to close it is not worth a word.
  const close = useEffectEvent(() => begun && compose(null).catch(() => undefined));
  useEffect(() => {
    open();
    return () => void close();
  }, []);

  const decision = begun && table.state.decisions.find(({ type }) => type === 'give-order');
  if (decision) {
    return (
      <DecisionForm
        table={table}
        view={viewFor(view, kind)}
        decision={decision}
        spec={formSpecOfOrder(kind)}
        typed={typed}
        onType={setTyped}
        onSent={onGiven}
      />
    );
  }
  const barred = whyNoOrder(view, kind) ?? (begun && 'There is no such order to give now.');
  if (barred) return <p role="status">{barred}</p>;
  if (busy || !asked) return <p className="soft">One moment…</p>;
  // It was refused, or another of his devices has begun another kind.
  return (
    <>
      {failure}
      <Button onClick={begin}>Open the form again</Button>
    </>
  );
}
