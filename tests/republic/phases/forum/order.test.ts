import { expect, test } from 'vitest';
import { destroyed, ids, leaderPlaces, putInOrder } from './support.ts';

const FARMERS = Object.fromEntries([1, 2, 3, 4, 5, 6].map((number) => [`tax-farmer-${number}`, 'fabius']));
const inCuria = (id) => ({ id, place: 'curia' });

test('1.07.8: every holder of a major office is marked, wherever he is', () => {
  const { board } = putInOrder({
    senators: { cornelius: { office: 'rome-consul' }, julius: { office: 'censor' } },
    wars: ['gallic-1'],
    commands: [{ commander: 'furius', target: 'gallic-1', legions: 1 }],
    provinces: [{ id: 'sicilia', governor: 'fabius' }],
  });
  expect(ids(board.senators.filter(({ major }) => major))).toEqual(['cornelius', 'julius', 'furius']);
});

test.each([
  ['punic-2', ['punic-2'], [], [1]],
  ['hannibal', ['punic-2'], ['hannibal'], [2, 3]],
  ['hamilcar', ['punic-2'], ['hamilcar'], [4]],
  ['gladiator-revolt', ['gladiator-revolt'], [], [5]],
  ['spartacus', ['gladiator-revolt'], ['spartacus'], [1, 6]],
  ['both wars', ['punic-2', 'gladiator-revolt'], ['hannibal', 'spartacus'], [1, 2, 3, 4]],
  ['other wars of their series', ['punic-1', 'sicilian-slave-revolt-1'], ['hannibal', 'spartacus'], []],
  ['an imminent war', ['punic-1', { id: 'punic-2', status: 'imminent' }], ['hannibal'], []],
])('1.07.8: the tax farmers that are lost to %s, whatever the omens', (_, wars, leaders, dice) => {
  const table = putInOrder({
    wars,
    leaders,
    concessions: FARMERS,
    events: { 'evil-omens': 2 },
    dice: [...dice, ...dice.map(() => 1)],
  });
  expect([destroyed(table), table.unrolled]).toEqual([dice.map((face) => `tax-farmer-${face}`), []]);
});

test('1.07.321: a concession is destroyed in the Forum too, and a second die for it is wasted', () => {
  const given = { wars: ['punic-2'], leaders: ['hannibal'], concessions: { 'tax-farmer-3': null } };
  const table = putInOrder({ ...given, dice: [3, 3, 1] });
  expect(table.told('concession-moved')).toMatchObject([{ concession: 'tax-farmer-3', to: 'curia' }]);
});

test('1.07.321: a destroyed concession leaves its holder, and is no longer corrupt', () => {
  const edit = ({ board }) => Object.assign(board.concessions[0], { corrupt: true });
  const { board } = putInOrder({ wars: ['punic-2'], concessions: { 'tax-farmer-1': 'fabius' }, dice: [1, 4], edit });
  expect(board.concessions).toEqual([{ id: 'tax-farmer-1', holder: null, destroyed: true, corrupt: false }]);
});

test('1.07.8: tax farmers fall, and then the Curia is rolled for under the omens (worked case 9)', () => {
  const table = putInOrder({
    events: { 'evil-omens': 1 },
    wars: ['punic-2'],
    leaders: ['hannibal', inCuria('philip-v')],
    concessions: { 'tax-farmer-4': 'fabius' },
    hands: { 1: ['tax-farmer-2'] },
    board: { curia: ['junius'] },
    dice: [4, 2, 6, 5, 6],
  });
  expect(table.board).toMatchObject({
    concessions: [{ id: 'tax-farmer-4', holder: null, destroyed: false }],
    curia: ['junius'],
    discards: ['philip-v'],
  });
  expect([table.state.factions[1].hand, leaderPlaces(table)]).toEqual([['tax-farmer-2'], { hannibal: 'war' }]);
});

test('1.07.8: families return unaligned or under their statesman on a 5 or 6, and the rest keep their order', () => {
  const table = putInOrder({
    factions: [['cornelius'], ['18a'], ['julius']],
    board: { curia: ['papirius', 'junius', 'acilius', 'quinctius'] },
    dice: [4, 5, 1, 6],
  });
  expect(table.board.curia).toEqual(['papirius', 'acilius']);
  expect(table.senator('junius')).toMatchObject({ seat: null, influence: 3 });
  expect([table.senator('18a').family, table.senator('quinctius')]).toEqual(['quinctius', undefined]);
});

test('1.07.344: a leader ages only in the Curia, and dies there on a 5 though a refuge is waiting', () => {
  const table = putInOrder({
    wars: ['syrian'],
    leaders: [
      'antiochus-iii',
      { id: 'philip-v', place: 'refuge', refuge: 1 },
      inCuria('hannibal'),
      inCuria('hamilcar'),
    ],
    events: { refuge: 1 },
    dice: [5, 4],
  });
  expect(leaderPlaces(table)).toEqual({ 'antiochus-iii': 'war', 'philip-v': 'refuge', hamilcar: 'curia' });
  expect(table.board.events.refuge).toBe(1);
});
