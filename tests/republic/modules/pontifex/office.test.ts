import { describe, expect, test } from 'vitest';
import { republic } from '../../../../src/games/republic/game.ts';
import { hrao } from '../../../../src/games/republic/model/hrao.ts';
import { putInOrder } from '../../phases/forum/support.ts';
import { declarations, declare as revolt } from '../../phases/revolution/rising.ts';
import {
  agenda,
  asks,
  CARD,
  captives,
  carry,
  charge,
  choices,
  defeat,
  figures,
  governorships,
  levy,
  move,
  murder,
  nominees,
  offered,
  opening,
  otherBusiness,
  passAll,
  posting,
  prosecutions,
} from '../../phases/senate/sitting.ts';
import { position } from '../../position.ts';
import { playing, pontifexOf, RULED_BY_CORNELIUS, served } from '../senate-rules.ts';

const under = playing('pontifex');
const nominate = (nominee) => ({ business: 'pontifex', nominee });

/** Fabius is the new Rome Consul, and Valerius the Field Consul. */
const electConsuls = (table) =>
  carry(table, { business: 'consuls', nominees: ['fabius', 'valerius'] }).answer('name-rome-consul', {
    senator: 'fabius',
  });

describe('the option', () => {
  test('2.01.1: without it the Senate elects no Pontifex', () => {
    expect(agenda(electConsuls(opening()))).toBe('censor');
  });

  test.each([[['pontiff']], [['Pontifex']], [['pontifex', '']], [[1]], [[null]], ['pontifex'], [null], [true]])(
    '2.01.1, 2.04.1, 2.05.1, 2.06.1: %j is refused as a list of advanced rules',
    (advanced) => {
      expect(republic.optionsSchema.safeParse({ advanced }).success).toBe(false);
    },
  );

  test.each(['pontifex', 'disbandment', 'advocates', 'passing-laws'])('2.01.1: %s needs no other rule', (rule) => {
    expect(republic.optionsSchema.parse({ advanced: [rule] }).advanced).toEqual([rule]);
  });
});

describe('the election', () => {
  test('2.01.2: it comes after the Consuls and before any Dictator, and is worth 5 Influence', () => {
    const table = electConsuls(under(opening, { wars: ['punic-1', 'gallic-1', 'macedonian-1'] }));
    expect(offered(table)).toEqual(['pontifex']);
    carry(table, nominate('claudius'));
    expect(table.senator('claudius')).toMatchObject({ office: 'pontifex', influence: 9 });
    expect(choices(table, 0, 'name-dictator', 'senator')).toEqual([
      null,
      ...['cornelius', 'julius', 'manlius', 'fulvius', 'furius', 'aurelius'],
    ]);
  });

  test('2.01.2: candidates are aligned, in Rome and without office, but the outgoing Censor may give his up', () => {
    const senators = { fulvius: { office: 'censor' }, ...captives('aurelius') };
    const table = electConsuls(under(opening, { senators, forum: ['junius'] }));
    expect(nominees(table, 'pontifex')).toEqual(['cornelius', 'julius', 'claudius', 'manlius', 'fulvius', 'furius']);
    carry(table, nominate('fulvius'));
    expect(pontifexOf(table)).toBe('fulvius');
    expect(table.board.senators.filter(({ office }) => office === 'censor')).toEqual([]);
  });

  test('2.01.2: a Tribune may nominate or veto, and the last candidate needs no vote', () => {
    const senators = captives('claudius', 'manlius', 'furius', 'aurelius');
    const table = electConsuls(under(opening, { senators, hands: { 1: ['tribune', 'tribune'] } }));
    passAll(move(table, nominate('cornelius')).act(1, 'veto', { with: 'tribune' }));
    defeat(table.act(1, 'tribune', CARD), nominate('julius'));
    expect(table.told('unopposed')[0].business).toEqual({ kind: 'pontifex', nominee: 'fulvius' });
    expect(table.senator('fulvius')).toMatchObject({ office: 'pontifex', influence: 9 });
  });

  test('2.01.2: with no candidate the step is skipped', () => {
    const table = under(opening, { factions: [['cornelius'], ['julius'], ['furius']], senators: captives('furius') });
    table.answer('name-rome-consul', { senator: 'julius' }).answer('name-rome-consul', { senator: 'julius' });
    expect(table.told('agenda-moved').map((moved) => moved.agenda)).not.toContain('pontifex');
    expect([agenda(table), pontifexOf(table)]).toEqual(['other', undefined]);
  });

  test('2.01.2: a nominee’s murder brings a fresh nomination', () => {
    const table = murder(move(electConsuls(under(opening)), nominate('claudius')), 'furius', 'claudius');
    expect(table.told('lapsed')).toHaveLength(1);
    expect(offered(table)).toEqual(['pontifex']);
  });

  test('2.01.2: an office emptied before the Consuls are chosen is filled, and one emptied afterwards waits', () => {
    expect(agenda(electConsuls(murder(served(opening), 'furius', 'claudius')))).toBe('pontifex');
    const late = murder(carry(electConsuls(under(opening)), nominate('claudius')), 'furius', 'claudius');
    expect(agenda(late)).toBe('censor');
    expect(pontifexOf(late.skipTo())).toBeUndefined();
  });

  test('2.01.2: he serves on with no more Influence, and can be neither Consul nor Censor', () => {
    const table = served(opening, { senators: { claudius: { priorConsul: true } } });
    expect(offered(table, 'nominees', { business: 'consuls' })).not.toContain('claudius');
    expect(nominees(electConsuls(table), 'censor')).toEqual(['cornelius', 'julius']);
    expect(table.skipTo().senator('claudius')).toMatchObject({ office: 'pontifex', influence: 4 });
  });

  test('2.01.2: he governs only by legate', () => {
    const provinces = ['sicilia'];
    expect(nominees(served(governorships, { provinces }), 'governors', { province: 'sicilia' })).not.toContain(
      'claudius',
    );
    const table = carry(served(governorships, { provinces, laws: ['vatinian-law'] }), posting('sicilia', 'claudius'));
    expect(table.board.provinces).toMatchObject([{ governor: 'claudius', byLegate: true }]);
    expect(table.senator('claudius')).toMatchObject({ office: 'pontifex', place: 'rome' });
  });

  test('2.01.2: his office earns a Major marker, and a minor conviction does not take it from him', () => {
    const marked = served(putInOrder, { senators: { furius: { priest: true } } });
    expect(figures(marked, 'major', 'claudius', 'furius')).toEqual([true, false]);
    const table = carry(served(prosecutions, { senators: { claudius: { major: true } } }), charge('claudius'));
    expect(table.senator('claudius')).toMatchObject({ office: 'pontifex', influence: 0 });
  });

  test('2.01.2, 1.09.11: he ranks after the Master of Horse, and before any private man', () => {
    const highest = (senators) => hrao(served(position, { phase: 'combat', senators }).board).id;
    expect(highest({ fabius: { influence: 20 } })).toBe('claudius');
    expect(highest({ furius: { office: 'master-of-horse' } })).toBe('furius');
  });
});

describe('priests', () => {
  const name = (table, senator, instead = null) => table.act(1, 'name-priest', { senator, instead });

  test('2.01.3: once a phase he names one, unasked, from the aligned laymen in Rome', () => {
    const senators = { fabius: { priest: true }, ...captives('aurelius') };
    const table = served(otherBusiness, { senators, forum: ['junius'] });
    expect(choices(table, 1, 'name-priest', 'senator')).toEqual([
      'cornelius',
      'valerius',
      'julius',
      'manlius',
      'fulvius',
      'furius',
    ]);
    name(table, 'furius');
    expect(table.senator('furius')).toMatchObject({ priest: true, influence: 4, office: null });
    expect(table.senator('fabius').priest).toBe(true);
    expect(table.decision(1, 'name-priest')).toBeUndefined();
    expect(table.asked).toEqual(asks(0, 'propose'));
  });

  test('2.01.3: only his own player names one, and only while the floor is empty', () => {
    const table = served(opening);
    expect([0, 1, 2].filter((seat) => table.decision(seat, 'name-priest'))).toEqual([1]);
    expect(move(served(otherBusiness), levy()).decision(1, 'name-priest')).toBeUndefined();
  });

  test('2.01.3: he is asked as other business begins, and declining does not use it up', () => {
    const table = served(governorships);
    expect(table.asked).toEqual(asks(1, 'name-priest'));
    expect(name(table.answer('name-priest', { senator: null }), 'furius').senator('furius').priest).toBe(true);
    expect(served(governorships, { stops: { 1: [] } }).asked).toEqual(asks(0, 'propose'));
  });

  test('2.01.3: he cannot hold up the Senate by naming nobody out of turn', () => {
    expect(() => served(otherBusiness).act(1, 'name-priest', { senator: null })).toThrow();
  });

  test('2.01.31: a transfer costs the old priest his place and 1 Influence, wherever he is', () => {
    const table = served(otherBusiness, { senators: { fabius: { priest: true, ...captives('fabius').fabius } } });
    expect(() => name(table, 'furius', 'valerius')).toThrow();
    name(table, 'furius', 'fabius');
    expect(figures(table, 'priest', 'fabius', 'furius')).toEqual([false, true]);
    expect(figures(table, 'influence', 'fabius', 'furius')).toEqual([4, 4]);
  });

  test('2.01.31: a priest can take any office and stays a priest, as Pontifex too', () => {
    const table = electConsuls(under(opening, { senators: { fabius: { priest: true }, claudius: { priest: true } } }));
    carry(table, nominate('claudius'));
    expect(figures(table, 'office', 'fabius', 'claudius')).toEqual(['rome-consul', 'pontifex']);
    expect(figures(table, 'priest', 'fabius', 'claudius')).toEqual([true, true]);
  });

  test('2.01.31: a priest’s heir is a layman', () => {
    const table = murder(served(otherBusiness, { senators: { fulvius: { priest: true } } }), 'fabius', 'fulvius');
    expect(table.senator('fulvius#2').priest).toBe(false);
  });

  test('2.01.2, 2.01.31: a rebel Pontifex loses his office, and a rebel priest his place and 1 Influence', () => {
    const senators = { fabius: { office: 'pontifex' }, valerius: { priest: true } };
    const table = revolt(under(declarations, { victors: [{ legions: 2 }], senators }), 'cornelius', 2);
    table.answer('join-revolt', { senators: ['fabius', 'valerius'] });
    expect(table.senator('fabius')).toMatchObject({ office: null, influence: 5 });
    expect(table.senator('valerius')).toMatchObject({ priest: false, influence: 4 });
  });

  test('2.01.3, 2.01.5: under a Consul for Life, his player names the priest and has the veto', () => {
    const table = served(governorships, { board: RULED_BY_CORNELIUS });
    expect(table.asked).toEqual(asks(0, 'name-priest'));
    move(table.answer('name-priest', { senator: 'fabius', instead: null }), levy());
    expect([0, 1].filter((seat) => table.decision(seat, 'pontifex-veto'))).toEqual([0]);
  });
});
