import { expect, test } from 'vitest';
import { caesar, createBot, glory, startMatch } from '../../src/index.ts';
import { range } from '../../src/kernel/lists.ts';

/** The first seat's mean glory. */
function gloryOfFirst(names, games) {
  const bots = names.map((name, seed) => createBot(caesar, name, { seed }));
  let total = 0;
  for (const seed of range(games)) {
    const match = startMatch(caesar, { seats: bots.length, seed });
    for (let round = 0; !match.outcome; round++) {
      if (round > 500) throw new Error('The bots circle for ever.');
      for (const [seat, bot] of bots.entries()) match.act(seat, bot.choose(match.view(seat), match.decisions(seat)));
    }
    total += glory(match.outcome, 0);
  }
  return total / games;
}

// The exact values of uniform play. At 20,000 games the standard error is under 0.003.
test.each([
  [2, 0.1812],
  [3, 0.2625],
  [4, 0.235],
])('%i random senators are each worth %f', (seats, value) => {
  expect(Math.abs(gloryOfFirst(Array(seats).fill('random'), 20_000) - value)).toBeLessThan(0.01);
});

test.each([2, 3, 5, 12])('among %i random senators, steady wins half as much again as they do', (seats) => {
  const others = Array(seats - 1).fill('random');
  expect(gloryOfFirst(['steady', ...others], 2000)).toBeGreaterThan(1.5 * gloryOfFirst(['random', ...others], 2000));
});

test.each([2, 3, 5, 23])('%i steady senators finish their games, and Caesar falls in some', (seats) => {
  expect(gloryOfFirst(Array(seats).fill('steady'), 100)).toBeGreaterThan(0);
});

test.each([6, 9, 23])('among %i steady senators, cunning wins a quarter more than a fair share', (seats) => {
  expect(gloryOfFirst(['cunning', ...Array(seats - 1).fill('steady')], seats < 9 ? 400 : 120)).toBeGreaterThan(
    1.25 / seats,
  );
});

test.each([2, 3, 4, 5, 6, 23])('%i cunning senators finish their games, and Caesar falls in some', (seats) => {
  expect(gloryOfFirst(Array(seats).fill('cunning'), 300)).toBeGreaterThan(0);
});

test('steady never strikes when nobody could strike with him', () => {
  const bot = createBot(caesar, 'steady', { seed: 1 });
  const view = { seat: 0, spaces: [5, 2, 3], lastPicks: [2, 0, 1] };
  const steps = range(200).map(() => bot.choose(view, [{ type: 'pick', required: true }]).step);
  expect(steps).not.toContain(1);
});

test.each(['random', 'steady', 'cunning'])('%s leaves a pick alone once it is made', (name) => {
  const match = startMatch(caesar, { seats: 2 });
  match.act(0, { type: 'pick', step: 1 });
  expect(createBot(caesar, name).choose(match.view(0), match.decisions(0))).toBeNull();
});

test.each(['clever', 'constructor'])('there is no bot called %s', (name) => {
  expect(() => createBot(caesar, name)).toThrow(`has the bots "random", "steady" and "cunning", not "${name}"`);
});

test.each([3, 4, 5])('in one of %i seats among steady senators, cunning does better than steady would', (seats) => {
  const others = Array(seats - 1).fill('steady');
  expect(gloryOfFirst(['cunning', ...others], 1000)).toBeGreaterThan(gloryOfFirst(['steady', ...others], 1000));
});
