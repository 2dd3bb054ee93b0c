import { expect, test } from 'vitest';
import { caesar, IllegalAction, InvalidInput, resumeMatch, startMatch } from '../../src/index.ts';

const start = () => startMatch(caesar, { seats: 3, seed: 1, options: {} });

test.each([
  [{ seats: 1 }, 'takes 2 to 23 seats, not 1'],
  [{ seats: 24 }, 'takes 2 to 23 seats, not 24'],
  [{ seats: '3' }, 'takes 2 to 23 seats, not "3"'],
  [{ seats: 3, options: { rounds: 5 } }, 'no such key as "rounds"'],
])('%j cannot start', (setup, message) => {
  expect(() => startMatch(caesar, setup)).toThrow(message);
});

test.each([
  [3, { type: 'pick', step: 1 }, 'The seats are 0 to 2, not 3.'],
  [0, null, 'An action is an object with a "type", not null.'],
  [0, { type: 'stab' }, 'Seat 0 can answer "pick" or "motive" now, not "stab".'],
])('seat %i cannot do %j', (seat, action, message) => {
  expect(() => start().act(seat, action)).toThrow(new IllegalAction(message));
});

test('a seat that is not there has no view or decisions', () => {
  expect(() => start().view(3)).toThrow(InvalidInput);
  expect(() => start().decisions(-1)).toThrow(InvalidInput);
});

test('a game’s check is given the seat’s view, and its reason refuses the action', () => {
  const checks = { pick: (view, { step }) => (step === view.seat ? 'Not your own number.' : null) };
  const match = startMatch({ ...caesar, checks }, { seats: 3 });
  expect(() => match.act(1, { type: 'pick', step: 1 })).toThrow('Not your own number.');
  expect(match.act(2, { type: 'pick', step: 1 })).toHaveLength(1);
});

test('a resumed match does not share the save', () => {
  const save = start().save();
  resumeMatch(caesar, save).act(0, { type: 'pick', step: 1 });
  expect(save).toEqual(start().save());
});

test.each([
  ['nothing', () => null, 'not a saved match'],
  ['another game', (save) => ({ ...save, game: 'chess' }), 'a save of "chess"'],
  ['a newer format', (save) => ({ ...save, format: 99 }), 'has format 99'],
  ['a damaged state', (save) => ({ ...save, state: { ...save.state, spaces: [1, 'x', 1] } }), '"spaces.1"'],
  ['a seat too few', (save) => ({ ...save, state: { ...save.state, picks: [null, null] } }), 'number of seats'],
])('%s is not resumed', (_, damage, message) => {
  expect(() => resumeMatch(caesar, damage(start().save()))).toThrow(message);
});
