import { CHARTS, type ChartId } from '../../../../games/republic/pages/data.ts';
import { PRIZES } from '../../../../games/republic/pages/text.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { chartInWords } from './chart-words.ts';

/** What a Neutral will do, so that a player can plan around it. */
export function ChartSheet({ id, onClose }: { id: ChartId; onClose(): void }) {
  const { name, prizes } = CHARTS[id];
  return (
    <Dialog title={`The ${name}’ chart`} onClose={onClose}>
      <dl className="chart small">
        {Object.entries(chartInWords(id)).map(([heading, habit]) => (
          <div key={heading}>
            <dt>{heading}</dt>
            <dd>{habit}</dd>
          </div>
        ))}
        <div>
          <dt>Spoils, best first</dt>
          <dd>
            <ol>
              {prizes.map((prize) => (
                <li key={prize}>{PRIZES[prize]}</li>
              ))}
            </ol>
          </dd>
        </div>
      </dl>
    </Dialog>
  );
}
