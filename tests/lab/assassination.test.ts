import { expect, test } from 'vitest';
import { optionsSchema } from '../../src/games/republic/model/options.ts';
import { range, sumOf } from '../../src/kernel/lists.ts';
import { compareRules } from '../../src/lab/studies/assassination/study.ts';
import { play } from '../../src/lab/studies/assassination/trial.ts';

const quiet = { ending: 'era-ends', winners: [3], turns: 6, attempts: [], leaders: [], condemned: 0, fines: 0 };

test('attempts and wins are counted by faction, under each rule', () => {
  const attempts = [
    { by: 0, on: 1, killed: true, caught: true },
    { by: 0, on: 2, killed: false, caught: true },
    { by: 2, on: 1, killed: true, caught: false },
  ];
  const ides = { ...quiet, attempts, winners: [2], leaders: [1], fines: 14 };
  const pair = [
    { ides, standard: quiet },
    { ides: quiet, standard: quiet },
  ];
  const measures = compareRules(
    range(10).flatMap(() => pair),
    5,
  );
  const counts = Object.entries(measures).map(([id, { ides }]) => [id, `${ides.count / 10}/${ides.outOf / 10}`]);
  expect(Object.fromEntries(counts)).toMatchObject({
    attempts: '3/2',
    attempted: '1/2',
    killed: '2/3',
    caught: '2/3',
    killedAndFree: '1/3',
    attackerWins: '1/2',
    caughtWins: '0/1',
    targetWins: '1/2',
    leaderWins: '0/1',
    onlookerWins: '0/2',
    fine: '14/2',
    'era-ends': '2/2',
  });
  expect([measures.attempts.difference.value, measures.killed.standard]).toEqual([1.5, null]);
});

test('each game of a pair is played by its own rule', () => {
  const settings = { seats: 5, bots: Array(5).fill('random'), options: optionsSchema.parse({}) };
  const pairs = range(10).map((number) => play(settings, `daggers/${number}`));
  const attempts = (rule) => pairs.flatMap((pair) => pair[rule].attempts);
  const condemned = (rule) => sumOf(pairs, (pair) => pair[rule].condemned);
  expect(attempts('ides').some(({ killed, caught }) => killed && caught)).toBe(true);
  expect([condemned('ides'), condemned('standard') > 0]).toEqual([0, true]);
  for (const { ides, standard } of pairs) {
    const first = ({ attempts: [attempt], leaders }) => [attempt?.by, attempt?.on, leaders];
    expect(first(ides)).toEqual(first(standard));
    expect(ides.fines).toBeGreaterThanOrEqual(0);
  }
});
