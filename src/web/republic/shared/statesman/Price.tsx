import { figure } from '../../../../kernel/words.ts';
import './Price.css';

export function Price({ id, points, rate }: { id?: string; points: number; rate?: string }) {
  return (
    <span id={id} className={points < 0 ? 'price price-refund' : 'price'}>
      <span className="visually-hidden">costs </span>
      {figure(points)}
      {rate && <small> {rate}</small>}
    </span>
  );
}
