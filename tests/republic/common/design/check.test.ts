import { describe, expect, test } from 'vitest';
import { checkDesign } from '../../../../src/games/republic/common/design/check.ts';
import { InvalidInput } from '../../../../src/kernel/errors.ts';
import { earlyWith, SERTORIUS } from './samples.ts';

test('Sertorius is legal at 3 points, with his extra Influence counted', () => {
  expect(checkDesign(SERTORIUS)).toEqual({
    legal: true,
    points: 3,
    problems: [],
    warnings: [],
    military: 4,
    oratory: 2,
    loyalty: 8,
    influence: 4,
    popularity: 0,
  });
});

test.each([
  [['eunuch', 'honorable', 'mob-orator'], 3, true],
  [['free-tribune', 'eunuch'], 3.5, false],
  [['free-influence-peddling', 'reactionary', 'beady-eyed'], 3, true],
  [['extra-loyalty 4'], 2, true],
  [['avoid-war punic-1'], 2, true],
  [['avoid-series punic'], 5, false],
  [['avoid-series macedonian', 'patrician'], 3, true],
  [['rival 4a'], -1, false],
  [['avoid-war syrian', 'avoid-war gallic-1'], 2, true],
  [['claim-concession mining', 'claim-concession armaments', 'patrician'], 3, true],
  [[], 0, true],
])('%j comes to %d points; legal: %s', (abilities, points, legal) => {
  expect(checkDesign(earlyWith(...abilities))).toMatchObject({ points, legal, warnings: [] });
});

test('extra-military, extra-oratory, extra-loyalty, extra-influence and extra-popularity raise his ratings', () => {
  const extras = ['extra-military 1', 'extra-oratory 2', 'extra-loyalty 5', 'extra-influence 4', 'extra-popularity 3'];
  expect(checkDesign(earlyWith(...extras))).toMatchObject({
    military: 5,
    oratory: 4,
    loyalty: 13,
    influence: 7,
    popularity: 3,
  });
});

test.each([
  { number: 1, military: 0, oratory: 6, loyaltyRoll: 2, influenceRoll: 1 },
  { number: 30, military: 6, oratory: 0, loyaltyRoll: 12, influenceRoll: 6 },
])('the ends of each range are legal: %j', (change) => {
  expect(checkDesign({ ...SERTORIUS, ...change }).problems).toEqual([]);
});

describe('problems', () => {
  test.each([
    [{ name: ' ' }, /needs a name/],
    [{ name: 'x'.repeat(61) }, /longer than 60/],
    [{ name: 'Sulla\u001b[2J' }, /control character/],
    [{ number: 0 }, /number .* 1 to 30, not 0/],
    [{ number: 31 }, /number .* 1 to 30, not 31/],
    [{ epoch: 'imperial' }, /early, middle or late, not "imperial"/],
    [{ military: 5 }, /add up to 6, not 7/],
    [{ military: 3 }, /add up to 6, not 5/],
    [{ military: -1, oratory: 7 }, /Military .* not -1/],
    [{ military: 2.5, oratory: 3.5 }, /Military .* not 2.5/],
    [{ loyaltyRoll: 1 }, /Loyalty roll .* not 1/],
    [{ loyaltyRoll: 13 }, /Loyalty roll .* not 13/],
    [{ influenceRoll: 7 }, /Influence roll .* not 7/],
  ])('%j', (change, problem) => {
    const { legal, problems } = checkDesign({ ...SERTORIUS, ...change });
    expect(legal).toBe(false);
    expect(problems[0]).toMatch(problem);
  });

  test.each([
    [['admiral 0'], /1 or more, not 0/],
    [['admiral 1.5'], /1 or more, not 1.5/],
    [['lucky 1'], /Lucky takes no amount/],
    [['lucky hannibal'], /Lucky takes no target/],
    [['avoid-war'], /needs a war/],
    [['avoid-war hannibal'], /"hannibal" is not one/],
    [['rival 4a'], /C. Julius Caesar is of the late/],
    [['eunuch', 'eunuch', 'eunuch'], /Eunuch can be taken only once/],
    [['admiral 1', 'admiral 2'], /Admiral can be taken only once/],
    [['rival 1a', 'rival 2a'], /Rival can be taken only once/],
    [['avoid-war syrian', 'avoid-war syrian'], /Syrian War can be taken only once/],
  ])('%j', (abilities, problem) => {
    expect(checkDesign(earlyWith(...abilities))).toMatchObject({
      legal: false,
      problems: [expect.stringMatching(problem)],
    });
  });

  test('a negative amount buys nothing', () => {
    expect(checkDesign(earlyWith('extra-military -2', 'lucky'))).toMatchObject({ points: 3, military: 4 });
  });

  test('his epoch must be one of the scenario’s', () => {
    expect(checkDesign(SERTORIUS, { scenario: 'early-middle' }).problems).toEqual([expect.stringMatching(/no late/)]);
    expect(checkDesign(SERTORIUS, { scenario: 'alternative' }).legal).toBe(true);
  });

  test('what cannot be judged at all is refused', () => {
    expect(() => checkDesign(earlyWith('constructor'))).toThrow(InvalidInput);
    expect(() => checkDesign(SERTORIUS, { scenario: 'imperial' })).toThrow(InvalidInput);
    expect(() => checkDesign(SERTORIUS, { maxRefund: -1 })).toThrow(InvalidInput);
  });
});

describe('warnings', () => {
  test.each([
    [['two-veterans', 'totally-uninspiring'], /Two Veterans does nothing/],
    [['uninspiring', 'totally-uninspiring'], /^Uninspiring does nothing/],
    [['claim-concession mining', 'pure'], /Claim Concession does nothing/],
    [['very-corrupt-governor', 'pure'], /Very Corrupt Governor does nothing/],
    [['avoids-as-master-of-horse'], /until he avoids/],
    [['avoid-war social'], /never meet the Social War/],
    [['avoid-series slave-revolts'], /never meet the Slave Revolts, of the middle and late epochs/],
    [['avoid-leader spartacus', 'patrician'], /never meet Spartacus/],
    [['avoid-war illyrian-1', 'avoid-series illyrian'], /already avoids all the Illyrian Wars/],
    [['admiral'], /counts as 1/],
  ])('%j is legal but warned of', (abilities, warning) => {
    expect(checkDesign(earlyWith(...abilities))).toMatchObject({
      legal: true,
      warnings: [expect.stringMatching(warning)],
    });
  });

  test('avoids-as-master-of-horse with a war to avoid is not', () => {
    expect(checkDesign(earlyWith('avoids-as-master-of-horse', 'avoid-war syrian')).warnings).toEqual([]);
  });

  test('a rival of his own number', () => {
    expect(checkDesign({ ...earlyWith('rival 22a'), number: 22 }).warnings).toEqual([
      expect.stringMatching(/shares his number/),
    ]);
  });

  test('extra-popularity stops at 9', () => {
    expect(checkDesign(earlyWith('extra-popularity 10'))).toMatchObject({
      popularity: 9,
      warnings: [expect.stringMatching(/stops at 9/)],
    });
  });

  test('drawbacks past the table’s cap', () => {
    expect(checkDesign(earlyWith('reactionary'), { maxRefund: 1 })).toMatchObject({
      points: -1,
      warnings: [expect.stringMatching(/caps refunds at 1 point/)],
    });
  });

  test.each([
    ['early', 'social', 'early-late', 0],
    ['early', 'social', 'early-middle', 1],
    ['late', 'syrian', 'early-late', 1],
    ['late', 'syrian', 'alternative', 0],
  ])('an %s statesman who avoids %s in %s gets %d', (epoch, war, scenario, count) => {
    expect(checkDesign({ ...earlyWith(`avoid-war ${war}`), epoch }, { scenario }).warnings).toHaveLength(count);
  });
});
