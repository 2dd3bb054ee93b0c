import { expect, test } from 'vitest';
import { misses } from '../../position.ts';
import {
  afterConsuls,
  asks,
  attempt,
  call,
  captives,
  charge,
  choices,
  declare,
  figures,
  landBill,
  levy,
  move,
  opening,
  otherBusiness,
  passAll,
  prosecutions,
  split,
  voteThrough,
} from './sitting.ts';

const STANDARD = { options: { assassination: 'standard' } };
const standard = (given) => otherBusiness({ ...STANDARD, ...given });
const dead = (table) => table.told('died').map(({ senator }) => senator);
const ATTEMPT = { assassin: 'claudius', target: 'fabius' };
const copies = (count, card) => Array.from({ length: count }, () => card);

test('1.09.7: both men are in Rome, and the target is of another faction', () => {
  const table = otherBusiness({ forum: ['junius'], senators: captives('manlius') });
  expect(choices(table, 1, 'assassinate', 'assassin')).toEqual(['julius', 'claudius']);
  expect(choices(table, 0, 'assassinate', 'target')).toEqual(['julius', 'claudius', 'fulvius', 'furius', 'aurelius']);
});

test('1.09.7, 1.09.71: a faction makes one attempt a turn and suffers one, hit or miss', () => {
  const table = attempt(otherBusiness(), 'claudius', 'fabius', 1, 6);
  expect(table.decision(1, 'assassinate')).toBeUndefined();
  expect(choices(table, 2, 'assassinate', 'target')).toEqual(['julius', 'claudius', 'manlius']);
});

test('1.09.71, 1.09.73: nothing else is played inside an attempt, and the defender sees the dice first', () => {
  const table = move(otherBusiness({ hands: { 0: ['secret-bodyguard'], 2: ['tribune', 'secret-bodyguard'] } }), levy());
  table.roll(5, 4).act(1, 'assassinate', { ...ATTEMPT, cards: 0 });
  expect(table.view(0).steps.at(-1).blow).toEqual([5, 4]);
  expect(['veto', 'tribune', 'assassinate', 'play-bodyguards'].filter((type) => table.decision(2, type))).toEqual([]);
  expect(() => table.answer('play-bodyguards', { cards: 2 })).toThrow();
});

test.each([
  [0, 0, 0, [5, 4], ['fabius']],
  [0, 0, 0, [6, 3], ['fabius', 'claudius']],
  [0, 0, 1, [5, 4], ['claudius']],
  [1, 0, 0, [6, 3], ['fabius']],
  [0, 1, 0, [6, 5, 4], ['fabius', 'claudius']],
  [1, 1, 0, [4, 4, 4], []],
  [2, 2, 0, [4, 4, 3], ['claudius']],
])(
  'assassin, secret-bodyguard: with two dice, %i and %i cards, %i omens and %j kill %j',
  (assassins, guards, omens, dice, victims) => {
    const table = otherBusiness({
      factions: [
        ['cornelius', 'fabius', 'valerius'],
        ['julius', 'claudius', 'manlius'],
        ['fulvius', 'furius', 'aurelius', 'junius'],
      ],
      hands: { 0: ['tribune', ...copies(guards, 'secret-bodyguard')], 1: copies(assassins, 'assassin') },
      events: { 'evil-omens': omens },
      dice,
    });
    table.act(1, 'assassinate', { ...ATTEMPT, cards: assassins }).answer('play-bodyguards', { cards: guards });
    expect(dead(table)).toEqual(victims);
    expect(table.unrolled).toEqual([]);
    expect(table.board.discards).toEqual([...copies(assassins, 'assassin'), ...copies(guards, 'secret-bodyguard')]);
  },
);

test.each([
  ['assassinator', 'claudius', [4, 3], ['fabius']],
  ['lucky', 'fabius', [5, 4], ['claudius']],
])('%s: it moves both dice', (ability, holder, dice, victims) => {
  const table = otherBusiness({ senators: { [holder]: { abilities: [ability] } } });
  expect(dead(attempt(table, 'claudius', 'fabius', ...dice))).toEqual(victims);
});

test('open-bodyguard: with two dice it takes 2 from each, and rolls once more', () => {
  const table = attempt(
    otherBusiness({ senators: { fabius: { openBodyguard: true } } }),
    'claudius',
    'fabius',
    6,
    6,
    5,
  );
  expect(dead(table)).toEqual(['claudius']);
  expect(table.senator('fabius').openBodyguard).toBe(true);
});

test('1.09.74: with two dice the whole faction pays, in Rome or not, and nobody is tried', () => {
  const table = otherBusiness({
    senators: { julius: { influence: 12, popularity: -9 } },
    provinces: [{ id: 'sicilia', governor: 'manlius' }],
  });
  attempt(table, 'claudius', 'fabius', 1, 1);
  expect(figures(table, 'influence', 'julius', 'manlius')).toEqual([7, 0]);
  expect(figures(table, 'popularity', 'julius', 'manlius')).toEqual([-9, -1]);
  expect(table.senator('claudius#2')).toMatchObject({ influence: 4, popularity: 0 });
  expect(table.asked).toEqual(asks(0, 'propose'));
});

test('1.05.3: with two dice a caught leader has an heir, who pays with the rest', () => {
  const table = attempt(otherBusiness(), 'julius', 'fabius', 1, 1);
  expect(table.senator('julius#2')).toMatchObject({ leader: true, influence: 0, popularity: -1 });
});

test('1.09.623: with two dice an attempt on a Land Bill’s sponsor is fined like any other', () => {
  const table = attempt(move(otherBusiness(), landBill(1)), 'claudius', 'fabius', 1, 1);
  expect(figures(table, 'influence', 'julius', 'manlius')).toEqual([0, 0]);
});

test.each([
  ['ides', '22a', [1, 1]],
  ['standard', 'fulvius', [1]],
])(
  '1.05.4: under the %s rule a faction whose last senator is caught is out, before Rome is repopulated',
  (assassination, last, dice) => {
    const table = otherBusiness({
      factions: [['cornelius', 'fabius'], ['julius'], [last]],
      options: { assassination },
    });
    attempt(call(move(table, levy()), 2, 0, 1), last, 'fabius', ...dice);
    expect(table.board.out).toEqual([2]);
    expect(declare(table, 'yes', 'yes').told('counted')).toMatchObject([{ passed: true }]);
  },
);

const AWAY = {
  provinces: [{ id: 'sicilia', governor: 'julius' }],
  senators: { julius: { office: null, influence: 12 } },
};

test.each([
  [2, ['claudius'], 7],
  [3, [], 12],
  [4, [], 12],
  [5, ['fabius'], 12],
])(
  '1.09.72, 1.09.74: one die of %i kills %j, and a leader abroad is left with %i Influence',
  (die, victims, influence) => {
    const table = attempt(standard(AWAY), 'claudius', 'fabius', die);
    expect(dead(table)).toEqual(victims);
    expect(table.senator('julius').influence).toBe(influence);
    expect(table.told('tabled')).toEqual([]);
  },
);

test('open-bodyguard, secret-bodyguard, assassin: two guards save him, and the second catches the assassin', () => {
  const table = standard({
    senators: { fabius: { openBodyguard: true } },
    hands: { 0: ['secret-bodyguard'], 1: ['assassin'] },
  });
  table
    .roll(6, 5, 4)
    .act(1, 'assassinate', { ...ATTEMPT, cards: 1 })
    .answer('play-bodyguards', { cards: 1 });
  expect(table.told('assassination-ended')).toMatchObject([{ killed: false, caught: true, extraDice: [5, 4] }]);
});

test('open-bodyguard: it is discarded with the man that it failed', () => {
  const table = standard({ senators: { fabius: { openBodyguard: true } }, hands: { 1: ['assassin'] } });
  table.roll(6, 6).act(1, 'assassinate', { ...ATTEMPT, cards: 1 });
  expect(table.board.discards).toEqual(['assassin', 'open-bodyguard']);
});

test('1.09.73, 1.09.74: killed and caught, with the leader’s trial and the hunt for accomplices', () => {
  const table = standard({
    factions: [
      ['cornelius', 'fabius', 'valerius'],
      ['julius', 'claudius', 'manlius', 'aelius'],
      ['fulvius', 'furius', 'aurelius', 'junius', 'papirius'],
    ],
    senators: { fabius: { popularity: 3 }, julius: { influence: 12, popularity: 9 }, manlius: { oratory: 1 } },
    hands: { 0: ['secret-bodyguard', 'secret-bodyguard'], 1: ['assassin'] },
  });
  table
    .roll(6, 4, 3)
    .act(1, 'assassinate', { ...ATTEMPT, cards: 1 })
    .answer('play-bodyguards', { cards: 2 });
  declare(call(table.roll(4, 4, 6, 1, misses(1))), 'abstain', 'no', split(['fulvius', 'furius', 'junius', 'papirius']));
  expect(table.told('counted')).toMatchObject([{ yes: 17, no: 15, passed: true }]);
  expect(dead(table)).toEqual(['fabius', 'claudius', 'julius', 'manlius']);
  expect(table.board.curia).toEqual(['fabius', 'claudius', 'julius', 'manlius']);
  expect(table.senator('aelius').leader).toBe(false);
});

test('1.09.623: an attempt on one faction’s two sponsors costs only the assassin', () => {
  const table = attempt(call(move(standard(), landBill(1))), 'claudius', 'fabius', 1);
  expect(dead(table)).toEqual(['claudius']);
  expect(table.senator('julius').influence).toBe(4);
  expect(table.asked).toEqual(asks(0, 'vote'));
  expect(choices(table, 2, 'assassinate', 'target')).toEqual(['julius', 'manlius']);
});

test('1.09.623: a leader caught so has an heir', () => {
  expect(attempt(move(standard(), landBill(1)), 'julius', 'valerius', 1).senator('julius#2').leader).toBe(true);
});

test.each([
  ['the sponsors are of two factions', landBill(1, 'fabius', 'furius'), 'fabius'],
  ['the target is no sponsor', landBill(1), 'cornelius'],
])('1.09.623: there is no exception when %s', (_, bill, target) => {
  const table = attempt(move(standard(), bill), 'claudius', target, 1);
  expect(table.told('tabled').at(-1).business.kind).toBe('special-prosecution');
});

test('1.09.74: a leader caught in the act has no trial and no heir, and only accomplices in Rome die', () => {
  const table = standard({
    senators: { fabius: { popularity: 3 } },
    provinces: [{ id: 'sicilia', governor: 'manlius' }],
  });
  attempt(table, 'julius', 'fabius', 1, 5, 6, 7);
  expect(table.told('died')).toMatchObject([{ senator: 'julius', heir: null }, { senator: 'claudius' }]);
  expect(table.told('tabled')).toEqual([]);
});

test('1.09.74: a faction with no leader has nobody to charge', () => {
  const table = attempt(standard({ senators: { julius: { leader: false } } }), 'claudius', 'fabius', 1);
  expect(table.told('influence-changed')).toEqual([]);
  expect(table.asked).toEqual(asks(0, 'propose'));
});

const CENSOR = { senators: { fulvius: { office: 'censor' } } };
const caught = (table) => passAll(attempt(table, 'claudius', 'fabius', 1));

test('1.09.74: the trial freezes the floor, cannot be vetoed, and costs the Censor nothing when it fails', () => {
  const table = caught(declare(call(move(standard({ ...CENSOR, hands: { 1: ['tribune'] } }), levy())), 'yes'));
  expect(table.asked).toEqual(asks(2, 'call-factions'));
  expect(table.decision(1, 'veto')).toBeUndefined();
  declare(voteThrough(table.roll(3, 4), 'no', 'no', 'yes'), 'abstain', 'abstain');
  expect(table.told('counted')).toMatchObject([{ passed: false }, { yes: 7, passed: true }]);
});

test.each([
  ['the chair, with no Censor', () => opening(STANDARD), 0],
  ['the Censor, even at his own trial', () => standard({ senators: { julius: { office: 'censor' } } }), 1],
])('1.09.74: the factions are called by %s', (_, table, seat) => {
  expect(caught(table()).asked).toEqual(asks(seat, 'call-factions'));
});

test('1.09.74: the trial uses none of the Censor’s allowance', () => {
  const table = caught(prosecutions({ ...STANDARD, senators: { valerius: { major: true } } }));
  voteThrough(table.roll(3, 4), 'no', 'no', 'no');
  expect(move(table, charge('valerius', 'major')).told('tabled').at(-1).business).toMatchObject({ major: true });
});

test('1.09.74: an unpopular victim helps the appeal, and the mob then threatens only the Censor', () => {
  const table = caught(standard({ senators: { ...CENSOR.senators, fabius: { popularity: -3 } } }));
  call(table.roll(5, 5, 7, 1), 1);
  expect(dead(table)).toEqual(['claudius', 'fulvius']);
});

test('1.09.74: a Censor whom the people free is safe from them', () => {
  const table = call(caught(standard({ senators: { julius: { office: 'censor' } } })).roll(6, 6), 1);
  expect(table.told('appealed')).toMatchObject([{ verdict: 'freed' }]);
  expect(table.told('chits-drawn')).toEqual([]);
});

test('1.09.74, 1.05.4: the mob kills a leader with no heir, and a faction that its chits finish is out', () => {
  const table = caught(standard({ senators: { fabius: { popularity: 1 } }, events: { 'evil-omens': 1 } }));
  call(table.roll(2, 2, 6), 1);
  expect(dead(table)).toEqual(['claudius', 'julius', 'manlius']);
  expect(table.board.out).toEqual([1]);
});

test('1.09.74: if the Censor dies, the chair finishes the trial', () => {
  const table = attempt(caught(standard(CENSOR)), 'valerius', 'fulvius', 6);
  expect(passAll(table).asked).toEqual(asks(0, 'call-factions'));
});

test('1.09.74: if the accused is murdered, the trial ends with no hunt for accomplices', () => {
  const table = attempt(caught(standard({ senators: { fabius: { popularity: 3 } } })), 'furius', 'julius', 6);
  expect(table.told('lapsed')).toHaveLength(1);
  expect(table.told('chits-drawn')).toEqual([]);
});

test('1.09.74, 1.09.8: a second trial waits for the first, and Rome is repopulated after both', () => {
  const table = attempt(caught(afterConsuls(STANDARD)), 'furius', 'manlius', 1);
  voteThrough(table.roll(3, 4), 'no', 'no', 'no');
  expect(table.told('senator-joined')).toEqual([]);
  voteThrough(table.roll(3, 4), 'no', 'no', 'no');
  expect(table.told('counted').map(({ business }) => business.accused)).toEqual(['julius', 'fulvius']);
  expect(table.told('senator-joined')).toHaveLength(1);
});
