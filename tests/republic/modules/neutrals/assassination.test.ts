import { describe, expect, test } from 'vitest';
import { CONSERVATIVES, FACTIONS, handOf, IMPERIALS, linesOf, PLAYER, PLUTOCRATS, POPULISTS, ruled } from './table.ts';

const options = { assassination: 'standard' };
const [CAUGHT, MISSED, KILLED] = [1, 3, 6];
/** The Plutocrats, Conservatives, Player and Populists roll in that order against an Imperial. */
const PLUTOCRATS_STRIKE = [6, 1, 1, 1];
const great = (influence, given) =>
  ruled({ options, ...given, senators: { julius: { influence }, ...given?.senators } });
const assassinOf = (table) => table.told('assassination-began')[0]?.assassin;

describe('Consul for Life', () => {
  test('4.05.413: a faction that rules alone has its greatest man made so, if he survives', () => {
    const table = great(22, { senators: { furius: { influence: 21 } }, dice: [...PLUTOCRATS_STRIKE, MISSED] });
    expect(table.board.consulForLife.senator).toBe('julius');
  });

  test('4.05.413: there is one candidate a turn', () => {
    const table = great(22, { senators: { furius: { influence: 21 } }, dice: [...PLUTOCRATS_STRIKE, KILLED] });
    expect([table.senator('julius'), table.board.consulForLife, table.told('assassination-check').length]).toEqual([
      undefined,
      null,
      1,
    ]);
  });

  test('4.05.413: the test is made again when the spoils end', () => {
    const table = great(16, { dice: [...PLUTOCRATS_STRIKE, MISSED] });
    expect(table.senator('julius')).toMatchObject({ office: 'censor', influence: 21 });
    expect(table.board.consulForLife.senator).toBe('julius');
  });

  test.each([
    ['shares its rule', { coalition: [IMPERIALS, PLUTOCRATS] }],
    ['has him out of Rome', { provinces: [{ id: 'sicilia', governor: 'julius' }] }],
  ])('4.05.413: there is no candidate if the faction %s', (_, given) => {
    expect(great(25, given).skipTo().told('assassination-check')).toEqual([]);
  });

  test('4.05.413: 35 Influence is enough as usual', () => {
    expect(great(35, { coalition: [PLUTOCRATS] }).told('consul-for-life')).toMatchObject([
      { senator: 'julius', elected: false },
    ]);
  });
});

describe('the assassination check', () => {
  const demanded = (influence, dice, given) =>
    great(influence, { coalition: [PLAYER, POPULISTS], dice, ...given }).act(PLAYER, 'demand-assassination', {
      target: 'julius',
    });
  const rollers = (table) => table.told('dice-off').map(({ rolls }) => rolls.map(({ party, total }) => [party, total]));

  test('4.07.3: every other faction rolls, whatever the omens; a Neutral adds its Assassins, and plays them all', () => {
    const hands = { [CONSERVATIVES]: ['assassin', 'assassin'], [PLAYER]: ['assassin'] };
    const table = demanded(21, [5, 4, 5, 1, 4], { hands, events: { 'evil-omens': 1 } });
    expect(rollers(table)).toEqual([
      [
        [PLUTOCRATS, 5],
        [CONSERVATIVES, 6],
        [PLAYER, 5],
        [POPULISTS, 1],
      ],
    ]);
    expect([assassinOf(table), handOf(table, CONSERVATIVES), table.senator('julius')]).toEqual([
      'calpurnius',
      [],
      undefined,
    ]);
  });

  test('4.07.3: those who tie roll again', () => {
    expect(assassinOf(demanded(21, [6, 1, 1, 6, 1, 2, MISSED]))).toBe('plautius');
  });

  test.each([
    ['under 21', 20, {}],
    ['matched by another', 21, { manlius: { influence: 21 } }],
  ])('4.07.3: Neutrals keep out if his Influence is %s, and the Player must strike', (_, influence, senators) => {
    const table = demanded(influence, [], { senators });
    expect(table.asked).toEqual([{ seat: PLAYER, type: 'assassinate' }]);
    expect(() => table.answer('assassinate', { assassin: 'quinctius', target: 'furius', cards: 0 })).toThrow('furius');
  });

  test('4.07.3: a faction makes one attempt a turn and suffers one', () => {
    const table = demanded(20, [MISSED]).answer('assassinate', { assassin: 'quinctius', target: 'julius', cards: 0 });
    expect(table.decision(PLAYER, 'demand-assassination')).toBeUndefined();
  });

  test('4.07.3: a faction with nobody in Rome does not roll', () => {
    const given = {
      factions: FACTIONS.with(PLUTOCRATS, ['claudius']),
      provinces: [{ id: 'sicilia', governor: 'claudius' }],
    };
    expect(rollers(demanded(21, [6, 1, 1, MISSED], given))[0].map(([seat]) => seat)).toEqual([
      CONSERVATIVES,
      PLAYER,
      POPULISTS,
    ]);
  });

  test('4.07.3: a Neutral sends its leader only if it has nobody else', () => {
    const dice = [...PLUTOCRATS_STRIKE, MISSED];
    expect(assassinOf(demanded(21, dice, { senators: { claudius: { influence: 0 } } }))).toBe('sulpicius');
    expect(assassinOf(demanded(21, dice, { factions: FACTIONS.with(PLUTOCRATS, ['claudius']) }))).toBe('claudius');
  });

  test('4.07.3, 1.09.74: a caught assassin’s leader is put to death with no trial', () => {
    const table = demanded(21, [...PLUTOCRATS_STRIKE, CAUGHT]);
    expect(table.told('died').map(({ senator }) => senator)).toEqual(['sulpicius', 'claudius']);
    expect(table.asked).toEqual([{ seat: PLAYER, type: 'pick-spoil' }]);
  });

  test('4.07.3: a leader who is away only loses 5 Influence', () => {
    const given = { provinces: [{ id: 'sicilia', governor: 'claudius' }], senators: { claudius: { influence: 9 } } };
    expect(demanded(21, [...PLUTOCRATS_STRIKE, CAUGHT], given).senator('claudius').influence).toBe(4);
  });

  test.each([
    ['all', [5, 6, 6], 0],
    ['none, if the assassin is caught', [CAUGHT], 2],
  ])('4.07.4: of its Secret Bodyguards a Neutral plays %s', (_, blow, kept) => {
    const table = demanded(21, [...PLUTOCRATS_STRIKE, ...blow], {
      hands: { [IMPERIALS]: ['secret-bodyguard', 'secret-bodyguard'] },
    });
    expect([handOf(table, IMPERIALS).length, table.senator('julius').id]).toEqual([kept, 'julius']);
    expect(linesOf(table, IMPERIALS)).toEqual(kept ? [] : ['secret-bodyguard']);
  });
});
