import fc from 'fast-check';
import { expect, test } from 'vitest';
import { legalSteps, STEPS } from '../../src/games/caesar/rules.ts';
import { advise, caesar, createBot, InvalidInput, startMatch } from '../../src/index.ts';
import { sum } from '../../src/kernel/lists.ts';

const senator = fc.tuple(fc.integer({ min: 1, max: 5 }), fc.constantFrom(null, ...STEPS));
const table = fc.oneof(...[5, 23].map((maxLength) => fc.array(senator, { minLength: 2, maxLength, size: 'max' })));
const adviseOn = (senators) =>
  advise({ spaces: senators.map(([space]) => space), lastPicks: senators.map(([, last]) => last) });

test('any position, even one made by hand, gets legal chances that sum to 1 and take no notice of seating', () => {
  fc.assert(
    fc.property(table, (senators) => {
      const advice = adviseOn(senators);
      expect(adviseOn(senators.toReversed())).toEqual(advice.toReversed());
      senators.forEach(([space, last], seat) => {
        const chances = advice[seat];
        expect(sum(chances)).toBeCloseTo(1, 12);
        expect(Math.min(...chances)).toBe(0);
        expect(legalSteps(space, last)).toEqual(expect.arrayContaining(STEPS.filter((_, index) => chances[index] > 0)));
        expect(chances).toEqual(advice[senators.findIndex((other) => other[0] === space && other[1] === last)]);
      });
    }),
    { numRuns: 60 },
  );
});

test.each([3, 9])('a view of %i seats will do for a position, and the answer is the caller’s own', (seats) => {
  const view = startMatch(caesar, { seats }).view(0);
  const before = structuredClone(advise(view));
  advise(view)[0].fill(7);
  expect(advise(view)).toEqual(before);
});

test.each([
  [undefined, 'expected object'],
  [{ spaces: [1, 1] }, '"lastPicks": expected array'],
  [{ spaces: [1], lastPicks: [null] }, 'a table seats 2 to 23'],
  [{ spaces: Array(24).fill(1), lastPicks: Array(24).fill(null) }, 'a table seats 2 to 23'],
  [{ spaces: [1, 1, 1], lastPicks: [null, null] }, '"spaces" lists 3 senators, but "lastPicks" lists 2'],
  [{ spaces: [1, 6], lastPicks: [0, 2] }, 'the game is over'],
  [{ spaces: [0, 1], lastPicks: [0, 0] }, '"spaces.0": a space is a whole number from 1 to 5'],
  [{ spaces: [1, '2'], lastPicks: [0, 0] }, '"spaces.1": a space is a whole number'],
  [{ spaces: [1, 1], lastPicks: [0, 3] }, '"lastPicks.1": a last pick is -1, 0, 1, 2 or null'],
])('advise refuses %j', (position, cause) => {
  expect(() => advise(position)).toThrow(InvalidInput);
  expect(() => advise(position)).toThrow(cause);
});

test('cunning picks by the advice', () => {
  const match = startMatch(caesar, { seats: 3 });
  const bot = createBot(caesar, 'cunning', { seed: 1 });
  const steps = Array.from({ length: 4000 }, () => bot.choose(match.view(1), match.decisions(1)).step);
  const shares = STEPS.map((step) => steps.filter((one) => one === step).length / steps.length);
  for (const [index, chance] of advise(match.view(1))[1].entries())
    expect(Math.abs(shares[index] - chance)).toBeLessThan(0.03);
});

test.each([
  [
    [1, 1, 1],
    [null, null, null],
    /^The solved odds mix 0 \(50%\), \+1 \(25%\) and \+2 \(25%\), and this draw is .+; no rival should strike/,
  ],
  [
    [4, 4, 4, 4, 4, 2],
    [1, 1, 1, 1, 1, 0],
    /^The estimated odds call for \+2 here; the chance that a rival strikes now is 100%\.$/,
  ],
])('on %j cunning gives its reason with the pick that it would make', (spaces, lastPicks, reason) => {
  const asked = [{ seat: 0, spaces, lastPicks }, [{ type: 'pick', required: true }]];
  const bot = () => createBot(caesar, 'cunning', { seed: 3 });
  expect(bot().counsel(...asked)).toEqual({ action: bot().choose(...asked), reason: expect.stringMatching(reason) });
});
