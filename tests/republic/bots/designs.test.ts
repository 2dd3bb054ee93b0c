import { describe, expect, test } from 'vitest';
import { checkDesign } from '../../../src/games/republic/common/design/check.ts';
import { spareNumbers } from '../../../src/games/republic/common/design/numbers.ts';
import { ABILITY_IDS } from '../../../src/games/republic/data/abilities/catalogue.ts';
import { republic } from '../../../src/games/republic/game.ts';
import { createBot } from '../../../src/kernel/bots.ts';
import { seededDice } from '../../../src/kernel/dice.ts';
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

describe.each(['random', 'steady', 'cunning', 'stand-in'])('beside a person, the %s bots', (name) => {
  /** Everybody's number at the deal, and all that the five bots were shown as they designed. */
  function designBeside(number, order, scenario) {
    const match = startMatch(republic, { seats: 6, seed: 1, options: { scenario } });
    const shown = [];
    for (const seat of order) {
      const bot = name === 'stand-in' ? republic.standIn(seededDice(seat)) : createBot(republic, name, { seed: seat });
      for (const type of ['name-statesman', 'choose-abilities']) {
        const asked = [match.view(seat), match.decisions(seat).filter((one) => one.type === type)];
        if (seat > 0) shown.push(asked);
        const own = { ...asked[1][0].fallback, ...(type === 'name-statesman' && { number }) };
        match.act(seat, seat > 0 ? bot.choose(...asked) : own);
      }
    }
    return { shown, numbers: range(6).map((seat) => match.view(seat).own.design.number) };
  }

  test.each([
    ['early', [0, 1, 2, 3, 4, 5]],
    ['early', [1, 2, 3, 4, 5, 0]],
    ['middle', [1, 2, 0, 3, 4, 5]],
  ])('never take his number nor learn it, in %s and the order %j', (scenario, order) => {
    const spare = spareNumbers(scenario, 6);
    const unwatched = designBeside(1, order, scenario).shown;
    for (const number of spare) {
      const { shown, numbers } = designBeside(number, order, scenario);
      expect(numbers[0]).toBe(number);
      expect(distinct(numbers).filter((one) => spare.includes(one))).toHaveLength(6);
      expect(shown).toEqual(unwatched);
    }
  });
});
