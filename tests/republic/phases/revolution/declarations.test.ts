import { expect, test } from 'vitest';
import { force, forceOf, ledBy, warOf } from '../combat/field.ts';
import { declarations, declare, offered, testLegions } from './rising.ts';

const courses = (table, seat = 0) => table.decision(seat, 'victor-returns').fields[0].options[0].fields[0];
const layDown = (table, victor) => table.answer('victor-returns', { victor, course: 'lay-down' });
const DICTATOR = { cornelius: { office: 'dictator' } };

test('1.11.3: a victor who gives up his command comes home in office, with his Master of Horse', () => {
  const victors = [{ legions: 3, fleets: 2, masterOfHorse: 'julius' }];
  const table = layDown(declarations({ victors, senators: DICTATOR }), 'cornelius');
  expect(table.senator('cornelius')).toMatchObject({ place: 'rome', office: 'dictator' });
  expect(table.senator('julius')).toMatchObject({ place: 'rome', office: 'master-of-horse' });
  expect(table.board).toMatchObject({ reserve: force(3, 2), commands: [] });
});

test('1.11.3: victors declare from the highest in rank, as if all were in Rome, and a Proconsul’s post ends', () => {
  const table = declarations({
    victors: [{ legions: 1 }, { commander: 'julius', legions: 1 }, { commander: 'fulvius', legions: 1 }],
    senators: { julius: { office: 'dictator' }, fabius: { office: 'rome-consul' } },
  }).skipTo();
  expect(table.told('came-home').map(({ senator }) => senator)).toEqual(['julius', 'fulvius', 'cornelius']);
  expect(table.senator('fulvius').office).toBeNull();
});

test('1.11.3: an owner picks the order of his victors', () => {
  const table = declarations({ victors: [{ legions: 1 }, { commander: 'fabius', legions: 1 }] });
  expect(layDown(table, 'fabius').board.commands).toMatchObject([{ commander: 'cornelius' }]);
});

test.each([
  ['1.11.3', 'an earlier rebel lives', { revolt: { primary: 'julius', legions: 1 } }],
  ['1.09.823', 'he is Consul for Life', { board: { consulForLife: { senator: 'cornelius', contenders: [] } } }],
])('%s: a victor has no choice but to come home if %s', (_, __, given) => {
  expect(declarations({ victors: [{ legions: 5 }], ...given }).senator('cornelius').place).toBe('rome');
});

test('1.11.31: his own veteran follows unasked, and each other legion rolls with its bribe', () => {
  const table = declarations({
    victors: [{ legions: 5, veterans: [1], fleets: 2 }],
    allegiances: { 1: 'cornelius' },
    senators: { cornelius: { talents: 3 } },
  });
  testLegions(table, 'cornelius', [4, 3, 5, 2, 6], { legions: 2 }).answer('declare-revolt', { revolt: true });
  expect(table.told('revolt-declared')).toMatchObject([{ claim: 9 }]);
  expect(forceOf(table, 'cornelius')).toEqual(force(3, 0, [1]));
  expect(table.board.reserve).toEqual(force(2, 2));
  expect(table.senator('cornelius').talents).toBe(1);
});

test('1.11.31: the veterans of another senator, or of nobody, must roll', () => {
  const table = declarations({
    victors: [{ veterans: [1, 2] }],
    allegiances: { 1: 'fabius' },
    senators: { cornelius: { talents: 1 } },
  });
  expect(testLegions(table, 'cornelius', [4, 4], { veterans: [2] }).board.reserve).toEqual(force(0, 0, [1]));
});

test.each([
  ['early', 0, 5],
  ['middle', 0, 4],
  ['late', 0, 3],
  ['late', 1, 4],
])('1.11.31: in the %s era with omens at %i a legion follows on %i, or one less if bribed', (era, omens, needed) => {
  const given = { board: { era }, events: { 'evil-omens': omens }, senators: { cornelius: { talents: 2 } } };
  const table = declarations({ victors: [{ legions: 4 }], ...given });
  testLegions(table, 'cornelius', [needed - 1, needed - 2, needed, needed - 1], { legions: 2 });
  expect(table.told('legions-tested')).toMatchObject([{ followed: force(2), refused: force(2) }]);
});

test('1.11.31: backing out costs nothing but the bribes', () => {
  const table = declarations({ victors: [{ legions: 4 }], senators: { cornelius: { talents: 4 } } });
  testLegions(table, 'cornelius', [4, 1, 1, 1], { legions: 4 }).answer('declare-revolt', { revolt: false });
  expect(table.senator('cornelius')).toMatchObject({ place: 'rome', office: 'field-consul', talents: 0, influence: 5 });
  expect(table.board).toMatchObject({ reserve: force(4), revolt: null });
});

const SWORN = { reserve: { veterans: [1, 2, 3] }, allegiances: { 1: 'cornelius', 2: 'cornelius', 3: 'cornelius' } };

test.each([
  ['whose one legion refuses', { legions: 1 }, [1]],
  ['with no legion to test', { fleets: 2 }, []],
])('1.11.3, 1.11.34: a victor %s may still declare, and his veterans join him', (_, army, dice) => {
  const table = testLegions(declarations({ victors: [army], ...SWORN }), 'cornelius', dice);
  table.answer('declare-revolt', { revolt: true }).skipTo();
  expect(table.board.revolt).toMatchObject({ primary: 'cornelius', army: force(0, 0, [1, 2, 3]) });
  expect(table.board.reserve).toEqual(force(army.legions ?? 0, army.fleets ?? 0));
});

test.each([
  [1, 'cornelius'],
  [6, 'julius'],
])('1.11.3: against a claim of 0, a rival whose one legion rolls %i leaves the revolt to %s', (die, primary) => {
  const table = declarations({ victors: [{ legions: 1 }, { commander: 'julius', legions: 1 }] });
  testLegions(table, 'cornelius', [1]).answer('declare-revolt', { revolt: true });
  testLegions(table, 'julius', [die]);
  if (table.decision(1, 'declare-revolt')) table.answer('declare-revolt', { revolt: true });
  expect(table.skipTo().board.revolt.primary).toBe(primary);
});

test('2.03.2: where governors can revolt too, a victor with no follower may still declare', () => {
  const options = { advanced: ['provincial-wars', 'rebel-governors'] };
  const table = testLegions(declarations({ victors: [{ legions: 1 }], options, ...SWORN }), 'cornelius', [1]);
  table.answer('declare-rising', { primary: 'cornelius', governors: [], veterans: true, fleets: 0 }).skipTo();
  expect(table.board.revolt.army).toEqual(force(0, 0, [1, 2, 3]));
});

test('1.11.31: bribes cannot come from the Faction Treasury', () => {
  const victors = [{ legions: 2, veterans: [1] }];
  const table = declarations({ victors, senators: { cornelius: { talents: 2 } }, treasuries: { 0: 20 } });
  expect(() => testLegions(table, 'cornelius', [], { legions: 2, veterans: [1] })).toThrow(/only 2 talents/);
});

function borrowing(masterOfHorse) {
  const senators = { ...DICTATOR, [masterOfHorse]: { talents: 3 } };
  const table = declarations({ victors: [{ legions: 2, masterOfHorse }], senators });
  return testLegions(table, 'cornelius', [4, 4], { legions: 2, borrowed: 2 });
}

test('1.11.31: a Master of Horse pays bribes if his owner agrees', () => {
  expect(borrowing('julius').act(1, 'consent', { agree: true }).senator('julius').talents).toBe(1);
  expect(borrowing('fabius').senator('fabius').talents).toBe(1);
});

test('1.11.31: after a refusal the victor chooses again, without that money', () => {
  const table = borrowing('julius').act(1, 'consent', { agree: false });
  expect(table.unrolled).toEqual([4, 4]);
  expect(() => testLegions(table, 'cornelius', [], { legions: 2, borrowed: 2 })).toThrow(/legions/);
  expect(offered(courses(table))).toEqual(['lay-down', 'test']);
});

/** Cornelius has declared with a claim of 9, and the rival has tested his legions. */
function rivalry(commander, legions, military) {
  const victors = [{ legions: 5 }, { commander, legions }];
  const table = declare(declarations({ victors, senators: { [commander]: { military } } }), 'cornelius', 5);
  return testLegions(table, commander, Array(legions).fill(6));
}

test.each([
  ['julius', 4, 5],
  ['julius', 6, 3],
  ['fabius', 6, 3],
])('1.11.3: %s with %i followers and Military %i does not beat a claim of 9', (rival, legions, military) => {
  const table = rivalry(rival, legions, military).skipTo();
  expect(table.board.revolt.primary).toBe('cornelius');
  expect(table.senator(rival)).toMatchObject({ place: 'rome', rebel: false });
});

test('1.11.3: a stronger claim displaces the first, whose maker goes home unpunished', () => {
  const table = rivalry('julius', 7, 3).answer('declare-revolt', { revolt: true }).skipTo();
  expect(table.board).toMatchObject({ revolt: { primary: 'julius', army: force(7) }, reserve: force(5) });
  expect(table.senator('cornelius')).toMatchObject({ place: 'rome', office: 'field-consul', rebel: false });
});

test('1.13.3: a claim counts Pompey at 2, and neither a Master of Horse nor veterans elsewhere', () => {
  const table = declarations({
    factions: [['cornelius', '30a'], ...ledBy('30a').factions.slice(1)],
    victors: [{ commander: '30a', masterOfHorse: 'manlius', legions: 5 }],
    reserve: { veterans: [1] },
    allegiances: { 1: '30a' },
  });
  expect(declare(table, '30a', 5).told('revolt-declared')).toMatchObject([{ claim: 7 }]);
});

const manilian = (wars, victor, given) =>
  declarations({ laws: ['manilian-law'], wars, victors: [{ legions: 4, ...victor }], ...given });

test('manilian-law: a victor moves on as Proconsul, wakes the war and does not fight yet', () => {
  const war = { id: 'syrian', status: 'inactive' };
  const table = manilian([war], { fleets: 2, masterOfHorse: 'julius' }, { senators: DICTATOR });
  table.answer('victor-returns', { victor: 'cornelius', course: 'march', war: 'syrian' });
  expect(table.senator('cornelius')).toMatchObject({ office: 'proconsul', priorConsul: true, place: 'army' });
  expect(table.senator('julius').place).toBe('rome');
  expect(table.board.commands).toMatchObject([{ target: 'syrian', force: force(4, 2), sent: 2 }]);
  expect(warOf(table, 'syrian').status).toBe('active');
  expect(table.halted).toBe(true);
});

test('manilian-law: an unprosecuted war stays so', () => {
  const table = manilian([{ id: 'gallic-1', unprosecuted: true }]);
  table.answer('victor-returns', { victor: 'cornelius', course: 'march', war: 'gallic-1' });
  expect(warOf(table, 'gallic-1').unprosecuted).toBe(true);
});

test.each([
  ['Fleet Support', ['gallic-1', 'syrian'], { fleets: 1 }, ['gallic-1']],
  ['a legion for a land battle', ['gallic-1', 'alexandrine'], { legions: 0, fleets: 2 }, ['alexandrine']],
  ['to take a series in order', ['gallic-1', 'gallic-2'], {}, ['gallic-1']],
  ['a war card', ['gallic-1', 'sicilia'], {}, ['gallic-1']],
])('manilian-law: he needs %s', (_, wars, victor, open) => {
  const march = courses(manilian(wars, victor, { provinces: ['sicilia'] })).options.find(
    ({ value }) => value === 'march',
  );
  expect(offered(march.fields[0])).toEqual(open);
});

test('manilian-law: without it a victor cannot move on', () => {
  expect(offered(courses(manilian(['gallic-1'], {}, { laws: [] })))).toEqual(['lay-down', 'test']);
});

const bequest = () =>
  manilian(
    ['gallic-1'],
    { target: 'pergamene-bequest', legions: 3, fleets: 3 },
    {
      board: { bequests: [{ id: 'pergamene-bequest', stage: 'waiting', consul: null }] },
      goOn: true,
    },
  );

/** Plays on through a blank mortality chit and the Revenue Phase, to a first initiative that draws nothing. */
const bequestPaid = (table) => table.roll(34, 1, 1).skipTo('persuade');

test('pergamene-bequest: its consul declares like a victor, but cannot move on', () => {
  expect(offered(courses(bequest()))).toEqual(['lay-down', 'test']);
});

test('pergamene-bequest: he comes home still Field Consul, and the State has the money next turn', () => {
  const table = bequestPaid(bequest());
  expect(table.senator('cornelius')).toMatchObject({ place: 'rome', office: 'field-consul', influence: 5 });
  expect(table.board.reserve).toEqual(force(3, 3));
  expect(table.told('paid').filter(({ cause }) => cause === 'pergamene-bequest')).toMatchObject([
    { to: 'state', talents: 50 },
  ]);
});

test('pergamene-bequest: a consul who revolts keeps the money, in time for his upkeep', () => {
  const table = bequestPaid(declare(bequest(), 'cornelius', 3));
  expect(table.senator('cornelius').talents).toBe(50 - 6);
  expect(table.board.revolt.army).toEqual(force(3));
});
