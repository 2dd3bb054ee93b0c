import { describe, expect, test } from 'vitest';
import { knightChance } from '../../../../src/games/republic/phases/forum/initiative.ts';
import { branchOf, initiative, valuesOf } from './support.ts';

const FABIUS_ABROAD = { provinces: [{ id: 'sicilia', governor: 'fabius' }] };
const CAPTIVE = { place: 'captivity', captor: 'gallic-1' };

describe('knights', () => {
  test.each([
    [0, 6, 0, 1],
    [0, 5, 0, 0],
    [2, 4, 0, 1],
    [2, 3, 0, 0],
    [5, 1, 0, 1],
    [0, 6, 1, 0],
    [9, 1, 4, 1],
  ])('1.07.5: %i talents and a %i under %i omens attract %i', (talents, die, omens, knights) => {
    const table = initiative('knights', { senators: { fabius: { talents: 9 } }, events: { 'evil-omens': omens } })
      .roll(die)
      .answer('knights', { action: 'attract', senator: 'fabius', talents });
    expect(table.senator('fabius')).toMatchObject({ knights, talents: 9 - talents });
    expect(table.board.treasury).toBe(100);
  });

  test('1.07.5: the chance that is shown counts talents and omens', () => {
    const table = initiative('knights', { events: { 'evil-omens': 1 } });
    const chances = [0, 3, 6].map((talents) => knightChance(table.board, table.senator('fabius'), talents));
    expect(chances).toEqual([0, 0.5, 1]);
  });

  test('1.07.5: only a senator in Rome attracts, and only with his own money', () => {
    const table = initiative('knights', { ...FABIUS_ABROAD, treasuries: { 0: 10 } });
    const attract = branchOf(table.decision(0, 'knights'), 'action', 'attract');
    expect(valuesOf(attract, 'senator')).toEqual(['cornelius', 'valerius']);
    expect(branchOf(attract, 'senator', 'valerius').fields).toMatchObject([{ min: 0, max: 0 }]);
  });

  test('1.07.51: knights of several senators are pressured at once, and each pays his own', () => {
    const table = initiative('knights', { senators: { cornelius: { knights: 3 }, valerius: { knights: 1 } } })
      .roll(2, 3, 6)
      .answer('knights', { action: 'pressure', knights: { cornelius: 2, valerius: 1 } });
    expect(table.senator('cornelius')).toMatchObject({ knights: 1, talents: 5 });
    expect(table.senator('valerius')).toMatchObject({ knights: 0, talents: 6 });
    expect(table.asked).toEqual([{ seat: 0, type: 'name-leader' }]);
  });

  test.each([
    [1, 4],
    [2, 3],
  ])('1.07.51: under %i omens a governor’s knights pay %i for a 1 and a 5 (worked case 6)', (omens, talents) => {
    const given = { ...FABIUS_ABROAD, senators: { fabius: { knights: 2 } }, events: { 'evil-omens': omens } };
    const table = initiative('knights', { ...given, dice: [1, 5] });
    table.answer('knights', { action: 'pressure', knights: { fabius: 2 } });
    expect(table.senator('fabius')).toMatchObject({ knights: 0, talents });
  });

  test('1.07.51: a captive’s knights cannot be pressured', () => {
    const table = initiative('knights', { senators: { fabius: { ...CAPTIVE, knights: 2 } } });
    expect(valuesOf(table.decision(0, 'knights'), 'action')).toEqual([null, 'attract']);
  });
});

describe('games', () => {
  test.each([
    ['slice-and-dice', 7, 1],
    ['blood-fest', 13, 2],
    ['gladiator-gala', 18, 3],
  ])('1.07.6: a %s costs %i and is worth %i, even from abroad', (show, price, worth) => {
    const table = initiative('games', {
      ...FABIUS_ABROAD,
      senators: { fabius: { talents: 18 } },
      board: { unrest: 5 },
    });
    table.answer('games', { show, senator: 'fabius' });
    expect(table.senator('fabius')).toMatchObject({ talents: 18 - price, popularity: worth });
    expect(table.board).toMatchObject({ unrest: 5 - worth, treasury: 100 });
  });

  test('1.07.6: games after a knight who did not come stop at both limits (worked case 6)', () => {
    const table = initiative('knights', {
      senators: { fabius: { talents: 20, popularity: 8 } },
      events: { 'evil-omens': 1 },
      board: { unrest: 1 },
      dice: [3],
    })
      .answer('knights', { action: 'attract', senator: 'fabius', talents: 3 })
      .answer('games', { show: 'blood-fest', senator: 'fabius' });
    expect(table.senator('fabius')).toMatchObject({ knights: 0, talents: 4, popularity: 9 });
    expect(table.board.unrest).toBe(0);
  });

  test('1.07.6: a rebel can sponsor what he can afford, and a captive nothing', () => {
    const table = initiative('games', {
      senators: { fabius: { ...CAPTIVE, talents: 20 }, valerius: { talents: 12 } },
      treasuries: { 0: 20 },
      revolt: { primary: 'valerius', legions: 1 },
    });
    const games = table.decision(0, 'games');
    expect(valuesOf(games, 'show')).toEqual([null, 'slice-and-dice']);
    expect(valuesOf(branchOf(games, 'show', 'slice-and-dice'), 'senator')).toEqual(['valerius']);
  });
});

describe('the faction leader', () => {
  const leaders = ({ board }) => board.senators.filter(({ leader }) => leader).map(({ id }) => id);

  test.each([
    ['a governor', FABIUS_ABROAD],
    ['a captive', { senators: { fabius: CAPTIVE } }],
    ['a rebel', { revolt: { primary: 'fabius', legions: 1 } }],
  ])('1.07.7: the lead can pass to %s', (_, given) => {
    const table = initiative('leader', given).answer('name-leader', { senator: 'fabius' });
    expect(leaders(table)).toEqual(['fabius', 'julius', 'fulvius']);
  });

  test('1.07.7: it can pass to a senator who has just been persuaded', () => {
    const table = initiative('persuade', { forum: ['papirius'], dice: [1, 1] })
      .answer('persuade', { attempt: true, persuader: 'cornelius', target: 'papirius', bribe: 0, card: null })
      .skipTo('name-leader')
      .answer('name-leader', { senator: 'papirius' });
    expect(leaders(table)).toEqual(['julius', 'fulvius', 'papirius']);
  });

  test('1.07.7: a faction with no leader may stay so, but one with a leader cannot drop him', () => {
    const leaderless = initiative('leader', { senators: { cornelius: { leader: false } } });
    expect(leaders(leaderless.answer('name-leader', { senator: null }))).toEqual(['julius', 'fulvius']);
    expect(valuesOf(initiative('leader').decision(0, 'name-leader'), 'senator')).not.toContain(null);
  });
});
