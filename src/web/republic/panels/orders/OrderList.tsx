import type { ReactNode } from 'react';
import type { Order } from '../../../../games/republic/pages/model.ts';
import { capitalised, orderInWords, say } from '../../../../games/republic/pages/text.ts';
import { Words } from '../../shared/words/Words.tsx';
import './orders.css';

export function OrderWords({ order }: { order: Order }) {
  return <Words phrase={capitalised(say`${order.reserve && 'if you miss the deadline, '}${orderInWords(order)}.`)} />;
}

interface OrderListProps {
  title: string;
  orders: readonly Order[];
  numbered?: boolean;
  /** A line beneath an order. */
  remark?(order: Order): string | false;
  button?(order: Order): ReactNode;
}

export function OrderList({ title, orders, numbered, remark, button }: OrderListProps) {
  if (orders.length === 0) return null;
  const List = numbered ? 'ol' : 'ul';
  return (
    <div className="stack tight">
      <h3 className="eyebrow">{title}</h3>
      <List className="order-list" aria-label={title}>
        {orders.map((order) => (
          <li key={order.id}>
            <p>
              <OrderWords order={order} />
              <small>{remark?.(order)}</small>
            </p>
            {button?.(order)}
          </li>
        ))}
      </List>
    </div>
  );
}
