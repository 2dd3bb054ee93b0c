import type { ChartId } from '../../../../games/republic/pages/data.ts';
import { CHARTS, INFLUENCE_TO_RULE } from '../../../../games/republic/pages/data.ts';
import { INCOME_IN_WORDS, LEADS_BY, PRIZES, plunderInWords } from '../../../../games/republic/pages/text.ts';
import { counted, signed } from '../../../../kernel/words.ts';
import { Dialog } from '../../../ui/Dialog.tsx';

/** A Neutral's habits, each under its heading. */
export function chartInWords(id: ChartId): Readonly<Record<string, string>> {
  const { leader, knight, initiative, matchesGifts, sponsorsGames } = CHARTS[id];
  return {
    'Faction Leader': `The senator with most ${LEADS_BY[leader]}.`,
    Income: INCOME_IN_WORDS[id],
    'Provincial Spoils': `Their governors ${plunderInWords(CHARTS[id])}.`,
    Contributions: `${matchesGifts ? 'They match a player’s largest, and give' : 'Only'} to reach ${INFLUENCE_TO_RULE} Influence.`,
    Knights: `They spend ${knight > 0 ? counted(knight, 'talent') : 'nothing'} on each try.`,
    Games: sponsorsGames ? 'Whenever Unrest is above their richest senator’s Popularity.' : 'Never.',
    'Sixth initiative': initiative === 0 ? 'They bid on a plain die.' : `They bid on a die with ${signed(initiative)}.`,
  };
}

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
