import { describe, expect, test } from 'vitest';
import {
  asks,
  CARD,
  call,
  captives,
  carry,
  charge,
  declare,
  dispatch,
  governorships,
  levy,
  move,
  murder,
  offered,
  otherBusiness,
  passAll,
  posting,
  prosecutions,
  split,
  troops,
  units,
  voteThrough,
} from '../../phases/senate/sitting.ts';
import { lastCount, pontifexOf, served, weight } from '../senate-rules.ts';

const DEPOSE = { business: 'depose', pontifex: 'claudius' };

describe('battle votes', () => {
  const atWar = (claudius = {}) =>
    served(otherBusiness, {
      wars: ['gallic-1', 'illyrian-1'],
      reserve: { legions: 12, fleets: 4 },
      commands: [{ commander: 'fulvius', target: 'illyrian-1', legions: 8, fleets: 4 }],
      provinces: [{ id: 'sicilia', governor: 'aurelius', garrison: { legions: 1 } }],
      board: { bequests: [{ id: 'pergamene-bequest', stage: 'waiting', consul: null }] },
      senators: { claudius: { knights: 2, talents: 4, ...claudius }, furius: { priest: true } },
    });
  const DEPLOY = dispatch('julius', 'gallic-1', { legions: 8 });
  const GARRISON = troops('garrison', { province: 'sicilia', legions: 1, veterans: [] });
  const weights = (table) => [weight(table, 'claudius'), weight(table, 'furius')];

  test.each([
    [DEPLOY, 14],
    [GARRISON, 9],
  ])('2.01.4: bought votes are not doubled (worked case 2) %#', (motion, votes) => {
    const table = voteThrough(move(atWar(), motion), 'yes', split(['claudius'], [], { claudius: 4 }), 'yes');
    expect(weight(table, 'claudius')).toBe(votes);
  });

  test.each([
    ['deploying', DEPLOY],
    ['reinforcing', troops('reinforce', { proconsul: 'fulvius', ...units({ legions: 1 }) })],
    ['recalling', troops('recall', { proconsul: 'fulvius' })],
    ['replacing', troops('replace', { proconsul: 'fulvius', commander: 'julius', ...units({}) })],
  ])('2.01.32, 2.01.4: on %s his votes are doubled, and a priest has one more', (_, motion) => {
    expect(weights(carry(atWar(), motion))).toEqual([10, 4]);
  });

  test.each([
    ['a garrison', GARRISON],
    ['a governor', posting('sicilia', 'manlius')],
    ['a bequest', dispatch('julius', 'pergamene-bequest', { legions: 3, fleets: 3 })],
    ['a levy', levy()],
    ['scrapping', { business: 'scrap', ...units({ legions: 1 }) }],
    ['recalling units', troops('withdraw', { proconsul: 'fulvius', ...units({ legions: 1 }) })],
  ])('2.01.32: %s is no battle vote', (_, motion) => {
    expect(weights(carry(atWar(), motion))).toEqual([5, 3]);
  });

  test('2.01.32: one such item makes a battle vote of a package', () => {
    expect(weights(carry(atWar().answer('propose', { ...GARRISON, more: true }), DEPLOY))).toEqual([10, 4]);
  });

  test('2.01.32: so is sending an army against a rebel', () => {
    const table = served(otherBusiness, { revolt: { primary: 'furius', legions: 2 }, reserve: { legions: 8 } });
    expect(weight(carry(table, dispatch('julius', 'civil-war', { legions: 8 })), 'claudius')).toBe(6);
  });

  test('2.01.4: his own priest’s vote is not doubled', () => {
    expect(weight(carry(atWar({ priest: true }), DEPLOY), 'claudius')).toBe(11);
  });
});

describe('his veto', () => {
  const canVeto = (table) => table.decision(1, 'pontifex-veto') !== undefined;

  test('2.01.5: it needs no card, bars the motion, and comes once a phase', () => {
    const table = move(served(otherBusiness), levy()).act(1, 'pontifex-veto');
    expect(table.told('vetoed')).toHaveLength(1);
    expect(() => table.answer('propose', levy())).toThrow('already rejected');
    expect(canVeto(move(table, levy(2)))).toBe(false);
  });

  test('2.01.5: it lasts until his faction declares', () => {
    const table = declare(call(move(served(otherBusiness), levy())), 'yes');
    expect(canVeto(table)).toBe(true);
    expect(canVeto(declare(table, 'no'))).toBe(false);
  });

  test('2.01.5: Graft and Murder of a Tribune get no chance against it', () => {
    const table = served(otherBusiness, { hands: { 2: ['graft', 'murder-of-a-tribune'] }, board: { era: 'late' } });
    move(table, levy()).act(1, 'pontifex-veto');
    expect(table.asked).toEqual(asks(0, 'propose'));
    expect([table.decision(2, 'graft'), table.decision(2, 'murder-tribune')]).toEqual([undefined, undefined]);
  });

  test('2.01.5: it stops a Tribune’s motion or a trial, his own included', () => {
    const tribunes = move(served(otherBusiness, { hands: { 2: ['tribune'] } }).act(2, 'tribune', CARD), levy());
    const trial = move(served(prosecutions, { senators: { claudius: { major: true } } }), charge('claudius'));
    for (const table of [tribunes, trial]) expect(table.act(1, 'pontifex-veto').told('vetoed')).toHaveLength(1);
  });

  test.each([
    ['a Dictator’s motion', { valerius: { office: 'dictator' } }, levy()],
    ['Consul for Life', { fabius: { influence: 21 } }, { business: 'consul-for-life', nominee: 'fabius' }],
    ['his own deposition', {}, DEPOSE],
    ['anything while he is away', captives('claudius'), levy()],
  ])('2.01.5: it cannot stop %s', (_, senators, motion) => {
    const table = move(served(otherBusiness, { senators }), motion);
    expect(table.asked).toEqual(asks(0, 'call-factions'));
    expect(canVeto(table)).toBe(false);
  });

  test('2.01.5: it proposes nothing', () => {
    const table = served(otherBusiness);
    expect([canVeto(table), table.decision(1, 'tribune')]).toEqual([false, undefined]);
  });
});

describe('deposition', () => {
  test.each([
    [24, true, null, 4],
    [23, false, 'pontifex', 9],
  ])('2.01.8: %i for and 12 against passes: %s (worked case 3)', (yes, passed, office, influence) => {
    const senators = {
      fabius: { knights: yes - 15 },
      claudius: { knights: 4, influence: 9 },
      furius: { priest: true },
    };
    const table = voteThrough(move(served(otherBusiness, { senators }), DEPOSE), 'yes', 'no', 'yes');
    expect(lastCount(table)).toMatchObject({ yes, no: 12, passed });
    expect(table.senator('claudius')).toMatchObject({ office, influence, major: false });
    expect(table.senator('furius').priest).toBe(true);
    expect(offered(table)).not.toContain('depose');
  });

  test('2.01.8: it fails when nobody votes', () => {
    const table = voteThrough(move(served(otherBusiness), DEPOSE), 'abstain', 'abstain', 'abstain');
    expect(pontifexOf(table)).toBe('claudius');
  });

  test('2.01.8: one Tribune can move it, and another of his own faction veto it', () => {
    const table = served(otherBusiness, { hands: { 1: ['tribune'], 2: ['tribune'] } }).act(2, 'tribune', CARD);
    passAll(move(table, DEPOSE).act(1, 'veto', { with: 'tribune' }));
    expect(table.told('vetoed')).toMatchObject([{ business: { kind: 'depose' } }]);
  });

  test('2.01.8: it is other business, and lapses if he dies', () => {
    expect(offered(served(governorships, { provinces: ['sicilia'] }))).toEqual(['governors']);
    expect(murder(move(served(otherBusiness), DEPOSE), 'furius', 'claudius').told('lapsed')).toHaveLength(1);
  });
});
