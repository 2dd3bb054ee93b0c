import { describe, expect, test } from 'vitest';
import {
  CONSERVATIVES,
  figuresOf,
  handOf,
  IMPERIALS,
  linesOf,
  PLAYER,
  PLUTOCRATS,
  POPULISTS,
  treasuryOf,
  withNeutrals,
  wonBy,
} from './table.ts';

/** Leaders cannot be persuaded, so the only targets are the `others`, by seat, and those in the `forum`. */
function courting({ seat = IMPERIALS, others = {}, senators, ...given }) {
  const leaders = ['cornelius', 'fulvius', 'julius', 'claudius', 'manlius'];
  return withNeutrals({
    phase: 'forum',
    steps: [{ type: 'initiative', stage: 'persuade', seat }],
    factions: leaders.map((leader, at) => [leader, ...(others[at] ?? [])]),
    senators: { julius: { influence: 10, talents: 6 }, ...senators },
    ...given,
  });
}

const targetOf = (table) => table.told('persuasion-began')[0].target;
const bribesOf = (table) => table.told('bribed').map(({ talents, against }) => (against ? -talents : talents));

describe('a Neutral’s persuasion', () => {
  const papirius = { others: { [POPULISTS]: ['papirius'] }, treasuries: { [POPULISTS]: 1 } };

  test('4.04.2: worked case 3', () => {
    const table = courting({ forum: ['junius'], ...papirius });
    expect(figuresOf(table, 'persuasion')).toEqual({ base: 5, score: 9, cost: 4 });
    expect([targetOf(table), bribesOf(table)]).toEqual(['junius', [4]]);
  });

  test('4.04.2: it always tries, but pays nothing if 7 is out of reach', () => {
    const table = courting(papirius);
    expect(figuresOf(table, 'persuasion')).toEqual({ base: 0, score: -1, cost: 0 });
    expect([targetOf(table), bribesOf(table)]).toEqual(['papirius', []]);
  });

  test.each([
    ['the lowest cost', { forum: ['junius', 'terentius'] }, 'terentius'],
    ['Military and Oratory', { forum: ['junius', 'furius'] }, 'furius'],
    [
      'its faction’s votes',
      { others: { [POPULISTS]: ['papirius'], [PLUTOCRATS]: ['terentius'] }, senators: { claudius: { knights: 3 } } },
      'terentius',
    ],
    ['dice', { forum: ['papirius', 'terentius'], dice: wonBy(1) }, 'terentius'],
  ])('4.04.2: a tie between targets goes by %s', (_, given, target) => {
    expect(targetOf(courting(given))).toBe(target);
  });

  test('4.04.2: it weighs each of its senators in Rome', () => {
    const table = courting({
      others: { [IMPERIALS]: ['aelius'] },
      forum: ['junius'],
      senators: { aelius: { influence: 13 } },
    });
    expect([table.told('persuasion-began')[0].persuader, bribesOf(table)]).toEqual(['aelius', []]);
  });

  const wealthy = { julius: { influence: 15, talents: 12 } };

  test('4.04.2: it allows for all of a Neutral’s treasury', () => {
    const table = courting({ ...papirius, treasuries: { [POPULISTS]: 3 }, senators: wealthy });
    expect(bribesOf(table)).toEqual([7]);
  });

  test('4.04.2: a Player’s treasury counts in choosing the target, but not in the bribe', () => {
    const given = { others: { [PLAYER]: ['quinctius'] }, treasuries: { [PLAYER]: 3 }, senators: wealthy };
    expect(bribesOf(courting(given))).toEqual([4]);
    expect(targetOf(courting({ ...given, others: { ...given.others, [POPULISTS]: ['papirius'] } }))).toBe('papirius');
  });

  test.each([
    [3, [4, -3, 3]],
    [10, [4, -10, 8]],
  ])('4.04.2: a counter-bribe of %i is answered while 7 is in reach', (talents, bribes) => {
    const table = courting({ others: { [PLAYER]: ['quinctius'] }, treasuries: { [PLAYER]: 20 }, senators: wealthy });
    expect(bribesOf(table.answer('counter-bribe', { talents }))).toEqual(bribes);
  });

  test('4.04.2: and not beyond', () => {
    const table = courting({
      others: { [PLAYER]: ['quinctius'] },
      treasuries: { [PLAYER]: 20 },
      senators: wealthy,
      dice: [3, 3, 1],
    });
    expect(bribesOf(table.answer('counter-bribe', { talents: 11 }))).toEqual([4, -11]);
  });
});

describe('a Neutral’s defence', () => {
  const assailed = (treasuries, bribe = 9) =>
    courting({
      seat: PLAYER,
      others: { [POPULISTS]: ['papirius'] },
      senators: { cornelius: { influence: 10, talents: 20 } },
      treasuries,
    }).answer('persuade', { attempt: true, persuader: 'cornelius', bribe, target: 'papirius', card: null });

  test.each([
    [5, [9, -5], 'defends'],
    [4, [9], 'cannot-defend'],
  ])('4.04.21: worked case 4, with %i talents', (talents, bribes, line) => {
    const table = assailed({ [POPULISTS]: talents });
    expect([bribesOf(table), linesOf(table)]).toEqual([bribes, [line]]);
  });

  test('4.04.21: it pays nothing against a base of 4, or for another faction’s senator', () => {
    expect(bribesOf(assailed({ [POPULISTS]: 20 }, 4))).toEqual([4]);
    expect(bribesOf(assailed({ [CONSERVATIVES]: 20 }))).toEqual([9]);
  });

  test('4.04.21: it tests each round afresh, and all the money stays with the target', () => {
    const table = assailed({ [POPULISTS]: 8 })
      .answer('raise-bribe', { talents: 2 })
      .answer('raise-bribe', { talents: 2 });
    table.roll(6, 6).answer('raise-bribe', { talents: 0 });
    expect(bribesOf(table)).toEqual([9, -5, 2, -2, 2]);
    expect([table.senator('papirius').talents, treasuryOf(table, POPULISTS)]).toEqual([20, 1]);
  });
});

describe('Blackmail and Seduction', () => {
  const armed = (hand, julius) =>
    courting({
      others: { [POPULISTS]: ['papirius'] },
      treasuries: { [POPULISTS]: 30 },
      hands: { [IMPERIALS]: hand },
      senators: { julius },
      stops: { [PLAYER]: [] },
      dice: [1, 1, 1, 1, 1, 1, 2, 1],
    });

  test('4.07.7: it uses Blackmail first, and reckons on no defence', () => {
    const table = armed(['seduction', 'blackmail'], { influence: 15, talents: 9 });
    expect(figuresOf(table, 'persuasion-card')).toEqual({ base: 5, score: 9, cost: 4 });
    expect([handOf(table, IMPERIALS), bribesOf(table)]).toEqual([['seduction'], [4]]);
  });

  test.each([
    [12, []],
    [11, ['seduction']],
  ])('4.07.7: it needs a score of 2, so at %i Influence it keeps %j', (influence, kept) => {
    expect(handOf(armed(['seduction'], { influence, talents: 1 }), IMPERIALS)).toEqual(kept);
  });

  test('4.07.7: a persuader who will not stoop to it does not use it', () => {
    const table = armed(['seduction'], { influence: 13, talents: 1, abilities: ['pure'] });
    expect([handOf(table, IMPERIALS), linesOf(table)[0]]).toEqual([['seduction'], 'persuasion']);
  });
});
