import { SIDES } from '../../../games/republic/basics/rolls.ts';
import type { Chart, ChartId, Prize } from '../../../games/republic/neutrals/charts.ts';
import { CHARTS } from '../../../games/republic/neutrals/charts.ts';
import { titleOf } from '../../../games/republic/words/names.ts';
import { counted, signed } from '../../../kernel/words.ts';

const LEADERS: Readonly<Record<Chart['leader'], string>> = {
  military: 'Military',
  influence: 'Influence',
  'influence-and-popularity': 'Influence and Popularity together',
};

const INCOMES: Readonly<Record<ChartId, string>> = {
  imperials: 'One die’s worth to the Faction Treasury, and the rest to the leader.',
  plutocrats: 'Equal shares to the senators, and what is over to the Faction Treasury.',
  conservatives: 'Half to the Faction Treasury, and the rest to the leader.',
  populists: 'A talent to each senator and to the Faction Treasury, and the rest to the leader.',
};

const PRIZES: Partial<Record<Prize, string>> = {
  governor: 'A province',
  concession: 'A concession',
  'land-bill': 'A Land Bill',
};

export const prizeInWords = (prize: Prize): string => PRIZES[prize] ?? titleOf(prize);

function plundering(lowest: number): string {
  if (lowest > SIDES) return 'Never taken.';
  return lowest > 1 ? `Taken on a die of ${lowest} or more.` : 'Always taken.';
}

/** A Neutral's habits, each under its heading. */
export function chartInWords(id: ChartId): Readonly<Record<string, string>> {
  const { leader, plundersOn, knight, initiative, matchesGifts, sponsorsGames } = CHARTS[id];
  return {
    'Faction Leader': `The senator with most ${LEADERS[leader]}.`,
    Income: INCOMES[id],
    'Provincial Spoils': plundering(plundersOn),
    Contributions: `${matchesGifts ? 'They match a player’s largest, and give' : 'Only'} to reach 35 Influence.`,
    Knights: `They spend ${knight > 0 ? counted(knight, 'talent') : 'nothing'} on each try.`,
    Games: sponsorsGames ? 'Whenever Unrest is above their richest senator’s Popularity.' : 'Never.',
    'Sixth initiative': initiative === 0 ? 'They bid on a plain die.' : `They bid on a die with ${signed(initiative)}.`,
  };
}
