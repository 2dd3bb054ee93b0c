import { describe, expect, test } from 'vitest';
import { FACTIONS, NO_BILLS, PLAYER, SECOND_PLAYER, withNeutrals, wonBy } from './table.ts';

/** Each faction is one senator with those votes. It stops when the coalition has formed. */
function voting(votes, { senators, ...given } = {}) {
  const factions = FACTIONS.map((ids) => ids.slice(0, 1));
  const orators = factions.map(([id], seat) => [id, { oratory: votes[seat], ...senators?.[id] }]);
  return withNeutrals({
    phase: 'senate',
    factions,
    senators: Object.fromEntries(orators),
    board: NO_BILLS,
    // A raised hand is heard at the first pick.
    edit: (state) => Object.assign(state.factions[PLAYER], { handRaised: true }),
    ...given,
  });
}

const formed = (table) => table.told('coalition-formed').map(({ attempt, members }) => [attempt, members])[0];
const refuse = (table, seat = PLAYER) => table.act(seat, 'join-coalition', { join: false });
const accept = (table, seat = PLAYER) => table.act(seat, 'join-coalition', { join: true });

describe('the Ruling Coalition', () => {
  test('4.05.2: worked case 6', () => {
    expect(formed(accept(voting([9, 4, 14, 11, 7])))).toEqual([8, [2, PLAYER]]);
    expect(formed(refuse(voting([9, 4, 14, 11, 7])))).toEqual([9, [2, 3]]);
  });

  test.each([
    [1, [1, 2, 11, 3, 4], [2]],
    [4, [1, 2, 10, 9, 8], [3, 4]],
    [5, [10, 7, 9, 8, 6], [3, 1, 4]],
    [6, [5, 4, 20, 6, 7], [2, 1]],
    [7, [6, 2, 16, 7, 5], [2, 4]],
  ])('4.05.2: try %i succeeds with votes of %j', (attempt, votes, members) => {
    expect(formed(voting(votes))).toEqual([attempt, members]);
  });

  test('4.05.2: exactly half is no majority', () => {
    expect(formed(voting([2, 1, 10, 3, 4]))).toEqual([6, [2, 1]]);
  });

  test('4.05.2: a tie in votes goes to the richer faction, and then to dice', () => {
    const ranks = (given) => voting([1, 2, 20, 4, 4], given).board.neutrals.ranks;
    expect(ranks({ treasuries: { 3: 3, 4: 2 }, senators: { manlius: { talents: 2 } } })).toEqual([2, 4, 3, 1, 0]);
    expect(ranks({ dice: wonBy(0) })).toEqual([2, 3, 4, 1, 0]);
  });

  test('4.05.2, 4.05.3: a Proconsul’s votes do not count, though he then comes home', () => {
    const table = voting([1, 2, 30, 9, 3], {
      wars: ['gallic-1'],
      commands: [{ commander: 'julius', target: 'gallic-1', legions: 4 }],
    });
    expect(table.board.neutrals.ranks).toEqual([3, 4, 1, 0, 2]);
    expect(table.senator('julius')).toMatchObject({ place: 'rome', office: null });
  });

  test('4.05.2: at try 5, rank 2 takes the place of a Player who refuses', () => {
    expect(formed(refuse(voting([6, 7, 10, 9, 8])))).toEqual([5, [3, 4, 1]]);
  });

  test('4.05.2: rank 2 may refuse too, and then the Neutrals may have to rule together', () => {
    const table = refuse(refuse(voting([6, 9, 10, 7, 8], { players: 2 })), SECOND_PLAYER);
    expect(formed(table)).toEqual([10, [2, 4, 3]]);
  });

  test('4.05.2: a Player is asked anew at each try, and at the last must choose a majority', () => {
    const table = voting([20, 1, 2, 3, 4]);
    while (table.decision(PLAYER, 'join-coalition')) refuse(table);
    expect(table.told('coalition-refused').map(({ attempt }) => attempt)).toEqual([1, 6, 7, 8, 9]);
    expect(formed(table.answer('form-coalition', { partners: [2] }))).toEqual([11, [PLAYER, 2]]);
  });

  test('4.05.2: try 11 falls to the better ranked Player, and needs more than half', () => {
    const table = voting([10, 11, 2, 3, 4], { players: 2 });
    while (table.asked[0].type === 'join-coalition') table.answer('join-coalition', { join: false });
    expect(() => table.act(SECOND_PLAYER, 'form-coalition', { partners: [4] })).toThrow('more than half');
    expect(formed(table.act(SECOND_PLAYER, 'form-coalition', { partners: [PLAYER] }))).toEqual([
      11,
      [SECOND_PLAYER, PLAYER],
    ]);
  });
});
