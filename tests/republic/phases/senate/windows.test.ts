import { expect, test } from 'vitest';
import {
  asks,
  CARD,
  call,
  carry,
  charge,
  declare,
  dispatch,
  levy,
  move,
  murder,
  otherBusiness,
  passAll,
  prosecutions,
  split,
} from './sitting.ts';

const VETO = { with: 'tribune' };
const ADJOURN = { business: 'adjourn' };

/** Answers by default to the end of a vote, and lists the windows in which the seat was asked to pass. */
function stopsOf(table, seat) {
  const windows = [];
  while (table.told('counted').length === 0) {
    const [{ seat: asked, type }] = table.asked;
    if (type === 'pass' && asked === seat) windows.push(table.view(seat).window);
    table.act(asked, type, type === 'propose' ? levy() : table.decision(asked, type).fallback);
  }
  return windows;
}

test.each([
  [undefined, []],
  [['idle'], ['idle']],
  [['tabled'], ['tabled']],
  [['called'], ['called', 'called']],
])('a seat with the stops %j is asked to pass in %j, besides its own call', (stops, windows) => {
  expect(stopsOf(otherBusiness({ stops: { 2: stops }, hands: { 2: ['tribune'] } }), 2)).toEqual(windows);
});

test('stops can be changed during play, and are kept in the save', () => {
  const table = otherBusiness().act(2, 'set-stops', { stops: ['tabled'] });
  expect(stopsOf(table, 2)).toEqual(['tabled']);
});

test('a raised hand is heard at the next window, and then comes down', () => {
  const table = otherBusiness().act(2, 'raise-hand', { raised: true });
  expect(stopsOf(table, 2)).toEqual(['tabled']);
});

test('a hand raised for the adjournment does not stay up into the next phase', () => {
  const table = otherBusiness().act(2, 'raise-hand', { raised: true }).answer('propose', ADJOURN);
  expect(table.act(2, 'pass').view(2).own.handRaised).toBe(false);
});

test('a held window keeps the chair waiting, and nobody is shown who holds it', () => {
  const held = (seat) => otherBusiness({ stops: { [seat]: ['idle'] } });
  expect(held(1).decision(0, 'propose')).toBeUndefined();
  expect(held(1).view(0)).toEqual(held(2).view(0));
  expect(held(1).view(null)).toMatchObject({ awaited: [], window: 'idle' });
});

test('1.04.8: an act waits unseen for a held window, and competing acts go in seat order from the HRAO', () => {
  const table = otherBusiness({ stops: { 1: ['idle'] }, hands: { 1: ['military-reforms'], 2: ['vatinian-law'] } });
  const before = table.view(0);
  expect(table.act(2, 'play-law', { law: 'vatinian-law' }).view(0)).toEqual(before);
  table.act(1, 'play-law', { law: 'military-reforms' });
  expect(table.board.laws).toMatchObject([{ id: 'military-reforms' }]);
  expect(table.asked).toEqual([...asks(1, 'pass'), ...asks(2, 'pass')]);
});

test('a faction is asked when one of its senators is charged, unless it has dropped that stop', () => {
  const charged = (stops) =>
    prosecutions({ senators: { fabius: { major: true } }, stops }).answer('propose', charge('fabius'));
  expect(charged().asked).toEqual(asks(0, 'pass'));
  expect(charged({ 0: [] }).asked).toEqual(asks(2, 'call-factions'));
});

const MOMENTS = {
  'after a Tribune': ['graft', (table) => move(table, levy()).act(1, 'veto', VETO)],
  'after a Graft': [
    'mob-incited-to-violence',
    (table) =>
      move(table, levy())
        .act(1, 'veto', VETO)
        .roll(6)
        .act(0, 'graft', { with: 'graft', senator: 'fabius' })
        .act(2, 'pass'),
  ],
  'at the adjournment': ['tribune', (table) => table.answer('propose', ADJOURN).act(1, 'pass')],
  'as a target': [
    'secret-bodyguard',
    (table) => table.roll(1, 6).act(0, 'assassinate', { assassin: 'fabius', target: 'furius', cards: 0 }),
  ],
};

test.each(Object.entries(MOMENTS))(
  '%s, a seat is asked whatever its card is, and the others see no difference',
  (_, [card, reach]) => {
    const [armed, bluffing] = [card, 'seduction'].map((held) =>
      reach(otherBusiness({ hands: { 0: ['graft'], 1: ['tribune'], 2: [held] } })),
    );
    expect(bluffing.asked.map(({ seat }) => seat)).toContain(2);
    expect(bluffing.asked).toEqual(armed.asked);
    expect(bluffing.events).toEqual(armed.events);
    for (const seat of [0, 1, null]) expect(bluffing.view(seat)).toEqual(armed.view(seat));
  },
);

test.each([
  ['it holds no card', { hands: { 1: ['tribune'] } }],
  ['no such card has been dealt in this era', { drawPile: Array(30).fill('seduction') }],
  ['every such card has been played', { board: { discards: ['graft', 'murder-of-a-tribune', 'murder-of-a-tribune'] } }],
  ['it has dropped that stop', { stops: { 2: [] } }],
])('a seat is not asked after a Tribune when %s', (_, given) => {
  const table = move(otherBusiness({ hands: { 1: ['tribune'], 2: ['seduction'] }, ...given }), levy()).act(
    1,
    'veto',
    VETO,
  );
  expect(table.asked).toEqual(asks(0, 'propose'));
});

test('a vote entered early is secret until the call, and then is cast without asking', () => {
  const table = move(otherBusiness(), levy());
  const before = table.view(0);
  expect(table.act(1, 'vote', { stance: 'no' }).view(0)).toEqual(before);
  expect(declare(call(table), 'yes').asked).toEqual(asks(2, 'vote'));
  expect(table.told('voted')[1]).toMatchObject({ seat: 1, ballots: [{ stance: 'no' }, {}, {}] });
});

test('an early vote has the id of the call, and is checked as strictly', () => {
  const table = move(otherBusiness(), levy());
  const { id, required } = table.decision(1, 'vote');
  expect(() => table.act(1, 'vote', split(['julius'], ['julius']))).toThrow('both ways');
  expect([required, call(table, 1).decision(1, 'vote')]).toMatchObject([false, { id, required: true }]);
});

test('an early vote can be taken back, and costs neither money nor the veto until it is cast', () => {
  const table = move(otherBusiness({ senators: { julius: { talents: 2 } }, hands: { 1: ['tribune'] } }), levy());
  table.act(1, 'vote', split(['julius'], [], { julius: 2 }));
  expect(table.decision(1, 'veto')).toBeDefined();
  expect(call(table.act(1, 'take-back-vote'), 1).asked).toEqual(asks(1, 'vote'));
  expect(table.senator('julius').talents).toBe(2);
});

test('an early vote dies with its motion', () => {
  const table = move(otherBusiness({ hands: { 2: ['tribune'] } }), levy())
    .act(1, 'vote', { stance: 'yes' })
    .act(2, 'veto', VETO);
  expect(table.view(1).own.earlyVotes).toEqual([]);
  expect(call(move(table, levy(2)), 1).asked).toEqual(asks(1, 'vote'));
});

test('an early vote on a frozen motion is not cast on the one that froze it', () => {
  const table = otherBusiness({
    wars: ['gallic-1'],
    reserve: { legions: 6 },
    senators: { julius: { office: null } },
    hands: { 2: ['tribune'] },
  });
  move(table, dispatch('cornelius', 'gallic-1', { legions: 6 })).act(1, 'vote', { stance: 'no' });
  carry(table.act(2, 'tribune', { ...CARD, suspend: true }), levy());
  declare(call(table), 'abstain', 'abstain');
  expect(table.told('counted')).toMatchObject([
    { yes: 23, no: 0 },
    { yes: 0, no: 8 },
  ]);
});

test('an early split that names a senator who has since died is asked for again', () => {
  const table = move(otherBusiness(), levy()).act(2, 'vote', split(['fulvius'], ['furius']));
  expect(call(murder(table, 'fabius', 'fulvius'), 2).asked).toEqual(asks(2, 'vote'));
});

test('early votes do not outrun a seat that has raised its hand', () => {
  const table = move(otherBusiness(), levy());
  for (const seat of [0, 1, 2]) table.act(seat, 'vote', { stance: 'yes' });
  table.act(1, 'raise-hand', { raised: true }).answer('call-factions', { order: [0, 1, 2] });
  expect(table.told('voted')).toEqual([]);
  expect(passAll(table).told('counted')).toHaveLength(1);
});
