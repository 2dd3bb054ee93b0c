import './ShelfList.css';
import { isEra } from '../../../../games/republic/pages/data.ts';
import { counted } from '../../../../kernel/words.ts';
import { type Draft, nameOf } from './draft.ts';
import type { Shelved } from './shelf.ts';
import { EPOCH_NAMES } from './words.ts';

interface ShelfListProps {
  shelf: readonly Shelved[];
  openId?: string | null;
  /** An open design that is not on the shelf. It has a place already, so that nothing moves when it is first changed. */
  unkept?: Draft;
  onOpen(design: Shelved): void;
  onRemove?(design: Shelved): void;
}

export function ShelfList({ shelf, openId, unkept, onOpen, onRemove }: ShelfListProps) {
  return (
    <ul className="shelf plain-list" aria-label="Your shelf">
      {shelf.map((design) => {
        const { number, epoch, abilities } = design.draft;
        const name = nameOf(design.draft);
        return (
          <li key={design.id}>
            <button
              type="button"
              className="shelf-open"
              aria-current={design.id === openId}
              onClick={() => onOpen(design)}
            >
              <bdi>{name}</bdi>
              <small>
                No. {number} · {isEra(epoch) ? EPOCH_NAMES[epoch] : 'No epoch'} ·{' '}
                {counted(abilities.length, 'ability', 'abilities')}
              </small>
            </button>
            {onRemove && (
              <button
                type="button"
                className="shelf-remove"
                aria-label={`Remove ${name}`}
                onClick={() => onRemove(design)}
              >
                ×
              </button>
            )}
          </li>
        );
      })}
      {unkept && (
        <li className="shelf-unkept">
          <span className="shelf-open">
            <bdi>{nameOf(unkept)}</bdi>
            <small>Kept once you change him</small>
          </span>
        </li>
      )}
    </ul>
  );
}
