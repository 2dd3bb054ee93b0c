import { expect, test } from 'vitest';
import { chanceToAffordGraft, chanceToSilence } from '../../../../src/games/republic/phases/senate/violence.ts';
import { misses } from '../../position.ts';
import {
  asks,
  CARD,
  carry,
  choices,
  dispatch,
  landBill,
  levy,
  move,
  offered,
  otherBusiness,
  passAll,
  voteThrough,
} from './sitting.ts';

const VETO = { with: 'tribune' };
const GRAFT = { with: 'graft', senator: 'fabius' };
const MURDER = { with: 'murder-of-a-tribune', senator: 'fabius' };
const MOB = { with: 'mob-incited-to-violence', senator: 'furius' };
const armed = (cards, given) =>
  otherBusiness({
    senators: { fabius: { talents: 4 } },
    ...given,
    hands: { 0: cards, 1: ['tribune'], ...given?.hands },
  });
/** The second faction has just vetoed a levy. */
const vetoed = (cards, given) => move(armed(cards, given), levy()).act(1, 'veto', VETO);
const stood = (table) => passAll(table).told('vetoed').length === 1;

test.each([
  [true, 0, false],
  [false, 4, true],
])('graft: having seen the price he pays (%s), and is left with %i talents', (pay, talents, stands) => {
  const table = vetoed(['graft']).roll(4).act(0, 'graft', GRAFT).answer('pay-graft', { pay });
  expect(stood(table)).toBe(stands);
  expect(table.senator('fabius').talents).toBe(talents);
  expect(table.board.discards).toEqual(['tribune', 'graft']);
});

test('graft: a price beyond his own purse leaves the Tribune standing', () => {
  expect(
    stood(
      vetoed(['graft'], { treasuries: { 0: 20 } })
        .roll(5)
        .act(0, 'graft', GRAFT),
    ),
  ).toBe(true);
});

test.each([0, 1, 2])('the odds of graft and of murder are those of the six faces, with %i Evil Omens', (omens) => {
  const table = () => vetoed(['graft', 'murder-of-a-tribune'], { events: { 'evil-omens': omens } });
  const share = (happens) => [1, 2, 3, 4, 5, 6].filter(happens).length / 6;
  const bought = (face) => {
    const priced = table().roll(face).act(0, 'graft', GRAFT);
    return priced.asked.some(({ type }) => type === 'pay-graft');
  };
  expect(chanceToAffordGraft(table().board, table().senator('fabius'))).toBe(share(bought));
  expect(chanceToSilence(table().board)).toBe(
    share((face) => !stood(table().roll(face).act(0, 'murder-tribune', MURDER))),
  );
});

test('graft, evil-omens: the price stops at nothing', () => {
  const table = vetoed(['graft'], { events: { 'evil-omens': 2 } })
    .roll(1)
    .act(0, 'graft', GRAFT)
    .answer('pay-graft', { pay: true });
  expect(stood(table)).toBe(false);
  expect(table.senator('fabius').talents).toBe(4);
});

test.each([
  [4, 0, -4, false],
  [5, 0, -5, true],
  [4, 1, -3, true],
  [1, 2, 0, false],
])('murder-of-a-tribune: a %i under %i Evil Omens leaves his Popularity at %i', (die, omens, popularity, stands) => {
  const table = vetoed(['murder-of-a-tribune'], { events: { 'evil-omens': omens } })
    .roll(die)
    .act(0, 'murder-tribune', MURDER);
  expect(stood(table)).toBe(stands);
  expect(table.senator('fabius').popularity).toBe(popularity);
});

test('murder-of-a-tribune: a failure can be followed by another attempt, and a success by none', () => {
  const table = vetoed(['murder-of-a-tribune', 'murder-of-a-tribune', 'graft']).roll(1, 2);
  table.act(0, 'murder-tribune', MURDER).act(0, 'murder-tribune', MURDER);
  expect(table.decision(0, 'graft')).toBeUndefined();
  expect(table.asked).toEqual(asks(0, 'call-factions'));
});

test('graft: it takes a senator in Rome, and another faction’s Tribune', () => {
  const table = vetoed(['graft'], {
    hands: { 1: ['tribune', 'graft'] },
    provinces: [{ id: 'sicilia', governor: 'fabius' }],
  });
  expect(choices(table, 0, 'graft', 'senator', GRAFT)).toEqual(['cornelius', 'valerius']);
  expect(table.decision(1, 'graft')).toBeUndefined();
});

const cancel = (table) => passAll(table.roll(2).act(0, 'murder-tribune', MURDER));

test('1.09.152: after a cancelled veto the vote goes on, and another Tribune can veto it', () => {
  const table = cancel(vetoed(['murder-of-a-tribune'], { hands: { 1: ['tribune', 'tribune'] } }));
  expect(table.asked).toEqual(asks(0, 'call-factions'));
  expect(stood(table.act(1, 'veto', VETO))).toBe(true);
});

test('1.09.151: a cancelled motion was never tabled, though a statesman’s power was spent on it', () => {
  const factions = [['cornelius', 'fabius', 'valerius'], ['julius', '25a', 'manlius'], ['fulvius']];
  const table = armed(['murder-of-a-tribune'], { factions, hands: { 1: [] } }).act(1, 'tribune', {
    with: '25a/free-land-bill',
    suspend: false,
  });
  cancel(table.answer('propose', landBill(2, 'julius', 'manlius')));
  expect(offered(table, 'bill', { business: 'land-bill' })).toEqual([1, 2, 3]);
  expect(table.decision(1, 'tribune')).toBeUndefined();
});

test('1.09.642: a frozen vote resumes when the motion that froze it is cancelled', () => {
  const table = armed(['murder-of-a-tribune'], {
    wars: ['gallic-1'],
    reserve: { legions: 6 },
    senators: { julius: { office: null } },
  });
  move(table, dispatch('cornelius', 'gallic-1', { legions: 6 })).act(1, 'tribune', { with: 'tribune', suspend: true });
  voteThrough(cancel(table.answer('propose', levy())), 'yes', 'yes', 'yes');
  expect(table.told('counted')).toMatchObject([{ business: { kind: 'troops' } }]);
});

test('1.09.6: the Senate is adjourned again when the motion that reopened it is cancelled', () => {
  const table = armed(['murder-of-a-tribune']).answer('propose', { business: 'adjourn' }).act(1, 'tribune', CARD);
  expect(cancel(table.answer('propose', levy())).halted).toBe(true);
});

test('1.09.15: a bare claim cannot be attacked until its motion is stated', () => {
  const table = move(armed(['graft']), levy()).act(1, 'tribune', CARD);
  expect(table.decision(0, 'graft')).toBeUndefined();
  expect(voteThrough(table, 'yes', 'yes', 'yes').answer('propose', levy(2)).decision(0, 'graft')).toBeDefined();
});

const MOB_HAND = { hands: { 2: ['mob-incited-to-violence'] } };

test.each([
  [2, false],
  [3, true],
])(
  'mob-incited-to-violence: after a murder roll of %i, a third faction draws a die and its Oratory in chits',
  (die, stands) => {
    const table = vetoed(['murder-of-a-tribune'], {
      ...MOB_HAND,
      provinces: [{ id: 'sicilia', governor: 'valerius' }],
    });
    table.roll(die).act(0, 'murder-tribune', MURDER).answer('pass');
    table.roll(1, 1, 3, 4, 9).act(2, 'incite-mob', MOB);
    expect(table.told('chits-drawn')).toMatchObject([{ chits: [1, 3, 4, 9] }]);
    expect(table.told('died')).toMatchObject([{ senator: 'cornelius', heir: 'cornelius#2' }]);
    expect(stood(table)).toBe(stands);
    expect(table.board.senate).toMatchObject({ attackers: [], attacked: [] });
  },
);

test('mob-incited-to-violence: it answers a Graft too, but not its holder’s own', () => {
  const table = vetoed(['graft', 'mob-incited-to-violence'], MOB_HAND).roll(6).act(0, 'graft', GRAFT).answer('pass');
  expect(table.decision(0, 'incite-mob')).toBeUndefined();
  expect(table.decision(2, 'incite-mob')).toBeDefined();
});

test('mob-incited-to-violence, 1.09.721: a Tribune’s motion lapses if the mob has killed its nominee', () => {
  const table = armed(['graft'], { ...MOB_HAND, concessions: { mining: null } }).act(1, 'tribune', CARD);
  table.answer('propose', { business: 'concessions', concession: 'mining', nominee: 'fabius', more: false });
  table.roll(6).act(0, 'graft', GRAFT).answer('pass');
  passAll(table.roll(1, 2, misses(3)).act(2, 'incite-mob', MOB));
  expect(table.told('lapsed')).toHaveLength(1);
  expect(carry(table, levy()).board.reserve.legions).toBe(1);
});
