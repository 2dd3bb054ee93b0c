import { expect, test } from 'vitest';
import { z } from 'zod';
import { checkDesign } from '../../src/games/republic/common/design/check.ts';
import { priceOf } from '../../src/games/republic/common/design/price.ts';
import { ABILITY_IDS } from '../../src/games/republic/data/abilities/catalogue.ts';
import { SCENARIO_IDS } from '../../src/games/republic/data/scenarios.ts';
import findings from '../../src/games/republic/tools/design/findings.json';
import { oneOf, seededDice } from '../../src/kernel/dice.ts';
import { countOf, sumOf, times } from '../../src/kernel/lists.ts';
import { BOUGHT, drawAbilities, unitsOf } from '../../src/lab/studies/abilities/designs.ts';
import { estimate } from '../../src/lab/studies/abilities/estimate.ts';
import { reportOn } from '../../src/lab/studies/abilities/report.ts';

const MAN = { name: 'Varro', number: 30, epoch: 'early', military: 3, oratory: 3, loyaltyRoll: 7, influenceRoll: 3 };
const dice = seededDice('abilities');
const drawn = times(4000, () => drawAbilities(dice, MAN));

test('every ability is in one design of twenty or more', () => {
  const holders = (id) => countOf(drawn, (abilities) => abilities.some((chosen) => chosen.id === id));
  expect(ABILITY_IDS.filter((id) => holders(id) < drawn.length / 20)).toEqual([]);
});

test.each([
  ['early', undefined],
  ['middle', 0],
  ['late', 1.5],
])('designs of the %s epoch, with refunds capped at %s, are legal and have no idle ability', (epoch, maxRefund) => {
  const faults = times(300, () => {
    const abilities = drawAbilities(dice, { ...MAN, epoch }, maxRefund);
    const { problems, warnings } = checkDesign({ ...MAN, epoch, abilities }, { maxRefund });
    return [...problems, ...warnings.filter((warning) => warning.includes('does nothing'))];
  });
  expect(faults.flat()).toEqual([]);
});

/** Games of three seats, of which at most one wins, by chances that are known. */
function plant(games, effectOf) {
  return times(games, () => {
    let luck = dice.roll(1e6) / 1e6;
    const seats = times(3, () => {
      const abilities = oneOf(dice, drawn);
      const rolls = { military: dice.roll(7) - 1, loyaltyRoll: dice.roll(11) + 1, influenceRoll: dice.roll(6) };
      const before = luck;
      luck -= 0.13 + 0.01 * rolls.influenceRoll + sumOf(abilities, effectOf);
      return { ...rolls, abilities, played: true, won: before > 0 && luck <= 0 };
    });
    return { seats };
  });
}

const PLANTED = { 'free-influence-peddling': 0.1, 'extra-influence': 0.03, reactionary: -0.06 };
const figures = estimate(plant(12_000, (chosen) => (PLANTED[chosen.id] ?? 0) * unitsOf(chosen)));
const found = (id) => figures.abilities.find((one) => one.id === id);

test('planted effects are found, and are not laid on the abilities that go with them', () => {
  const missed = figures.abilities.filter(({ id, effect }) => {
    const truth = PLANTED[id] ?? 0;
    return truth < effect.low || truth > effect.high;
  });
  expect(missed).toEqual([]);
  const sure = figures.abilities.filter(({ verdict }) => verdict === 'helps' || verdict === 'harms');
  expect(Object.fromEntries(sure.map(({ id, verdict }) => [id, verdict]))).toEqual({
    'free-influence-peddling': 'helps',
    'extra-influence': 'helps',
    reactionary: 'harms',
  });
  expect(figures.ratings.influenceRoll).toMatchObject({ value: expect.closeTo(0.01, 2) });
});

test('the errors are as large as the misses', () => {
  const misses = figures.abilities.map(({ id, effect }) => (effect.value - (PLANTED[id] ?? 0)) / effect.error);
  const spread = Math.sqrt(sumOf(misses, (miss) => miss ** 2) / misses.length);
  expect(spread).toBeGreaterThan(0.75);
  expect(spread).toBeLessThan(1.25);
});

test('an ability is held against what its price would buy', () => {
  const bought = BOUGHT.map(found);
  const point = sumOf(bought, ({ effect }) => effect.value) / sumOf(bought, ({ price }) => price);
  expect(figures.point.value).toBeCloseTo(point, 9);
  expect(found('lucky').surplus.value).toBeCloseTo(found('lucky').effect.value - 3 * point, 9);
  expect(found('reactionary').surplus.value).toBeCloseTo(found('reactionary').effect.value + 2 * point, 9);
  expect([found('extra-loyalty').price, found('extra-influence').price]).toEqual([1, 1]);
});

test('where each ability is worth its price, drawbacks get no credit for the dear targets that they pay for', () => {
  // With no luck in the outcome, whatever is left over is bias.
  const trials = plant(1000, () => 0).map(({ seats }) => ({
    seats: seats.map((seat) => ({ ...seat, won: 1 + 0.015 * sumOf(seat.abilities, priceOf) })),
  }));
  const { point, abilities } = estimate(trials);
  expect(point.value).toBeCloseTo(0.015, 6);
  for (const { effect, surplus, price } of abilities) {
    expect([effect.value, surplus.value]).toEqual([expect.closeTo(0.015 * price, 6), expect.closeTo(0, 6)]);
  }
});

test.each([
  [20, `Too few games were won with ${ABILITY_IDS.length} of them`],
  [800, `For ${ABILITY_IDS.length}, the interval is too wide to say anything`],
])('%d games claim nothing', (games, words) => {
  const settings = { seed: 1, seats: 3, bots: ['steady'], options: { scenario: 'early', advanced: [] } };
  expect(reportOn(settings, games, estimate(plant(games, () => 0))).lead.join(' ')).toContain(words);
});

test('the designer’s findings are sound, and are of abilities that exist', () => {
  const finding = z
    .strictObject({
      verdict: z.enum(['helps', 'harms', 'slight', 'unclear']),
      value: z.number(),
      low: z.number(),
      high: z.number(),
    })
    .refine(({ value, low, high }) => low < value && value < high);
  const schema = z.strictObject({
    games: z.int(),
    seats: z.int(),
    scenario: z.enum(SCENARIO_IDS),
    chance: z.number(),
    abilities: z.partialRecord(z.enum(ABILITY_IDS), finding),
  });
  expect(schema.safeParse(findings).error).toBeUndefined();
});
