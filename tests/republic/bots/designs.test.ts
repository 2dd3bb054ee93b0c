import { describe, expect, test } from 'vitest';
import { ABILITY_IDS } from '../../../src/games/republic/abilities/catalogue.ts';
import { checkDesign } from '../../../src/games/republic/design/check.ts';
import { republic } from '../../../src/games/republic/game.ts';
import { createBot } from '../../../src/kernel/bots.ts';
import { distinct, range } from '../../../src/kernel/lists.ts';
import { startMatch } from '../../../src/kernel/match.ts';

/** The six designs of each of a hundred tables. */
function tablesOf(name) {
  return range(100).map((seed) => {
    const match = startMatch(republic, { seats: 6, seed, options: { scenario: 'early-late' } });
    return range(6).map((seat) => {
      const bot = createBot(republic, name, { seed: `${seed}/${seat}` });
      for (const type of ['name-statesman', 'choose-abilities']) {
        match.act(
          seat,
          bot.choose(
            match.view(seat),
            match.decisions(seat).filter((one) => one.type === type),
          ),
        );
      }
      return match.view(seat).own.design;
    });
  });
}

describe.each(['random', 'steady'])('the designs of the %s bot', (name) => {
  const tables = tablesOf(name);

  test('every ability turns up', () => {
    const chosen = tables.flat().flatMap(({ abilities }) => abilities.map(({ id }) => id));
    expect(ABILITY_IDS.filter((id) => !chosen.includes(id))).toEqual([]);
  });

  test('no two at a table share a name', () => {
    expect(tables.filter((designs) => distinct(designs.map((design) => design.name)).length < 6)).toEqual([]);
  });

  test('most are of the epoch that has begun', () => {
    expect(tables.flat().filter(({ epoch }) => epoch === 'early').length).toBeGreaterThan(500);
  });

  if (name === 'steady') {
    test('none wastes a choice', () => {
      expect(tables.flat().flatMap((design) => checkDesign(design, { scenario: 'early-late' }).warnings)).toEqual([]);
    });
  }
});
