import { sumOf, times } from '../../../../kernel/lists.ts';
import { chanceOf } from '../../common/rolls.ts';
import { advantage, type Battle, battleOdds, judge, lossFrom } from '../../common/wars/results.ts';
import { BATTLE_DICE } from '../../data/battles.ts';
import { SIDES } from '../../data/figures.ts';
import { total } from '../../model/modifiers.ts';

// What to expect of a battle at each advantage. War plans ask this thousands of times, of only a few kinds of battle.

/** The tables are dropped when there are this many, so that a server's memory stays bounded. */
const MOST_TABLES = 2000;

const NATURALS = times(BATTLE_DICE * (SIDES - 1) + 1, (index) => index + BATTLE_DICE).map((natural) => ({
  natural,
  chance: chanceOf(BATTLE_DICE, (rolled) => rolled === natural),
}));

export interface Forecast {
  readonly victory: number;
  readonly defeat: number;
  /** How many of that many units of one kind can be expected to be lost. */
  losses(units: number): number;
}

/** By advantage, for each set of the other things that a battle's result turns on. It holds nothing of any game. */
const TABLES = new Map<string, Map<number, Forecast>>();

/** A set of natural rolls as one number, which is quicker to put in a key. */
function bitsOf(naturals: readonly number[]): number {
  let bits = 0;
  for (const natural of naturals) bits |= 1 << natural;
  return bits;
}

/** The forecast of this battle for each strength that Rome might add to her side. */
export function forecaster(battle: Battle): (added: number) => Forecast {
  const { disaster, standoff, allyDeserts, enemysAllyDeserts, enemy } = battle;
  const desertion = `${allyDeserts} ${enemysAllyDeserts} ${enemysAllyDeserts && total(enemy)}`;
  const table = tableFor(`${bitsOf(disaster)} ${bitsOf(standoff)} ${desertion}`);
  const edge = advantage(battle);
  return (added) => {
    const known = table.get(edge + added);
    if (known) return known;
    const forecast = forecastOf({ ...battle, rome: [...battle.rome, { source: 'legions', amount: added }] });
    table.set(edge + added, forecast);
    return forecast;
  };
}

function tableFor(key: string): Map<number, Forecast> {
  const known = TABLES.get(key);
  if (known) return known;
  if (TABLES.size >= MOST_TABLES) TABLES.clear();
  const table = new Map<number, Forecast>();
  TABLES.set(key, table);
  return table;
}

function forecastOf(battle: Battle): Forecast {
  const { victory, defeat } = battleOdds(battle);
  const outcomes = NATURALS.map(({ natural, chance }) => ({
    chance,
    outcome: { ...judge(battle, natural), modifiers: [] },
  }));
  const losses: number[] = [];
  return {
    victory,
    defeat,
    losses(units) {
      losses[units] ??= sumOf(outcomes, ({ chance, outcome }) => chance * lossFrom(outcome, units));
      return losses[units];
    },
  };
}
