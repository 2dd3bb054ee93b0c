import { describe, expect, test } from 'vitest';
import { fateOf } from '../../src/games/caesar/rules.ts';
import { caesar, glory, IllegalAction, startMatch } from '../../src/index.ts';

const pick = (step) => ({ type: 'pick', step });

/** Plays rounds written as "2,1 1,2". */
function played(rounds) {
  const picks = rounds.split(' ').map((round) => round.split(',').map(Number));
  const match = startMatch(caesar, { seats: picks[0].length });
  for (const round of picks) {
    for (const [seat, step] of round.entries()) match.act(seat, pick(step));
  }
  return match;
}

test.each([
  ['1,1,1', [2, 2, 2], 'guards', []],
  ['0,0,0', [1, 1, 1], null, null],
  ['1,2 -1,-1', [1, 2], 'retreat', []],
  ['2,1,0 1,2,1 2,1,0', [6, 5, 2], 'killed-alone', [1]],
  ['2,2,1 1,1,2 2,2,1', [6, 6, 5], 'killed-together', [0, 1]],
  ['2,0,0 1,2,2 2,0,0', [6, 3, 3], 'killed-alone', [1, 2]],
  ['2,0 1,1', [4, 2], 'guards', []],
  ['2,1,0 1,2,1 0,0,2 2,2,0', [6, 6, 4], 'killed-together', [0, 1]],
  ['2,1 1,2 0,1 2,2', [6, 7], 'killed-together', [0, 1]],
  ['2,2', [3, 3], 'guards', []],
  ['2,0 0,1 2,0 1,1', [6, 3], 'killed-alone', [1]],
])('%s leaves them on %j: %s', (rounds, spaces, ending, winners) => {
  const match = played(rounds);
  expect(match.view(null).spaces).toEqual(spaces);
  expect(match.outcome).toEqual(ending && { ending, winners });
});

describe('picking', () => {
  test('last round’s pick, and −1 from the first space, are barred with their reasons', () => {
    const match = played('0,1');
    expect(match.decisions(0)[0].fields).toEqual([
      {
        kind: 'choice',
        name: 'step',
        options: [{ value: 1 }, { value: 2 }],
        barred: [
          { value: -1, reason: 'There is no going back from the first space.' },
          { value: 0, reason: 'You picked that last round.' },
        ],
      },
    ]);
    expect(() => match.act(0, pick(-1))).toThrow('no going back');
    expect(() => match.act(1, pick(1))).toThrow('last round');
  });

  test.each([3, 1.5, '1', null, undefined, Number.NaN])('%s is no step', (step) => {
    expect(() => played('0,1').act(0, pick(step))).toThrow(IllegalAction);
  });

  test('a pick can be changed until the last senator has picked, under the same decision', () => {
    const match = startMatch(caesar, { seats: 2 });
    const [{ id }] = match.decisions(0);
    expect(match.act(0, pick(1))).toEqual([{ type: 'picked', seat: 0 }]);
    expect(match.decisions(0)[0]).toMatchObject({ id, required: false });
    expect(match.act(0, pick(2))).toEqual([]);
    expect(match.view(1)).toMatchObject({ picked: [true, false], pick: null });
    expect(match.act(1, pick(0))).toContainEqual({ type: 'revealed', round: 1, picks: [2, 0], spaces: [3, 1] });
    expect(match.decisions(0)[0].id).not.toBe(id);
  });

  test('there is no round limit', () => {
    const match = played(`0,1 ${'1,-1 -1,1 '.repeat(500)}`.trim());
    expect(match.outcome).toBeNull();
    expect(match.view(null).round).toBe(1002);
  });

  test('the fallback never strikes', () => {
    const match = played('2,0 0,1 2,0 0,1');
    expect(match.view(0).spaces[0]).toBe(5);
    expect(match.decisions(0)[0].fallback).toEqual(pick(-1));
  });
});

test('glory is split among the winners', () => {
  const { outcome } = played('2,2,1 1,1,2 2,2,1');
  expect([0, 1, 2].map((seat) => glory(outcome, seat))).toEqual([0.5, 0.5, 0]);
});

test.each([
  ['2,1,0 1,2,1 2,1,0', ['blamed', 'won-alone', 'too-far-back']],
  ['2,2,1 1,1,2 2,2,1', ['shared', 'shared', 'too-far-back']],
  ['1,1', ['guards', 'guards']],
  ['1,2 -1,-1', ['retreat', 'retreat']],
])('the fates after %s', (rounds, fates) => {
  const { outcome, spaces } = played(rounds).view(null);
  expect(spaces.map((_, seat) => fateOf(outcome, spaces, seat))).toEqual(fates);
});

test('a motive is optional, secret until the end, and the Republic’s if none is chosen', () => {
  const match = startMatch(caesar, { seats: 2 });
  match.act(1, { type: 'motive', motive: 'debt' });
  expect(match.decisions(0).map(({ type, required }) => [type, required])).toEqual([
    ['pick', true],
    ['motive', false],
  ]);
  expect(match.view(0)).toMatchObject({ motive: null, motives: null });
  match.act(0, pick(1));
  match.act(1, pick(1));
  expect(match.view(null).motives).toEqual(['republic', 'debt']);
});

test('playing again keeps the seats and motives, and no decision of the old game is open in the new', () => {
  const first = startMatch(caesar, { seats: 2 });
  const [{ id }] = first.decisions(0);
  first.act(0, { type: 'motive', motive: 'debt' });
  expect(() => first.rematch()).toThrow('not ended');
  first.act(0, pick(2));
  first.act(1, pick(2));
  const second = first.rematch();
  expect(second.view(0)).toMatchObject({ game: 2, round: 1, spaces: [1, 1], lastPicks: [null, null], motive: 'debt' });
  expect(second.decisions(0)[0].id).not.toBe(id);
  expect(first.outcome.ending).toBe('guards');
});
