import { expect, test } from 'vitest';
import { hrao, hraoOrder, hraoSeat } from '../../../src/games/republic/model/hrao.ts';
import { position } from '../position.ts';

const boardOf = (given) => position({ phase: 'forum', steps: [], ...given }).board;
const AWAY = { place: 'army' };

const OFFICIALS = [
  ['aurelius', 'dictator'],
  ['furius', 'rome-consul'],
  ['fulvius', 'field-consul'],
  ['manlius', 'censor'],
  ['claudius', 'master-of-horse'],
  ['cornelius', null],
];

test.each(OFFICIALS.map((row, rank) => [...row, rank]))(
  '1.09.11: %s, as %s, is HRAO when his betters are away',
  (id, _, rank) => {
    const senators = OFFICIALS.map(([holder, office], at) => [holder, { office, ...(at < rank && AWAY) }]);
    expect(hrao(boardOf({ senators: Object.fromEntries(senators) })).id).toBe(id);
  },
);

test('1.09.11: the Censor outranks a Proconsul abroad and a greater man with no office', () => {
  const board = boardOf({
    senators: { manlius: { office: 'censor', influence: 8 }, fabius: { influence: 19 } },
    wars: ['gallic-1'],
    commands: [{ commander: 'furius', target: 'gallic-1', legions: 1 }],
  });
  expect(hrao(board).id).toBe('manlius');
});

test('1.09.11: with no official it goes by Influence, Oratory and the lower number, among the aligned in Rome', () => {
  const nine = { influence: 9 };
  const board = boardOf({
    factions: [['manlius', 'fabius'], ['servilius'], ['aelius']],
    forum: ['junius'],
    senators: { manlius: nine, servilius: nine, aelius: nine, junius: { influence: 12 }, fabius: { influence: 15 } },
    provinces: [{ id: 'sicilia', governor: 'fabius' }],
  });
  expect(hrao(board).id).toBe('aelius');
});

test('1.09.11: of two brothers who are level, A comes first', () => {
  const level = { influence: 9, oratory: 4 };
  const board = boardOf({ factions: [['25b'], ['25a'], ['fabius']], senators: { '25a': level, '25b': level } });
  expect(hrao(board).id).toBe('25a');
});

test('1.09.11: with Rome empty, it is the highest who is neither a rebel nor a captive', () => {
  const board = boardOf({
    factions: [['cornelius'], ['fabius'], ['furius']],
    senators: { fabius: { office: 'rome-consul', place: 'captivity' }, furius: AWAY },
    revolt: { primary: 'cornelius' },
  });
  expect(hrao(board).id).toBe('furius');
});

test('1.09.11: with nobody at all, the seat that last had the HRAO acts, or the next still playing', () => {
  const table = position({ phase: 'mortality', factions: [[], [], ['22a']], board: { waiting: [0, 1] }, dice: [22] });
  expect(hraoSeat(table.board)).toBe(2);
  expect(hraoSeat(table.answer('carry-on', { quit: true }).board)).toBe(0);
});

test('1.04.8: HRAO order runs clockwise from his seat, and skips those who are out', () => {
  const board = boardOf({ factions: [['junius'], [], ['cornelius'], ['fabius']], board: { out: [1] } });
  expect(hraoOrder(board)).toEqual([2, 3, 0]);
});
