import { expect, test } from 'vitest';
import { battle, chitsDrawn, lossesOf, NO_HITS, natural, results, totals, warOf } from '../phases/combat/field.ts';
import { misses, position } from '../position.ts';
import { compare } from './compare.ts';

/** Unless changed, Cornelius has 6 legions against the Gauls, so the total is the natural roll. */
const commanding = (given) => (abilities) => battle({ legions: 6, general: { abilities }, ...given });
const serving =
  (given, always = []) =>
  (abilities) =>
    battle({
      legions: 9,
      masterOfHorse: 'valerius',
      senators: { valerius: { abilities: [...always, ...abilities] } },
      ...given,
    });
const allegiances = (table) => table.told('veteran-made').map(({ allegiance }) => allegiance);
const AVOIDS_GAULS = { id: 'avoid-war', target: 'gallic-1' };
const VERCINGETORIX = { leaders: ['vercingetorix'], legions: 12 };

/** Cornelius governs Illyricum (strength 2) with four legions. */
const governing = (phase, step, event, dice) => (abilities) =>
  position({
    phase,
    steps: [structuredClone(step)],
    wars: ['gallic-1'],
    events: { [event]: 1 },
    provinces: [{ id: 'illyricum', governor: 'cornelius', garrison: { legions: 4 } }],
    senators: { cornelius: { abilities, military: 1 } },
    dice,
  });
const raided = governing(
  'revenue',
  { type: 'barbarian-raids', stage: 'list', provinces: [] },
  'barbarian-raids',
  [1, 2, 34],
);
const pretender = governing(
  'forum',
  { type: 'pretender', stage: 'rise', war: 'gallic-1' },
  'pretender-emerges',
  natural(15),
);

// biome-ignore format: a table of cases
test.each([
  ['admiral', 'adds Military at sea', { amount: 2 }, commanding({ war: 'punic-1', fleets: 6, roll: 10 }), totals, [10], [12]],
  ['good-lieutenant', 'adds Military as Master of Horse', { amount: 2 }, serving({ roll: 8 }), totals, [12], [14]],
  ['plucky', 'adds Military against a Pretender', { amount: 2 }, pretender, totals, [18], [20]],
  ['plucky', 'adds Military in a raid', {}, raided, (table) => table.told('province-overrun').length, 1, 0],
  ['avoid-war', 'voids its Disaster', AVOIDS_GAULS, commanding({ roll: 13 }), results, ['disaster'], ['stalemate']],
  ['avoid-war', 'voids its Standoff', AVOIDS_GAULS, commanding({ roll: 15 }), results, ['standoff'], ['victory']],
  ['avoid-series', 'voids the numbers of any of its wars', { target: 'gallic' },
    commanding({ war: 'gallic-2', legions: 8, roll: 12 }), results, ['disaster'], ['stalemate']],
  ['avoid-leader', 'voids his numbers', { target: 'vercingetorix' },
    commanding({ ...VERCINGETORIX, roll: 14 }), results, ['disaster'], ['victory']],
  ['avoids-as-master-of-horse', 'lets him void as Master of Horse', {},
    serving({ roll: 13 }, [AVOIDS_GAULS]), results, ['disaster'], ['victory']],
  ['two-veterans', 'makes two in a Victory', {}, commanding({ roll: 18 }), allegiances,
    ['cornelius'], ['cornelius', 'cornelius']],
  ['totally-uninspiring', 'makes none', {}, commanding({ roll: 18 }), allegiances, ['cornelius'], []],
  ['uninspiring', 'loses the allegiance on a 3', {}, commanding({ dice: [...natural(18), 3] }), allegiances,
    ['cornelius'], [null]],
  ['uninspiring', 'keeps it on a 4', {}, commanding({ dice: [...natural(18), 4] }), allegiances,
    ['cornelius'], ['cornelius']],
  ['halves-losses', 'rounds each type up', {}, commanding({ fleets: 2, roll: 8 }), lossesOf,
    { legions: 5, fleets: 2 }, { legions: 3, fleets: 1 }],
  ['leads-charges', 'draws twice the chits', {}, commanding({ roll: 10 }), chitsDrawn, 3, 6],
  ['poor-diplomat', 'brings Ally Deserts with him', {}, commanding({ dice: [2, 4, 6, ...NO_HITS] }), totals, [12], [10]],
])('%s: it %s', (id, _, taken, play, read, plain, able) => compare({ ...taken, id, play, read, plain, able }));

test.each([
  ['Disaster', 13, [3, 4, 0, false]],
  ['Standoff', 15, [2, 3, 1, false]],
])('withdraws: a %s brings no losses, Unrest or veteran, and leaves the war unprosecuted', (_, roll, plain) => {
  const read = (table) => [
    lossesOf(table).legions,
    table.board.unrest,
    allegiances(table).length,
    warOf(table, 'gallic-1').unprosecuted,
  ];
  compare({ id: 'withdraws', play: commanding({ roll }), read, plain, able: [0, 3, 0, true] });
  expect(commanding({ roll })(['withdraws']).board.commands).toMatchObject([{ recalled: false }]);
});

test.each([
  ['admiral', 'on land', {}, commanding({ roll: 12 })],
  ['good-lieutenant', 'in command', {}, commanding({ roll: 12 })],
  ['plucky', 'in command', {}, commanding({ roll: 12 })],
  ['avoid-war', 'at another war of the series', AVOIDS_GAULS, commanding({ war: 'gallic-2', roll: 12 })],
  ['avoid-war', 'as Master of Horse', AVOIDS_GAULS, serving({ roll: 13 })],
  ['avoid-series', 'against a leader’s number', { target: 'gallic' }, commanding({ ...VERCINGETORIX, roll: 14 })],
  ['avoid-leader', 'against the war’s number', { target: 'vercingetorix' }, commanding({ ...VERCINGETORIX, roll: 13 })],
  ['two-veterans', 'in a Stalemate', {}, commanding({ roll: 12 })],
  ['halves-losses', 'as Master of Horse', {}, serving({ roll: 5 })],
  ['withdraws', 'in a Stalemate', {}, commanding({ roll: 10 })],
  ['poor-diplomat', 'on an odd roll', {}, commanding({ roll: 11 })],
  ['poor-diplomat', 'beside the real event', {}, commanding({ roll: 12, events: { 'ally-deserts': 1 } })],
  ['poor-diplomat', 'beside its dark side', {}, commanding({ roll: 14, events: { 'ally-deserts': 2 } })],
])('%s: it changes nothing %s', (id, _, taken, play) => {
  const story = (table) => table.events.filter(({ type }) => type !== 'ability-applied');
  expect(story(play([{ ...taken, id }]))).toEqual(story(play([])));
});

test.each([
  ['the second half kills him, even as its last chit', [...misses(3), 1], ['died']],
  ['the last of the first half captures him', [34, 1, 33, 32], ['captured']],
  ['the second half spares his Master of Horse', [...misses(3), 3], []],
])('leads-charges: %s', (_, chits, fates) => {
  const table = commanding({ masterOfHorse: 'valerius', dice: [...natural(10), ...chits] })(['leads-charges']);
  expect(table.events.map(({ type }) => type).filter((type) => type === 'died' || type === 'captured')).toEqual(fates);
  expect(table.unrolled).toEqual([]);
});
