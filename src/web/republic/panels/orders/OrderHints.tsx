import { lazy, useState } from 'react';
import type { RepublicAction } from '../../../../games/republic/pages/model.ts';
import type { View } from '../../../../games/republic/pages/rules.ts';
import { orderInWords, say } from '../../../../games/republic/pages/text.ts';
import type { Decision } from '../../../../kernel/decision.ts';
import { Loading } from '../../../loading/Loading.tsx';
import { Button } from '../../../ui/Button.tsx';
import type { Typed } from '../../forms/general/answers.ts';
import { Words } from '../../shared/words/Words.tsx';
import type { OrderHint } from './hints.ts';
import { hintsFor } from './hints.ts';

const OrderDialog = lazy(async () => ({ default: (await import('./OrderDialog.tsx')).OrderDialog }));

interface OrderHintsProps {
  view: View;
  asked: Decision<RepublicAction> | undefined;
  typed: Typed;
  hidden: boolean;
}

/** Offers an order where the need for it arises. Its form stays open though the game moves on. */
export function OrderHints({ view, asked, typed, hidden }: OrderHintsProps) {
  const [taken, setTaken] = useState<OrderHint | null>(null);
  const hints = hidden ? [] : hintsFor(view, asked, typed);
  const voting = asked?.type === 'vote' && view.own?.orders.findLast(({ kind }) => kind === 'vote');
  return (
    <>
      {voting && !hidden && (
        <p className="motion-draft">
          <Words phrase={say`Your order${voting.reserve && ', if you miss the deadline'}: ${orderInWords(voting)}.`} />
        </p>
      )}
      {hints.length > 0 && (
        <div className="acts">
          {hints.map((hint) => (
            <Button key={hint.kind} look="quiet" onClick={() => setTaken(hint)}>
              {hint.label}…
            </Button>
          ))}
        </div>
      )}
      {taken && (
        <Loading onClose={() => setTaken(null)}>
          <OrderDialog hint={taken} onClose={() => setTaken(null)} />
        </Loading>
      )}
    </>
  );
}
