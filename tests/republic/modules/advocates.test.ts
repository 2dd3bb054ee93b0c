import { describe, expect, test } from 'vitest';
import {
  asks,
  attempt,
  call,
  captives,
  charge,
  choices,
  declare,
  figures,
  move,
  murder,
  otherBusiness,
  passAll,
  prosecutions,
  voteThrough,
} from '../phases/senate/sitting.ts';
import { FACTIONS, misses } from '../position.ts';
import { joinedBy, lastCount, playing, RULED_BY_CORNELIUS } from './senate-rules.ts';

const under = playing('advocates');

/** Furius (Oratory 3, Influence 3) prosecutes Fabius (Oratory 2, Influence 5), who has yet to find an Advocate. */
function accusing({ senators, accused = 'fabius', ground, prosecutor, ...given } = {}) {
  const marked = { ...senators, [accused]: { major: true, ...senators?.[accused] } };
  return move(under(prosecutions, { senators: marked, ...given }), charge(accused, ground, prosecutor));
}

/** Claudius has Oratory 3 and Influence 4. */
function trial(advocate = 'claudius', given = {}) {
  const table = accusing(given).answer('name-advocate', { senator: advocate });
  return passAll(table.asked[0].type === 'consent' ? table.answer('consent', { agree: true }) : table);
}

const hear = (table, dice, stances = ['abstain', 'abstain', 'abstain']) => voteThrough(table.roll(dice), ...stances);
const appeal = (table, ...dice) => passAll(call(table)).roll(dice).answer('appeal', { dice: 2 });
const rolls = (table) => table.told('rolled').filter(({ cause }) => cause === 'trial');
const standing = (table) => figures(table, 'influence', 'claudius', 'furius');

describe('finding an Advocate', () => {
  test('2.05.2: he is any aligned senator in Rome but the Censor and the Prosecutor', () => {
    const table = accusing({ forum: ['junius'], senators: captives('aurelius') });
    expect(table.asked).toEqual(asks(0, 'name-advocate'));
    expect(choices(table, 0, 'name-advocate', 'senator')).toEqual([
      null,
      ...['cornelius', 'valerius', 'julius', 'claudius', 'manlius'],
    ]);
  });

  test('2.05.2: his player must agree, and the accused may go on asking others', () => {
    const table = accusing().answer('name-advocate', { senator: 'claudius' });
    expect(table.asked).toEqual(asks(1, 'consent'));
    table.answer('consent', { agree: false });
    expect(choices(table, 0, 'name-advocate', 'senator')).not.toContain('claudius');
    table.answer('name-advocate', { senator: 'valerius' });
    expect(table.told('advocate-named')).toMatchObject([{ accused: 'fabius', advocate: 'valerius' }]);
  });

  test('2.05.2, 1.09.823: a Consul for Life chooses for the accused, and agrees for the Advocate', () => {
    const table = accusing({ accused: 'manlius', board: RULED_BY_CORNELIUS });
    table.act(0, 'name-advocate', { senator: 'aurelius' });
    expect(table.told('advocate-named')).toMatchObject([{ advocate: 'aurelius' }]);
  });

  test('2.05.2: if the Advocate dies first the accused defends himself, and no heir stands in', () => {
    const table = hear(murder(trial('julius'), 'valerius', 'julius'), [4, 4]);
    expect(table.told('pleaded')).toMatchObject([{ advocate: 'fabius', votes: 0 }]);
    expect(figures(table, 'influence', 'fabius', 'julius#2')).toEqual([5, 4]);
  });

  test('2.05.1: the trial of an assassin’s leader has no Advocate and no trial roll', () => {
    const table = attempt(under(otherBusiness, { options: { assassination: 'standard' } }), 'fabius', 'furius', 1);
    table.roll(3, 4).skipTo('propose');
    expect(lastCount(table).business.kind).toBe('special-prosecution');
    expect([...table.told('advocate-named'), ...rolls(table)]).toEqual([]);
  });
});

describe('the trial roll', () => {
  test.each([
    [[3, 3], 23, false, [7, 0]],
    [[2, 3], 19, true, [1, 6]],
  ])('2.05.3, 2.05.5, 2.05.6: dice of %j (worked case 10)', (dice, no, passed, influence) => {
    const senators = {
      fabius: { influence: 6, knights: 2 },
      claudius: { oratory: 5 },
      furius: { oratory: 2, knights: 5 },
    };
    const table = hear(trial('claudius', { senators }), dice, ['no', 'yes', 'yes']);
    expect(lastCount(table)).toMatchObject({ yes: 22, no, passed });
    expect(standing(table)).toEqual(influence);
  });

  test.each([
    [1, [1, 1], -20],
    [3, [1, 1], -20],
    [3, [1, 2], -16],
    [3, [3, 4], 0],
    [3, [5, 6], 16],
    [3, [6, 6], 20],
    [6, [6, 6], 20],
  ])('2.05.3: Oratory %i against 3, with %j, is worth %i votes and kills nobody', (oratory, dice, votes) => {
    const table = hear(trial('claudius', { senators: { claudius: { oratory } } }), dice);
    expect(lastCount(table)).toMatchObject({ yes: Math.max(0, -votes), no: 5 + Math.max(0, votes) });
    expect(table.told('died')).toEqual([]);
  });

  test('2.05.3: it waits for the last faction', () => {
    const table = declare(call(trial()), 'no', 'no');
    expect(rolls(table)).toEqual([]);
    expect(rolls(declare(table.roll(3, 4), 'no'))).toHaveLength(1);
  });

  test('2.05.3: Evil Omens lower it', () => {
    expect(rolls(hear(trial('claudius', { events: { 'evil-omens': 2 } }), [3, 4]))).toMatchObject([{ total: 5 }]);
  });

  test.each([
    [4, false],
    [3, true],
  ])('2.05.3: four votes against Influence %i convict: %s', (influence, passed) => {
    expect(lastCount(hear(trial('claudius', { senators: { fabius: { influence } } }), [3, 3])).passed).toBe(passed);
  });

  test('2.05.3: its votes are added to those of an appeal', () => {
    const table = declare(appeal(trial(), 2, 3).roll(5, 5), 'abstain', 'abstain', 'abstain');
    expect(lastCount(table)).toMatchObject({ yes: 8, no: 5 + 12, passed: false });
  });

  // Cicero has Oratory 6.
  test.each([
    ['as Advocate', '28a', {}, 7 + 6 + 2 - 3],
    ['as Prosecutor', 'claudius', { prosecutor: '28a' }, 7 + 3 - 6 - 2],
    ['in his own defence', null, { accused: '28a' }, 7 + 6 + 2 - 3],
    ['only when he speaks, not as the accused', 'claudius', { accused: '28a' }, 7],
  ])('2.05.3, 28a: Cicero is worth 2 %s', (_, advocate, given, total) => {
    const table = trial(advocate, { factions: joinedBy(FACTIONS, 1, '28a'), ...given });
    expect(rolls(hear(table, [3, 4]))).toMatchObject([{ total }]);
  });
});

describe('the verdict', () => {
  test('2.05.5: a major conviction costs the Advocate 3, and the Prosecutor has his usual reward', () => {
    const table = hear(trial('claudius', { ground: 'major' }), [1, 1]);
    expect([table.senator('fabius'), standing(table)]).toEqual([undefined, [1, 6]]);
  });

  test.each([
    ['acquitted', [6, 6], [9, 0]],
    ['convicted', [1, 1], [4, 6]],
  ])('2.05.5, 2.05.6: %s in his own defence, he has no Advocate’s stake', (_, dice, influence) => {
    const table = hear(trial(null, { senators: { fabius: { influence: 9 } } }), dice);
    expect(figures(table, 'influence', 'fabius', 'furius')).toEqual(influence);
  });

  test('2.05.5, 1.09.822: an acquittal can make the Advocate Consul for Life', () => {
    const table = hear(trial('claudius', { senators: { claudius: { influence: 32 } } }), [6, 6]);
    expect(table.board.consulForLife.senator).toBe('claudius');
  });

  test.each([
    ['a Tribune’s veto', (table) => passAll(table.act(0, 'veto', { with: 'tribune' }))],
    ['the Pontifex’s veto', (table) => table.act(1, 'pontifex-veto')],
    ['the Censor’s death', (table) => murder(table, 'valerius', 'fulvius')],
    ['the death of the accused', (table) => murder(table, 'manlius', 'fabius')],
  ])('2.05.5, 2.05.6: there is none after %s', (_, interrupt) => {
    const options = { advanced: ['advocates', 'pontifex'] };
    const given = { options, hands: { 0: ['tribune'] }, senators: { manlius: { office: 'pontifex' } } };
    const table = interrupt(trial('claudius', given));
    expect([...table.told('vetoed'), ...table.told('lapsed')]).toHaveLength(1);
    expect([standing(table), rolls(table)]).toEqual([[4, 3], []]);
  });

  test('2.05.5: there is none after the Prosecutor’s death', () => {
    const table = murder(trial(), 'valerius', 'furius');
    expect([table.told('lapsed').length, table.senator('claudius').influence]).toEqual([1, 4]);
  });
});

describe('an appeal that ends the trial', () => {
  const hated = (popularity) => ({ senators: { fabius: { popularity } } });
  const dead = (table) => table.told('died').map(({ senator }) => senator);

  test.each([
    [0, 1],
    [-3, 4],
  ])('2.05.4: a 2 with Popularity %i draws %i chits, and counts as guilty', (popularity, chits) => {
    const table = appeal(trial('claudius', hated(popularity)), 1, 1, ...misses(chits));
    expect(table.told('chits-drawn')[0].chits).toHaveLength(chits);
    expect([dead(table), standing(table), rolls(table)]).toEqual([['fabius'], [1, 6], []]);
  });

  test('2.05.4: the chits can kill only the Advocate', () => {
    expect(dead(appeal(trial('claudius', hated(-2)), 1, 1, 7, 8, 5))).toEqual(['fabius', 'claudius']);
  });

  test('2.05.4: none are drawn for a man who defends himself', () => {
    const table = appeal(trial(null), 1, 1);
    expect([dead(table), table.told('chits-drawn')]).toEqual([['fabius'], []]);
  });

  test('2.05.5, 2.05.6: freedom counts as not guilty, and puts the Advocate at no risk', () => {
    const table = appeal(trial(), 6, 6, 5);
    expect([dead(table), standing(table), rolls(table)]).toEqual([[], [7, 0], []]);
  });

  test('2.05.6: the heir of a Prosecutor whom the mob kills loses nothing', () => {
    const table = appeal(trial('claudius', { prosecutor: 'julius' }), 6, 6, 4);
    expect(figures(table, 'influence', 'claudius', 'julius#2')).toEqual([7, 4]);
  });
});
