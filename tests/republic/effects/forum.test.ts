import { expect, test } from 'vitest';
import { position } from '../position.ts';
import { attempt, compare, isTold } from './compare.ts';

const initiative = (stage, given) =>
  position({ phase: 'forum', steps: [{ type: 'initiative', stage, seat: 0 }], ...given });

/** Cornelius, with Oratory 3 and Influence 5, tries for the target and rolls 2. */
function persuade(target, given, card = null) {
  const table = initiative('persuade', { hands: { 0: card ? [card] : [] }, dice: [1, 1, 1, 1], ...given });
  return table.answer('persuade', { attempt: true, persuader: 'cornelius', bribe: 0, target, card }).skipTo('knights');
}
const base = (table) => table.told('persuasion-ended')[0].base.reduce((sum, { amount }) => sum + amount, 0);

function attract(senator, given) {
  return initiative('knights', given).roll(5).answer('knights', { action: 'attract', senator, talents: 0 });
}
const knightRoll = (table) => table.told('rolled')[0].total;

test.each([
  ['patrician', 1, 0],
  ['reactionary', 1, -5],
  ['knight-bonus', 2, 7],
])('%s: with an amount of %i, a 5 for a knight counts as %i', (id, amount, able) => {
  const play = (abilities) => attract('fabius', { senators: { fabius: { abilities } } });
  compare({ id, amount, play, read: knightRoll, plain: 5, able });
});

test('27a: Marius has +1 to attract a knight', () => {
  const table = attract('27a', { factions: [['27a'], ['julius'], ['fulvius']] });
  expect(table.senator('27a').knights).toBe(1);
});

test('persuasive: it adds to the base number', () => {
  const play = (abilities) => persuade('claudius', { senators: { cornelius: { abilities } } });
  compare({ id: 'persuasive', amount: 2, play, read: base, plain: 8 - 7 - 7, able: 10 - 7 - 7 });
});

test('rival: his Loyalty is 0 beside that statesman', () => {
  const factions = [['cornelius'], ['julius', 'claudius', '22a'], ['fulvius']];
  const play = (abilities) => persuade('claudius', { factions, senators: { claudius: { abilities } } });
  compare({ id: 'rival', target: '22a', play, read: base, plain: 8 - 7 - 7, able: 8 - 7 });
});

test.each([
  ['eunuch', 'seduction', 'blackmail'],
  ['honorable', 'blackmail', 'seduction'],
])('%s: he is safe from %s, and not from %s', (id, barred, other) => {
  const given = { senators: { claudius: { abilities: [id] } } };
  expect(() => persuade('claudius', given, barred)).toThrow(/cannot be the target/);
  expect(persuade('claudius', {}, barred).told('persuasion-ended')).toHaveLength(1);
  expect(persuade('claudius', given, other).told('persuasion-ended')).toHaveLength(1);
  expect(isTold(persuade('manlius', given, barred), id)).toBe(true);
});

test.each(['seduction', 'blackmail'])('pure: he will not use %s', (card) => {
  expect(() => persuade('claudius', { senators: { cornelius: { abilities: ['pure'] } } }, card)).toThrow(/stoop/);
});

test('pure: he cannot pressure his knights', () => {
  const pressure = (abilities) =>
    initiative('knights', { senators: { fabius: { abilities, knights: 1 } }, dice: [3] }).answer('knights', {
      action: 'pressure',
      knights: { fabius: 1 },
    });
  expect(pressure([]).senator('fabius').talents).toBe(3);
  expect(() => pressure(['pure'])).toThrow(/action/);
});

test('demagogue: as HRAO he sets off the conspiracy in his own initiative, once', () => {
  function play(abilities) {
    const table = attempt(
      initiative('persuade', { senators: { cornelius: { abilities } }, dice: [2, 5, 34] }),
      0,
      'conspire',
    );
    return attempt(table, 0, 'name-faction', { seat: 1 });
  }
  const read = (table) => [table.told('died').map(({ senator }) => senator), table.senator('cornelius').popularity];
  compare({ id: 'demagogue', play, read, plain: [[], 0], able: [['claudius'], -2] });
  expect(play(['demagogue']).decision(0, 'conspire')).toBeUndefined();
});

test('demagogue: it is no use to one who is not HRAO, or in another’s initiative', () => {
  const abilities = ['demagogue'];
  expect(initiative('persuade', { senators: { fabius: { abilities } } }).decision(0, 'conspire')).toBeUndefined();
  const other = initiative('persuade', { senators: { julius: { abilities, office: 'rome-consul' } } });
  expect(other.decision(1, 'conspire')).toBeUndefined();
});

const OPPOSES = {
  '1a': ['22a'],
  '1b': [],
  '1c': ['27a'],
  '2a': [],
  '4a': ['22b'],
  '7a': ['23a'],
  '18a': ['22a'],
  '19a': [],
  '21a': ['1c'],
  '22a': ['1a', '1b', '18a'],
  '22b': ['4a'],
  '23a': ['7a', '25a', '25b'],
  '25a': [],
  '25b': [],
  '27a': ['1c'],
  '28a': [],
  '29a': ['30a'],
  '29b': ['30a'],
  '30a': ['29a'],
};

/** Whether a persuasion finds his Loyalty at 0, with these statesmen in the persuader's faction and in his own. */
function isDisloyal(id, theirs, his) {
  const table = initiative('persuade', {
    factions: [['furius', ...theirs], ['claudius', id, ...his], ['aurelius']],
    dice: [1, 1],
  });
  table.answer('persuade', { attempt: true, persuader: 'furius', bribe: 0, target: id, card: null }).skipTo('knights');
  return base(table) === 3 + 3 - 7;
}

test.each(Object.entries(OPPOSES))('%s: his Loyalty is 0 beside %j, and nobody else', (id, opposed) => {
  const others = Object.keys(OPPOSES).filter((other) => Number.parseInt(other, 10) !== Number.parseInt(id, 10));
  for (const enemy of opposed)
    expect([isDisloyal(id, [], [enemy]), isDisloyal(id, [enemy], [])]).toEqual([true, false]);
  expect(
    isDisloyal(
      id,
      [],
      others.filter((other) => !opposed.includes(other)),
    ),
  ).toBe(false);
});

test.each([
  ['25a', '25b'],
  ['25b', '25a'],
])('%s: his Loyalty is 0 against the faction of %s, and not beside him', (id, brother) => {
  expect([isDisloyal(id, [brother], []), isDisloyal(id, [], [brother])]).toEqual([true, false]);
});
