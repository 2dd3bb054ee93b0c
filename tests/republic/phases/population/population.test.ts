import { expect, test } from 'vitest';
import { reckon } from '../../../../src/games/republic/effects/ask.ts';
import { receive, speechChance } from '../../../../src/games/republic/phases/population/phase.ts';
import { DRAW_2, misses, position } from '../../position.ts';

/** Valerius, as Rome Consul, gives the speech. */
function speech({ unrest = 0, popularity = 0, senators, ...given }, ...dice) {
  const valerius = { office: 'rome-consul', popularity };
  return position({ phase: 'population', senators: { valerius, ...senators }, board: { unrest }, dice, ...given });
}

const unitCost = ({ board }) => reckon(board, 'unit-cost', null, 10).value;
const unprosecuted = (id) => ({ id, unprosecuted: true });
const dead = (table) => table.told('died').map(({ senator }) => senator);

test.each([
  [0, 6, ['noRecruitment', 'mob']],
  [1, 5, ['noRecruitment', 'mob']],
  [2, 5, ['noRecruitment']],
  [3, 5, ['shortage']],
  [4, 5, []],
  [5, 4, ['shortage']],
  [6, 4, []],
  [7, 3, ['shortage']],
  [8, 3, []],
  [9, 2, []],
  [10, 1, []],
  ...[11, 12, 13, 14, 15].map((result) => [result, 0, []]),
  [16, -1, []],
  [17, -2, []],
  [18, -3, []],
  [25, -3, []],
  [-1, 0, ['revolt']],
  [-7, 0, ['revolt']],
])('1.08.2: a result of %i changes Unrest by %i, with %j', (result, change, also) => {
  const { unrest, ...flags } = receive({ unrest: 18, popularity: result, omens: 0 }, 18);
  expect(unrest).toBe(change);
  expect(Object.keys(flags).filter((flag) => flags[flag])).toEqual(also);
});

test('1.08.2: a result of 10 still adds to Unrest', () => {
  expect(speech({ unrest: 2, popularity: 1 }, 3, 4, 4).board.unrest).toBe(3);
});

test('1.08.1: Unrest stops at 0', () => {
  expect(speech({ unrest: 1, popularity: 4 }, 6, 5, 5).board.unrest).toBe(0);
});

test('1.08.11, 1.08.12: grievances are added before the speech', () => {
  const wars = [unprosecuted('gallic-1'), unprosecuted('punic-1'), { id: 'illyrian-1', status: 'inactive' }, 'syrian'];
  const table = speech({ unrest: 1, popularity: -1, wars }, 4, 4, 4);
  expect(table.told('speech')).toMatchObject([{ total: 7 }]);
  expect(table.board.unrest).toBe(7);
  expect(unitCost(table)).toBe(20);
});

test.each([
  ['drought: each level of the event', { events: { drought: 3 } }, 3],
  ['1.08.12: an imminent war with a drought', { wars: [{ id: 'cilician-pirates-2', status: 'imminent' }] }, 1],
  ['1.08.12: a dormant war with a drought', { wars: [{ id: 'sicilian-slave-revolt-1', status: 'dormant' }] }, 1],
  ['1.08.12: a drought war beaten at sea', { wars: [{ id: 'cilician-pirates-1', navalVictory: true }] }, 1],
  ['1.08.11: an unprosecuted war with a drought', { wars: [unprosecuted('illyrian-1')] }, 2],
  ['1.10.9: an active war that no Combat Phase has flagged', { wars: ['gallic-1'] }, 0],
  ['1.10.9: a new civil war', { revolt: { primary: 'julius' } }, 0],
  [
    '1.10.9: an unprosecuted civil war',
    { revolt: { primary: 'julius' }, edit: ({ board }) => Object.assign(board.wars[0], { unprosecuted: true }) },
    1,
  ],
])('%s, in the count of grievances', (_, given, unrest) => {
  expect(speech(given, 5, 5, 5).board.unrest).toBe(unrest);
});

test('1.08.2: omens lower the speech, and its shortage adds to the Forum’s', () => {
  const table = speech({ unrest: 3, events: { 'manpower-shortage': 1, 'evil-omens': 1 } }, 3, 3, 3);
  expect(table.board.unrest).toBe(7);
  expect(unitCost(table)).toBe(30);
});

test('1.08.2: the mob kills whoever it draws in Rome, and the next in rank opens the Senate', () => {
  const given = {
    unrest: 8,
    popularity: 2,
    forum: ['plautius'],
    senators: { julius: { office: 'field-consul' } },
    provinces: [{ id: 'sicilia', governor: 'furius' }],
  };
  const table = speech(given, 2, 2, 2, 3, 31, 17, DRAW_2, 8, 30, 12, 21);
  expect(table.unrolled).toEqual([]);
  expect(dead(table)).toEqual(['valerius', 'plautius']);
  expect(table.board).toMatchObject({ unrest: 14, noRecruitment: true, phase: 'senate' });
  expect(table.asked).toEqual([{ seat: 1, type: 'propose' }]);
});

test('1.08.2: Popularity is no shield from the mob', () => {
  const table = speech({ unrest: 2, senators: { fabius: { popularity: 9 } } }, 1, 1, 1, 2, ...misses(5));
  expect(dead(table)).toEqual(['fabius']);
});

test('1.05.22: a brother who is alone in Rome dies with no dice-off', () => {
  const factions = [['valerius', '29a'], ['julius', '29b'], ['fulvius']];
  const given = { unrest: 3, factions, provinces: [{ id: 'sicilia', governor: '29b' }] };
  expect(dead(speech(given, 1, 1, 1, 29, ...misses(4), 28))).toEqual(['29a']);
});

test('1.08.2: when the people revolt everyone loses', () => {
  expect(speech({ unrest: 8, popularity: 2 }, 1, 2, 2).outcome).toEqual({ ending: 'people-revolt', winners: [] });
});

test('1.08.2: when the people revolt a rebel wins, with three other wars active', () => {
  const given = { unrest: 8, popularity: 2, revolt: { primary: 'julius' }, wars: ['gallic-1', 'punic-1', 'syrian'] };
  expect(speech(given, 1, 2, 2).outcome.winners).toEqual([1]);
});

test('1.08.2: the chance of a revolt counts the rolls that end below 0', () => {
  expect(speechChance({ unrest: 5, popularity: 0, omens: 0 }, ({ revolt }) => revolt)).toBe(4 / 216);
});
