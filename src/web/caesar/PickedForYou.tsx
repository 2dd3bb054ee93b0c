import type { CaesarView } from '../../games/caesar/state.ts';
import { signed } from '../../kernel/words.ts';
import { Notice } from '../ui/Notice.tsx';

export function PickedForYou({ view, seat }: { view: CaesarView; seat: number }) {
  return (
    <Notice tone="warning">
      The table moved on {view.outcome ? 'in the last round' : 'last round'}, and a pick was made for you:{' '}
      {signed(view.lastPicks[seat] ?? 0)}.
    </Notice>
  );
}
