import { expect, test } from 'vitest';
import { fetchStrategy } from '../../src/games/caesar/fetch-strategy.ts';
import { review, totalCost } from '../../src/games/caesar/review.ts';
import { arenaFor } from '../../src/games/caesar/solver/arena.ts';
import { mender } from '../../src/games/caesar/solver/mend.ts';
import { pack, unpack } from '../../src/games/caesar/solver/packing.ts';
import { audit, prospectsOf, uniform } from '../../src/games/caesar/solver/worth.ts';
import { advise } from '../../src/index.ts';
import { againstAdvice } from './best-reply.ts';

test.each([
  [2, 111, 0.1812, 0.8279],
  [3, 767, 0.2625, 0.7155],
  [4, 3792, 0.235, 0.6187],
])(
  '%i seats have %i positions, where uniform picks are worth %f and their best reply %f',
  (seats, positions, value, bestReply) => {
    const arena = arenaFor(seats);
    expect(audit(arena, uniform(arena))).toMatchObject({
      positions,
      value: expect.closeTo(value, 4),
      bestReply: expect.closeTo(bestReply, 4),
    });
  },
);

test.each([3, 4, 5])('at %i seats a best reply to advise gains at most 0.001, from anywhere', (seats) => {
  const { value, gain, worstGain } = againstAdvice(seats);
  // Everybody striding into the guards can be an equilibrium too, but it is no game.
  expect(value * seats).toBeGreaterThan(0.8);
  expect(gain).toBeLessThan(0.001);
  expect(worstGain).toBeLessThan(0.001);
});

test('the two reckonings agree on what impatience costs a pair', async () => {
  const { value, gain } = againstAdvice(2);
  expect(gain).toBeGreaterThan(0.5);
  expect(audit(arenaFor(2), await fetchStrategy(2))).toMatchObject({
    value: expect.closeTo(value, 5),
    gain: expect.closeTo(gain, 5),
  });
});

test('mending brings a spoilt opening back into balance', async () => {
  const arena = arenaFor(3);
  const strategy = await fetchStrategy(3);
  strategy.chances.set([0, 0.1, 0.9], arena.start);
  expect(audit(arena, strategy).gain).toBeGreaterThan(0.01);
  const mend = mender(arena, strategy, prospectsOf(arena, strategy, 'follow'));
  expect(Array.from({ length: 20 }, mend).at(-1)).toBe(true);
  expect(audit(arena, strategy).gain).toBeLessThan(0.001);
});

test('a packed strategy of the wrong length is refused', () => {
  const packed = pack(uniform(arenaFor(2)));
  expect(() => unpack({ ...packed, picks: `${packed.picks}A` })).toThrow('does not fit');
  expect(() => unpack({ ...packed, seats: 3 })).toThrow('does not fit');
});

test('a review has the odds of advise, and costs each pick against the best', async () => {
  const picks = [
    [2, 1, 0],
    [1, 2, 1],
    [2, 1, 0],
  ];
  const rounds = review(picks, await fetchStrategy(3));
  expect(rounds[0][0].worths).toEqual([0, ...againstAdvice(3).openingWorths.map((worth) => expect.closeTo(worth, 3))]);
  expect(rounds[2].map(({ chances }) => chances)).toEqual(advise({ spaces: [4, 4, 2], lastPicks: picks[1] }));
  // Nobody else could reach Caesar, so the strike threw away all that seat 0 had.
  const strike = rounds[2][0];
  expect(strike).toMatchObject({ space: 4, step: 2, cost: Math.max(...strike.worths) });
  expect(strike.cost).toBeGreaterThan(0.1);
  expect(totalCost(rounds, 0)).toBe(rounds[0][0].cost + rounds[1][0].cost + strike.cost);
});

test.each([6, 23])('among %i, whoever hangs back from the last strike gives up about his share', async (seats) => {
  const round = (step, last) => [...Array(seats - 1).fill(step), last];
  const picks = [round(2, 1), round(1, 2), round(2, 0).with(0, 0)];
  const [shirker, striker] = review(picks, await fetchStrategy(seats))[2];
  expect(striker.cost).toBe(0);
  expect(shirker.cost * (seats - 1)).toBeCloseTo(1, 1);
});

test('a review refuses a pick that the rules forbid', () => {
  expect(() => review([[-1, 0]], null)).toThrow('could not have picked -1');
});
