import { expect, test } from 'vitest';
import { changeInfluence, changeUnrest } from '../../../src/games/republic/common/fortunes.ts';
import { changePopularity } from '../../../src/games/republic/common/popularity.ts';
import { DECKS } from '../../../src/games/republic/data/cards/decks.ts';
import { LAND_BILLS } from '../../../src/games/republic/data/cards/land-bills.ts';
import { getSenator, inRome, isAligned, tallyOf } from '../../../src/games/republic/model/senators.ts';
import { position } from '../position.ts';

const sceneOf = (given) => ({ board: position({ phase: 'forum', steps: [], ...given }).board, events: [] });

test('1.07.31: a family starts with its printed ratings and nothing else', () => {
  expect(getSenator(sceneOf().board, 'fabius')).toMatchObject({
    ...{ military: 4, oratory: 2, loyalty: 9, influence: 5, popularity: 0, knights: 0, talents: 0 },
    ...{ priorConsul: false, corrupt: false, major: false, office: null },
  });
});

test.each([
  ['popularity', 8, [3, -2], [9, 7], changePopularity],
  ['popularity', -8, [-3, 2], [-9, -7], changePopularity],
  ['influence', 3, [-5, 1], [0, 1], changeInfluence],
])('1.07.31: %s %i changed by %j is %j, since each excess is forgotten', (figure, start, changes, ends, change) => {
  const scene = sceneOf({ senators: { fabius: { [figure]: start } } });
  const fabius = getSenator(scene.board, 'fabius');
  const seen = changes.map((amount) => {
    change(scene, fabius, amount, 'test');
    return fabius[figure];
  });
  expect(seen).toEqual(ends);
});

test('1.08.1: Unrest has a floor and no ceiling', () => {
  const scene = sceneOf();
  changeUnrest(scene, -3, 'test');
  changeUnrest(scene, 40, 'test');
  expect(scene.board.unrest).toBe(40);
});

test('1.04.7: a faction’s votes are the Oratory and knights of its senators in Rome', () => {
  const given = {
    factions: [['cornelius', 'fabius', 'aelius'], ['julius'], ['fulvius']],
    senators: { cornelius: { knights: 2 }, aelius: { knights: 3 } },
    provinces: [{ id: 'sicilia', governor: 'aelius', term: 1 }],
  };
  expect(tallyOf(sceneOf(given).board, 0)).toBe(7);
  expect(tallyOf(position({ phase: 'revenue', stage: 'terms', ...given }).board, 0)).toBe(14);
});

test('1.04.2: a senator in the Forum is unaligned and in Rome, and a statesman on his family is one senator', () => {
  const { board } = sceneOf({ factions: [['cornelius', '1a'], [], []], forum: ['junius'] });
  expect(board.senators.map((one) => [one.id, one.military, isAligned(one), inRome(one)])).toEqual([
    ['1a', 5, true, true],
    ['junius', 1, false, true],
  ]);
});

test('1.04.1: statesmen, concessions, laws, intrigue and Cleopatra are the faction cards', () => {
  const cards = Object.values(DECKS).flat();
  const kinds = ['statesman', 'concession', 'law', 'intrigue'];
  expect(cards.filter(({ type }) => type === 'faction')).toEqual(
    cards.filter(({ id, kind }) => kinds.includes(kind) || id === 'cleopatra-vii'),
  );
});

test('1.09.62: one, two and three Land Bills of each type can be in force', () => {
  expect([1, 2, 3].map((type) => LAND_BILLS[type].mostInForce)).toEqual([1, 2, 3]);
});
