import { expect, test } from 'vitest';
import { drawChits } from '../../../../src/games/republic/common/chits.ts';
import { scriptedDice, seededDice } from '../../../../src/kernel/dice.ts';
import { range } from '../../../../src/kernel/lists.ts';
import { BLANKS, DRAW_2 } from '../../position.ts';
import { dead, mortality } from './support.ts';

const imminent = (id) => ({ id, status: 'imminent' });
const statuses = (table) => table.board.wars.map(({ status }) => status);

test('1.05.1, 1.07.3321: the earliest imminent war of each series turns active', () => {
  const table = mortality([31], { wars: ['macedonian-4', 'macedonian-3', 'illyrian-2'].map(imminent) });
  expect(statuses(table)).toEqual(['imminent', 'active', 'active']);
});

test('1.05.1: an active war of the series holds nothing back, and inactive wars sleep on', () => {
  const table = mortality([31], { wars: ['punic-1', imminent('punic-2'), { id: 'illyrian-1', status: 'inactive' }] });
  expect(statuses(table)).toEqual(['active', 'active', 'inactive']);
});

test('1.05.1: a war that turns active calls its leader and destroys its concession', () => {
  const table = mortality([31], {
    wars: [imminent('sicilian-slave-revolt-2')],
    provinces: ['sicilia'],
    leaders: [{ id: 'spartacus', place: 'curia' }],
    concessions: { 'sicilian-grain': 'fabius' },
  });
  expect(table.board.leaders).toMatchObject([{ place: 'war' }]);
  expect(table.board.concessions).toMatchObject([{ holder: null, destroyed: true }]);
});

test.each([
  ['in Rome', {}],
  ['governing', { provinces: [{ id: 'sicilia', governor: 'fabius' }] }],
  ['at war', { wars: ['gallic-1'], commands: [{ commander: 'fabius', target: 'gallic-1', legions: 2 }] }],
  ['in revolt', { revolt: { primary: 'valerius', secondaries: ['fabius'] } }],
  ['a captive', { wars: ['gallic-1'], senators: { fabius: { place: 'captivity', captor: 'gallic-1' } } }],
])('1.05.2: his chit kills a senator who is %s', (_, given) => {
  expect(dead(mortality([2], given))).toEqual(['fabius']);
});

test.each([28, ...BLANKS])('1.05.21: face %i kills nobody and is not replaced', (face) => {
  const table = mortality([face, 2]);
  expect(dead(table)).toEqual([]);
  expect(table.unrolled).toEqual([2]);
});

test('1.05.21: each Draw 2 calls for two more chits', () => {
  const table = mortality([DRAW_2, 12, DRAW_2, 31, 28], { forum: ['acilius'], drawPile: ['tullius'] });
  expect(table.told('chits-drawn')).toMatchObject([{ chits: ['draw-2', 12, 'draw-2', 'none', 28] }]);
  expect(dead(table)).toEqual(['acilius']);
  expect(table.board.curia).toEqual(['acilius']);
  expect(table.state.drawPile).toMatchObject([{ card: 'tullius' }]);
});

test('1.05.21: a number or a blank stays out for the rest of the draw, and is back for the next', () => {
  const play = { events: [], dice: scriptedDice([5, 5, 31, 31, 36, 32, 6, 5]) };
  expect(drawChits(play, 3, 'test')).toEqual([5, 'none', 'none', 6]);
  expect(drawChits(play, 1, 'test')).toEqual([5]);
});

test('1.05.21: a draw ends when the 30 numbers and 4 blanks are out', () => {
  const chits = drawChits({ events: [], dice: seededDice(1) }, 50, 'test');
  expect(chits).toHaveLength(34);
  expect(new Set(chits)).toEqual(new Set(['none', ...range(30).map((below) => below + 1)]));
});

test('1.05.21: the victims of one draw die in the order of their chits', () => {
  expect(mortality([DRAW_2, 9, 2]).board.curia).toEqual(['aurelius', 'fabius']);
});

const BROTHERS = { factions: [['sempronius', '25a', 'fabius'], ['julius', '25b'], ['fulvius']] };

test('1.05.22, 1.07.312: the brother who rolls lower dies, and his family goes under the other', () => {
  const table = mortality([25, 2, 3, 4, 5], BROTHERS);
  expect(dead(table)).toEqual(['25a']);
  expect(table.board.discards).toEqual(['25a']);
  expect(table.senator('25b')).toMatchObject({ family: 'sempronius', seat: 1, leader: false, influence: 4 });
  expect(table.board.senators.filter(({ leader }) => leader).map(({ seat }) => seat)).toEqual([1, 2]);
  expect(table.board.curia).toEqual([]);
});

test('1.05.22, 1.04.8: brothers who tie roll again', () => {
  expect(dead(mortality([25, 3, 3, 4, 2, 6, 6, 1, 1], BROTHERS))).toEqual(['25b']);
});
