import { expect, test } from 'vitest';
import { strengthOf } from '../../../../src/games/republic/common/wars/strength.ts';
import { reckon } from '../../../../src/games/republic/effects/ask.ts';
import {
  afterConsuls,
  asks,
  call,
  captives,
  carry,
  charge,
  choices,
  figures,
  levy,
  move,
  murder,
  offered,
  opening,
  otherBusiness,
  posting,
  prosecutions,
} from './sitting.ts';

const laws = (table) => table.board.laws.map(({ id }) => id);

test('1.07.36: a law needs no vote and nobody in Rome, and the floor carries on', () => {
  const table = otherBusiness({ hands: { 2: ['manilian-law'] }, senators: captives('fulvius', 'furius', 'aurelius') });
  call(move(table, levy())).act(2, 'play-law', { law: 'manilian-law' });
  expect(table.board).toMatchObject({ laws: [{ id: 'manilian-law', seat: 2 }], discards: [] });
  expect(table.asked).toEqual(asks(0, 'vote'));
});

const inactive = (id) => ({ id, status: 'inactive' });

test.each([
  ['calpurnian-law', {}, true],
  ['servilian-law', {}, true],
  ['military-reforms', {}, true],
  ['vatinian-law', {}, true],
  ['acilian-law', {}, false],
  ['acilian-law', { laws: ['calpurnian-law'] }, true],
  ['tradition-erodes', { wars: ['gallic-1', 'illyrian-2', inactive('punic-1')] }, false],
  ['tradition-erodes', { wars: ['cilician-pirates-1', 'illyrian-2'] }, true],
  ['tradition-erodes', { wars: ['gallic-1'], revolt: { primary: 'furius', legions: 3 } }, true],
  ['gabinian-law', { wars: ['gallic-1'] }, false],
  ['gabinian-law', { wars: [inactive('cilician-pirates-1')] }, true],
  ['gabinian-law', { wars: [inactive('cilician-pirates-2')] }, true],
  ['julian-law', {}, false],
  ['julian-law', { wars: ['social'] }, true],
  ['plautian-papirian-law', {}, false],
  ['plautian-papirian-law', { wars: ['social'] }, true],
])('%s: with %j, whether it can be played before the Consuls are elected: %s', (law, given, playable) => {
  expect(choices(opening({ hands: { 1: [law] }, ...given }), 1, 'play-law', 'law')).toEqual(playable ? [law] : []);
});

test('tradition-erodes: sitting Consuls and the Dictator can at once stand again', () => {
  const table = opening({
    hands: { 1: ['tradition-erodes'] },
    wars: ['punic-2'],
    senators: { fabius: { office: 'dictator' } },
  });
  table.act(1, 'play-law', { law: 'tradition-erodes' });
  carry(table, { business: 'consuls', nominees: ['cornelius', 'fabius'] }).answer('name-rome-consul', {
    senator: 'cornelius',
  });
  expect(table.senator('cornelius')).toMatchObject({ office: 'rome-consul', influence: 10, priorConsul: true });
  expect(table.senator('fabius').office).toBe('field-consul');
});

test('julian-law: it ends the shortage of men and calms Rome, and each of its senators rolls for lost Influence', () => {
  const table = otherBusiness({
    hands: { 1: ['julian-law'] },
    wars: ['social'],
    events: { 'manpower-shortage': 2 },
    senators: captives('manlius'),
    board: { unrest: 4, noRecruitment: true, treasury: 10 },
  });
  table.roll(1, 6, 3).act(1, 'play-law', { law: 'julian-law' });
  expect(figures(table, 'influence', 'julius', 'claudius', 'manlius', 'fabius')).toEqual([3, 0, 1, 5]);
  expect(carry(table, levy()).board).toMatchObject({ unrest: 1, treasury: 0 });
});

test('plautian-papirian-law: it halves the Social War and calms Rome, at a point of Popularity each', () => {
  const table = otherBusiness({ hands: { 1: ['plautian-papirian-law'] }, wars: ['social'], board: { unrest: 3 } });
  table.act(1, 'play-law', { law: 'plautian-papirian-law' });
  expect(strengthOf(table.board, table.board.wars[0], 'land')).toBe(5);
  expect(table.board.unrest).toBe(1);
  expect(figures(table, 'popularity', 'julius', 'claudius', 'manlius', 'fabius')).toEqual([-1, -1, -1, 0]);
});

const back = (senator, corrupt = true) => ({ senator, corrupt, cameHome: true });
/** Claudius has come back corrupt, and Manlius clean. */
const FINABLE = { laws: ['calpurnian-law'], board: { exGovernors: [back('claudius'), back('manlius', false)] } };
const finable = ({ senators, ...given } = {}) =>
  otherBusiness({ ...FINABLE, senators: { fulvius: { office: 'censor' }, ...senators }, ...given });
const mayFine = (table) => [0, 1, 2].filter((seat) => table.decision(seat, 'fine'));
const FINE = { senator: 'claudius' };

test('calpurnian-law: what he and his faction cannot pay costs Influence and Popularity', () => {
  const table = finable({ senators: { claudius: { talents: 1 } }, treasuries: { 1: 2 } });
  expect(mayFine(table)).toEqual([2]);
  expect(choices(table, 2, 'fine', 'senator')).toEqual(['claudius']);
  table.roll(6).act(2, 'fine', FINE);
  expect(table.senator('claudius')).toMatchObject({ talents: 0, influence: 1, popularity: -3 });
  expect(table.view(1).own.treasury).toBe(0);
  expect(mayFine(table)).toEqual([]);
});

test('calpurnian-law: his own money goes first', () => {
  const table = finable({ senators: { claudius: { talents: 3 } }, treasuries: { 1: 5 } })
    .roll(4)
    .act(2, 'fine', FINE);
  expect(table.senator('claudius')).toMatchObject({ talents: 0, influence: 4 });
  expect(table.view(1).own.treasury).toBe(4);
});

test.each([
  ['without the law', () => finable({ laws: [] })],
  ['when he is not in Rome', () => finable({ senators: captives('claudius') })],
  ['by last turn’s Censor', () => afterConsuls({ ...FINABLE, senators: { fulvius: { office: 'censor' } } })],
])('calpurnian-law: there is no fine %s', (_, table) => {
  expect(mayFine(table())).toEqual([]);
});

test('calpurnian-law: a fine is no prosecution, and he can be tried as well', () => {
  const table = prosecutions({ ...FINABLE, senators: { claudius: { corrupt: true, major: true } } })
    .roll(1)
    .act(2, 'fine', FINE);
  expect(offered(table, 'charge', charge('claudius'))).toEqual(['office', 'spoils', 'major']);
});

test('calpurnian-law: a corrupt governor can be recalled and fined', () => {
  const table = finable({
    board: {},
    provinces: [{ id: 'sicilia', governor: 'claudius' }],
    senators: { claudius: { corrupt: true } },
  });
  expect(mayFine(table)).toEqual([]);
  expect(mayFine(carry(table, posting('sicilia', 'fabius')))).toEqual([2]);
});

const ACILIAN = { laws: ['calpurnian-law', 'acilian-law'] };

test('acilian-law: the faction with most knights fines, wherever they are', () => {
  const table = finable({
    ...ACILIAN,
    senators: { fabius: { knights: 2, ...captives('fabius').fabius }, furius: { knights: 1 } },
  });
  expect(mayFine(table)).toEqual([0]);
});

test('acilian-law: tied factions roll a die each, and the result holds until the knights change', () => {
  const table = finable({ ...ACILIAN, senators: { fabius: { knights: 2 }, furius: { knights: 2 } } });
  table.roll(3, 3, 2, 5).act(0, 'fine', FINE);
  expect(table.senator('claudius').influence).toBe(4);
  expect(mayFine(table)).toEqual([2]);
  expect(mayFine(murder(table, 'julius', 'furius'))).toEqual([0]);
});

test('servilian-law: it can be spent on the Acilian Law, and the Censor fines again', () => {
  const table = finable({ ...ACILIAN, senators: { fabius: { knights: 2 } }, hands: { 1: ['servilian-law'] } });
  table.act(1, 'play-law', { law: 'servilian-law', repeal: true });
  expect(laws(table)).toEqual(['calpurnian-law']);
  expect(table.board.discards).toEqual(['servilian-law', 'acilian-law']);
  expect(mayFine(table)).toEqual([2]);
});

test('servilian-law: otherwise it adds 1 to its own faction’s rolls for knights', () => {
  const table = otherBusiness({ hands: { 1: ['servilian-law'] } });
  expect(() => table.act(1, 'play-law', { law: 'servilian-law', repeal: true })).toThrow();
  table.act(1, 'play-law', { law: 'servilian-law', repeal: false });
  expect(['claudius', 'fabius'].map((id) => reckon(table.board, 'knight-roll', table.senator(id), 0).value)).toEqual([
    1, 0,
  ]);
});
