import { Words } from '../../shared/words/Words.tsx';
import type { Remark } from './floor-remarks.ts';

export function Remarks({ remarks }: { remarks: readonly Remark[] }) {
  return remarks.map(
    (phrase, place) =>
      phrase && (
        <p key={place} className="soft small">
          <Words phrase={phrase} />
        </p>
      ),
  );
}
