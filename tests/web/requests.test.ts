import { expect, test } from 'vitest';
import { actAt, FRESH_MS, hasLapsed, sayAt } from '../../src/web/table/requests.ts';

const asking = (required, changes = {}) => ({
  version: 9,
  startedAt: 3,
  wait: { id: 8 },
  decisions: [{ id: 'vote-1', required, fields: [] }],
  players: [{ since: 0 }, { since: 1 }],
  ...changes,
});
const nextWait = { wait: { id: 12 } };

test.each([
  ['a question that still waits, however long after', true, asking(true, nextWait), 1e9, false],
  ['a question that has gone', true, asking(true, { decisions: [] }), 0, true],
  ['a question of the same name in the next game', true, asking(true, { startedAt: 20 }), 0, true],
  ['a question that he has since answered elsewhere', true, asking(false), 0, true],
  ['an early answer, now that it is called for', false, asking(true, nextWait), 1e9, false],
  ['something optional, within the same wait', false, asking(false), 1e9, false],
  ['something optional, after a blink of the connection', false, asking(false, nextWait), 0, false],
  ['something optional, long after the table moved on', false, asking(false, nextWait), FRESH_MS + 1, true],
])('a kept answer to %s', (_, required, now, age, lapsed) => {
  const request = actAt(asking(required), 'owner', 'vote-1', { type: 'vote' });
  request.asked.at -= age;
  expect(hasLapsed(request, now)).toBe(lapsed);
});

test('a kept private message never goes to whoever has taken the seat since', () => {
  const [whisper, aloud] = [1, null].map((to) => sayAt(asking(true), 'owner', 'Ave', to));
  const later = asking(true, { players: [{ since: 0 }, { since: 30 }] });
  expect([hasLapsed(whisper, asking(true)), hasLapsed(whisper, later), hasLapsed(aloud, later)]).toEqual([
    false,
    true,
    false,
  ]);
});
