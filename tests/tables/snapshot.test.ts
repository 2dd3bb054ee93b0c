import { expect, test } from 'vitest';
import { dueAt, readSnapshot } from '../../src/tables/snapshot.ts';
import { tableState } from '../../src/tables/table-state.ts';

const FORMAT_1 = {
  format: 1,
  id: 'a',
  code: 'BCDFGH',
  game: 'caesar',
  options: {},
  version: 2,
  host: 0,
  occupants: [{ name: 'Livia', bot: null, tokenHash: 'h', id: 1, said: 0, dawdled: 0, undoShown: 0 }, null],
  timer: 15,
  pace: 'calm',
  hurried: false,
  startedAt: 2,
  match: null,
  wait: { id: 2, deadline: 7, open: [], botsDueAt: null },
  playedFor: [],
  results: [],
  undoable: null,
};

test('a table stored in format 1 goes on as a live one, with its deadline', () => {
  const snapshot = readSnapshot(FORMAT_1);
  expect([dueAt(snapshot), snapshot.revision]).toEqual([7, 0]);
  expect(tableState(snapshot, null, 0)).toMatchObject({
    clock: 'live',
    pausedAt: null,
    ouster: null,
    players: [{ name: 'Livia', away: false, invited: false }, null],
  });
});

test('a later format is refused', () => {
  expect(() => readSnapshot({ ...FORMAT_1, format: 99 })).toThrow('format 99, which is unknown');
});
