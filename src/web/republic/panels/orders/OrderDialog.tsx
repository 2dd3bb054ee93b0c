import { useState } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { useTable } from '../../shared/context.ts';
import { OfferPicksContext } from '../../shared/picking.ts';
import { GiveOrder } from './GiveOrder.tsx';
import type { OrderHint } from './hints.ts';
import { ORDER_TITLES } from './kinds.ts';
import { OrderList } from './OrderList.tsx';

/** Clicks on the board stay with the prompt's form. */
const ignorePicks = () => {};

/** An order given from the prompt. It ends by showing what now stands, since nothing else on the page changes. */
export function OrderDialog({ hint: { kind, start }, onClose }: { hint: OrderHint; onClose(): void }) {
  const { table, view } = useTable();
  const [given, setGiven] = useState(false);
  const queueing = kind === 'motion';
  const asked = table.state.decisions.some(({ required }) => required);
  return (
    <Dialog title={ORDER_TITLES[kind]} onClose={onClose}>
      <OrderList
        title={queueing ? 'Your queue of motions' : 'In force'}
        numbered={queueing}
        orders={view.own?.orders.filter((order) => order.kind === kind) ?? []}
      />
      {!given && (
        <div className="order-dialog">
          <OfferPicksContext value={ignorePicks}>
            <GiveOrder kind={kind} start={start} onGiven={() => setGiven(true)} />
          </OfferPicksContext>
        </div>
      )}
      <p className="soft small">
        Orders are secret, and can be cancelled under Orders. They act only from the next moment on
        {asked ? ', so what you are being asked now is still yours to answer.' : '.'}
      </p>
      {given && (
        <div className="answers">
          {queueing && <Button onClick={() => setGiven(false)}>Queue another</Button>}
          <Button look="primary" onClick={onClose}>
            Back to the game
          </Button>
        </div>
      )}
    </Dialog>
  );
}
