import { expect, test } from 'vitest';
import { branches, choice } from '../../src/kernel/decision.ts';
import { republicObserver } from '../../src/lab/republic-observer.ts';
import { merge } from '../../src/lab/tally.ts';

function counted({ steps = [], decisions = [], events = [] }) {
  const tally = {};
  const onlooker = republicObserver.onlooker(tally);
  onlooker.shown({ steps }, decisions);
  onlooker.told(events);
  return tally.abilities ?? {};
}

test('events count for designed statesmen alone', () => {
  const events = ['designed-2', '22a', null].flatMap((senator) => [
    { type: 'ability-applied', senator, ability: 'lucky' },
    { type: 'power-used', senator, source: 'free-tribune' },
  ]);
  expect(counted({ events })).toEqual({ lucky: 1, 'free-tribune': 1 });
});

test('a decision counts once for each power of a designed statesman that it offers', () => {
  const means = ['tribune', '23a/free-land-bill-veto', 'designed-0/free-tribune', 'designed-1/free-tribune'];
  expect(counted({ decisions: [{ type: 'veto', fields: [choice('with', means)] }] })).toEqual({ 'free-tribune': 1 });
});

test.each([
  ['designed-0', 1],
  ['7a', undefined],
])('a claim or a pick from a hand offered to %s counts as %s', (senator, times) => {
  const claim = branches('concession', [{ value: 'mining', fields: [choice('senator', [senator])] }]);
  const abilities = counted({
    steps: [{ type: 'peddle', senator, ability: 'free-influence-peddling' }],
    decisions: [
      { type: 'claim-concession', fields: [claim] },
      { type: 'take-card', fields: [] },
    ],
  });
  expect(abilities).toEqual({ 'claim-concession': times, 'free-influence-peddling': times });
});

test('a Neutral’s win counts for its chart and as decided, and for no seat', () => {
  const board = { turn: 4, neutrals: { charts: [null, null, 'imperials', 'plutocrats', 'conservatives'] } };
  const tally = {};
  republicObserver.ended(tally, { view: () => ({ board, outcome: { winners: [3] } }), outcome: { winners: [] } });
  expect(republicObserver.figures(tally).neutralWins).toEqual({ plutocrats: 1, imperials: 0, conservatives: 0 });
  expect([tally.totals, tally.wins]).toEqual([{ decided: 1 }, undefined]);
});

test('turns and votes are those of the decided games', () => {
  const all = {};
  for (const [turn, votes, winners] of [
    [2, 4, [0]],
    [4, 18, [1]],
    [10, 90, [0]],
    [1, 50, []],
  ]) {
    const tally = {};
    republicObserver.onlooker(tally).told(Array(votes).fill({ type: 'counted' }));
    republicObserver.ended(tally, { view: () => ({ board: { turn }, outcome: { winners } }), outcome: { winners } });
    merge(all, tally);
  }
  expect(republicObserver.figures(all)).toMatchObject({
    medianTurns: 3,
    medianDecidedTurns: 4,
    meanVotesPerTurn: 7,
    medianVotesPerTurn: 4.5,
  });
});
