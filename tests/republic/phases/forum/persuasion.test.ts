import { describe, expect, test } from 'vitest';
import { total } from '../../../../src/games/republic/model/modifiers.ts';
import { persuasionChance, persuasionOf } from '../../../../src/games/republic/phases/forum/persuasion.ts';
import { FACTIONS, position } from '../../position.ts';
import { branchOf, faces, initiative, initiativeStep, valuesOf } from './support.ts';

const attempt = (target, more) => ({ attempt: true, persuader: 'cornelius', target, bribe: 0, card: null, ...more });
const baseOf = (table) => total(table.told('persuasion-ended')[0].base);

/** Cornelius, whose Oratory is 3, tries for the target and nobody pays. */
const unbribed = (target, roll, given) =>
  initiative('persuade', { dice: faces(2, roll), ...given })
    .answer('persuade', attempt(target))
    .skipTo('knights');

describe('who can try for whom', () => {
  test('1.07.4: a persuader is in Rome, and a target is in Rome and neither his colleague nor a leader', () => {
    const table = initiative('persuade', {
      factions: [FACTIONS[0], ['julius', 'claudius', '22a'], FACTIONS[2]],
      forum: ['junius', 'papirius'],
      senators: { claudius: { office: 'rome-consul' } },
      provinces: [
        { id: 'sicilia', governor: 'fabius' },
        { id: 'africa', governor: 'furius' },
        { id: 'asia', governor: 'papirius' },
      ],
    });
    const form = branchOf(table.decision(0, 'persuade'), 'attempt', true);
    expect(valuesOf(form, 'persuader')).toEqual(['cornelius', 'valerius']);
    expect(valuesOf(form, 'target')).toEqual(['claudius', '22a', 'aurelius', 'junius']);
  });

  test('1.07.412: the bribe comes from the persuader’s own purse alone', () => {
    const table = initiative('persuade', { senators: { cornelius: { talents: 2 } }, treasuries: { 0: 9 } });
    expect(() => table.answer('persuade', attempt('claudius', { bribe: 3 }))).toThrow();
  });
});

describe('the base number', () => {
  test.each([
    ['an unaligned senator', 'junius', {}, 8 - 8],
    ['his purse', 'junius', { junius: { talents: 3 } }, 8 - 8 - 3],
    ['an aligned senator', 'claudius', {}, 8 - 7 - 7],
  ])('1.07.41: counts against %s', (_, target, senators, base) => {
    expect(baseOf(unbribed(target, 2, { forum: ['junius'], senators }))).toBe(base);
  });

  test.each([
    ['beside an enemy', '1a', ['1a', '22a'], 0],
    ['beside an enemy whose card does not name him', '22a', ['22a', '1b'], 0],
    ['beside a man who hates him one-sidedly', '1b', ['22a', '1b'], 7],
    ['beside his enemy’s plain family', '18a', ['18a', 'porcius'], 7],
    ['beside his own brother', '25b', ['25a', '25b'], 6],
  ])('1.07.411: a statesman’s Loyalty %s', (_, target, faction, loyalty) => {
    const factions = [['fabius'], ['julius', ...faction], ['fulvius']];
    const { board } = initiative('persuade', { factions });
    const [persuader, wanted] = ['fabius', target].map((id) => board.senators.find((one) => one.id === id));
    const { abilities, ...printed } = persuasionOf(board, persuader, wanted);
    expect(printed.loyalty - total(abilities)).toBe(loyalty);
  });

  test('1.07.411: an enemy in the persuader’s faction does not weaken the target', () => {
    const factions = [['cornelius', '22a'], ['julius', '18a'], ['fulvius']];
    expect(baseOf(unbribed('18a', 2, { factions }))).toBe(8 - 7 - 7);
  });

  test.each([
    ['the persuader’s faction', [['cornelius', '25a'], ['julius', '25b'], ['fulvius']], 6],
    ['a third faction', [['cornelius'], ['julius', '25b'], ['fulvius', '25a']], 0],
  ])('1.07.411: a Gracchus whose brother is in %s (worked case 5)', (_, factions, base) => {
    expect(baseOf(unbribed('25b', 2, { factions, senators: { cornelius: { influence: 10 } } }))).toBe(base);
  });
});

describe('bribes', () => {
  test.each([
    [0, 0],
    [1, 1],
  ])('1.07.413: under %i omens an 8 leaves the target in seat %i with every bribe (worked case 3)', (omens, seat) => {
    const table = initiative('persuade', {
      senators: { cornelius: { oratory: 4, influence: 13, talents: 12 }, claudius: { talents: 2 } },
      treasuries: { 1: 5, 2: 5 },
      events: { 'evil-omens': omens },
      dice: [4, 4],
    })
      .answer('persuade', attempt('claudius', { bribe: 6 }))
      .act(1, 'counter-bribe', { talents: 3 })
      .act(2, 'counter-bribe', { talents: 1 })
      .act(0, 'raise-bribe', { talents: 5 })
      .act(1, 'counter-bribe', { talents: 0 })
      .act(2, 'counter-bribe', { talents: 0 })
      .act(0, 'raise-bribe', { talents: 0 });
    expect(baseOf(table)).toBe(8);
    expect(table.senator('claudius')).toMatchObject({ seat, talents: 17 });
    expect(table.senator('cornelius').talents).toBe(1);
    expect(table.state.factions.map(({ treasury }) => treasury)).toEqual([0, 2, 4]);
  });

  test('1.07.413: rivals answer clockwise from the persuader, and one who passed can come back', () => {
    const table = position({
      phase: 'forum',
      steps: [initiativeStep('persuade', 1)],
      forum: ['junius'],
      senators: { julius: { talents: 2 } },
      treasuries: { 2: 4 },
    }).answer('persuade', attempt('junius', { persuader: 'julius' }));
    expect(table.asked).toEqual([{ seat: 2, type: 'counter-bribe' }]);
    table.act(2, 'counter-bribe', { talents: 0 }).act(0, 'counter-bribe', { talents: 0 });
    table.act(1, 'raise-bribe', { talents: 1 });
    expect(table.decision(2, 'counter-bribe').fields).toMatchObject([{ min: 0, max: 4 }]);
  });

  test('1.07.413: the target’s faction is asked whatever its stops, and even with an empty treasury', () => {
    const table = initiative('persuade', { stops: { 1: [], 2: [] } }).answer('persuade', attempt('furius'));
    expect(table.asked).toEqual([{ seat: 2, type: 'counter-bribe' }]);
  });
});

describe('the roll', () => {
  test.each([
    [10, 0, false, null],
    [9, 0, false, 0],
    [9, 1, false, 0],
    [9, 0, true, null],
    [8, 0, true, 0],
  ])('1.07.414: at base 14, a %i with %i omens and era-ends %s (worked case 4)', (roll, omens, eraEnds, seat) => {
    const given = { forum: ['junius'], senators: { cornelius: { influence: 19 } }, board: { eraEnds } };
    const table = unbribed('junius', roll, { ...given, events: { 'evil-omens': omens } });
    expect([baseOf(table), table.senator('junius').seat]).toEqual([14, seat]);
  });

  test.each([
    [7, null],
    [6, 0],
  ])('evil-omens: two of them are added to a %i at base 8 (worked case 1)', (roll, seat) => {
    const given = { forum: ['junius'], senators: { cornelius: { influence: 13 } }, events: { 'evil-omens': 2 } };
    expect(unbribed('junius', roll, given).senator('junius').seat).toBe(seat);
  });

  test.each([
    [1, 0],
    [7, 21],
    [20, 30],
  ])('1.07.414: the chance that is shown for base %i is %i in 36', (bribes, ways) => {
    const table = initiative('persuade', { forum: ['junius'] });
    const odds = persuasionOf(table.board, table.senator('cornelius'), table.senator('junius'), bribes);
    expect(persuasionChance(odds)).toBeCloseTo(ways / 36);
  });

  test('1.07.414: the target brings all that he has', () => {
    const belongings = { talents: 3, knights: 2, office: 'censor', corrupt: true, priorConsul: true };
    const table = unbribed('claudius', 2, {
      senators: { cornelius: { influence: 16 }, claudius: belongings },
      concessions: { mining: 'claudius' },
      reserve: { veterans: [1] },
      allegiances: { 1: 'claudius' },
    });
    expect(table.senator('claudius')).toMatchObject({ ...belongings, seat: 0 });
    expect(table.board).toMatchObject({
      concessions: [{ holder: 'claudius' }],
      allegiances: [{ senator: 'claudius' }],
    });
  });

  test('1.07.414: a faction that loses its last senator is asked whether it carries on', () => {
    const table = initiative('persuade', {
      factions: [['cornelius'], ['claudius'], ['fulvius']],
      senators: { cornelius: { influence: 13 }, claudius: { leader: false } },
      dice: [1, 1],
    }).answer('persuade', attempt('claudius'));
    expect(table.skipTo('carry-on').asked).toEqual([{ seat: 1, type: 'carry-on' }]);
  });
});

describe('unopposed attempts', () => {
  const withCard = (card, dice, given) =>
    initiative('persuade', {
      hands: { 0: ['seduction', 'blackmail'] },
      treasuries: { 1: 20 },
      senators: { cornelius: { talents: 12 }, claudius: { influence: 9, popularity: 2 } },
      dice,
      ...given,
    }).answer('persuade', attempt('claudius', { card, bribe: 11 }));

  test.each(['seduction', 'blackmail'])('%s: nobody counter-bribes, but the bribe and the 7 still count', (card) => {
    const table = withCard(card, [2, 3]);
    expect(baseOf(table)).toBe(8 - 7 - 7 + 11);
    expect(table.senator('claudius')).toMatchObject({ seat: 0, talents: 11, influence: 9, popularity: 2 });
    expect([table.board.discards, table.asked]).toEqual([[card], [{ seat: 0, type: 'knights' }]]);
  });

  test('seduction: a failure does the target no harm', () => {
    expect(withCard('seduction', [3, 3]).senator('claudius')).toMatchObject({ seat: 1, influence: 9, popularity: 2 });
  });

  test.each([
    [7, 0, 2, -5],
    [12, 0, 0, -9],
    [7, 1, 3, -4],
    [2, 3, 9, 2],
  ])(
    'blackmail: on failing, one roll of %i under %i omens costs both ratings',
    (roll, omens, influence, popularity) => {
      const table = withCard('blackmail', [3, 3, ...faces(2, roll)], { events: { 'evil-omens': omens } });
      expect(table.senator('claudius')).toMatchObject({ seat: 1, influence, popularity });
    },
  );

  test('seduction: it must be in the hand, and cannot reach a leader', () => {
    const table = initiative('persuade', { hands: { 0: ['seduction'] } });
    expect(() => table.answer('persuade', attempt('claudius', { card: 'blackmail' }))).toThrow();
    expect(() => table.answer('persuade', attempt('julius', { card: 'seduction' }))).toThrow();
  });
});
