import { expect, test } from 'vitest';
import { misses } from '../../position.ts';
import { battle, chitsDrawn, force, forceOf, lossesOf, natural, results, totals, warOf } from './field.ts';

/** Fleet 6, land 3, Fleet Support 2. */
const PIRATES = 'cilician-pirates-2';
const pirates = (given) => battle({ war: PIRATES, ...given });
const seaVictory = () => pirates({ legions: 8, fleets: 7, dice: [...natural(11), ...misses(4)] });

test('1.10.12: a victor at sea may fight on land at once, and earns both rewards', () => {
  const table = seaVictory();
  expect(table.senator('cornelius')).toMatchObject({ influence: 8, popularity: 2 });
  expect(table.told('veteran-made')).toEqual([]);
  expect(table.board.treasury).toBe(0);

  table.roll(natural(11)).answer('press-on', { attack: true });
  expect(table.told('battle')).toMatchObject([
    { kind: 'sea', total: 16 },
    { kind: 'land', total: 18 },
  ]);
  expect(table.senator('cornelius')).toMatchObject({ influence: 10, popularity: 4, office: 'field-consul' });
  expect(table.board.unrest).toBe(1);
  expect(forceOf(table, 'cornelius')).toEqual(force(5, 5, [1]));
});

test('1.10.12: one who does not fight on is a Proconsul, and no victor', () => {
  const table = seaVictory().answer('press-on', { attack: false });
  expect(table.senator('cornelius').office).toBe('proconsul');
  expect(table.board.commands).toMatchObject([{ target: PIRATES }]);
});

test('1.10.12: short of Fleet Support he stays as Proconsul, and the marker prosecutes the war', () => {
  const table = pirates({ legions: 8, fleets: 5, roll: 11 });
  expect(totals(table)).toEqual([14]);
  expect(forceOf(table, 'cornelius')).toEqual(force(4, 1));
  expect(table.senator('cornelius').office).toBe('proconsul');
  expect(warOf(table, PIRATES)).toMatchObject({ navalVictory: true, unprosecuted: false });
});

test('1.10.12: a victor with fleets alone goes home in office', () => {
  const table = pirates({ general: { military: 2 }, fleets: 8, roll: 13 });
  expect(chitsDrawn(table)).toBe(1);
  expect(table.senator('cornelius')).toMatchObject({
    influence: 8,
    popularity: 3,
    place: 'rome',
    office: 'field-consul',
  });
  expect(table.board.reserve).toEqual(force(0, 7));
});

test('1.10.12: so does one whose legions have all drowned', () => {
  const table = pirates({ legions: 2, fleets: 7, roll: 11 });
  expect(lossesOf(table)).toEqual({ legions: 2, fleets: 2 });
  expect(table.senator('cornelius')).toMatchObject({ place: 'rome', office: 'field-consul' });
});

test('1.10.4: the units of a dead victor at sea go to the reserve, and the marker stays', () => {
  const table = pirates({ legions: 8, fleets: 7, dice: [...natural(11), ...misses(3), 1] });
  expect(table.board.reserve).toEqual(force(6, 5));
  expect(warOf(table, PIRATES)).toMatchObject({ navalVictory: true, leaderless: force(0) });
});

test.each([
  [{ legions: 2, fleets: 2 }, ['victory', 'victory'], { office: 'rome-consul', place: 'army' }],
  [{ fleets: 2 }, ['victory'], { office: 'rome-consul', place: 'rome' }],
  [{ legions: 2, fleets: 1 }, ['victory'], { office: 'proconsul', place: 'army' }],
])('1.10.12: after another’s victory at sea, a commander with %j', (units, battles, after) => {
  const table = pirates({
    fleets: 9,
    commands: [{ commander: 'julius', target: PIRATES, ...units }],
    senators: { julius: { office: 'rome-consul' } },
    dice: [...natural(11), ...natural(17)],
  }).skipTo();
  expect(results(table)).toEqual(battles);
  expect(table.senator('julius')).toMatchObject(after);
});

test.each([
  [4, 10, false],
  [3, 9, true],
])('1.10.9: a Stalemate at sea with %i fleets and a roll of %i', (fleets, roll, unprosecuted) => {
  const table = pirates({ fleets, roll });
  expect(results(table)).toEqual(['stalemate']);
  expect(warOf(table, PIRATES)).toMatchObject({ navalVictory: false, unprosecuted });
});
