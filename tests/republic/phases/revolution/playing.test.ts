import { expect, test } from 'vitest';
import { position } from '../../position.ts';
import { offered } from './rising.ts';

const playing = (given) => position({ phase: 'revolution', stage: 'play', ...given });
const play = (card, given) => playing({ hands: { 0: [card] }, ...given }).act(0, 'play-card', { card });
const playable = (table, seat = 0) => offered(table.decision(seat, 'play-card').fields[0]).filter(Boolean);
const ids = (table) => table.board.senators.map(({ id }) => id);

test('1.11.1: factions play from the HRAO round, and a new statesman does not change the order', () => {
  const table = playing({
    hands: { 0: ['mining'], 1: ['2a', 'tribune'], 2: ['1a', 'tribune'] },
    factions: [['aurelius'], ['julius'], ['furius']],
  });
  table.act(1, 'play-card', { card: null }).act(2, 'play-card', { card: '1a' }).act(2, 'play-card', { card: null });
  expect(table.asked).toEqual([{ seat: 0, type: 'play-card' }]);
  expect(table.act(0, 'play-card', { card: null }).halted).toBe(true);
});

test('1.07.312: on his family he keeps his own ratings, the better standing and all that it had', () => {
  const table = play('25b', {
    factions: [['sempronius'], ['julius'], ['fulvius']],
    senators: { sempronius: { influence: 7, popularity: -2, talents: 4, knights: 1, military: 3, priorConsul: true } },
  });
  expect(ids(table)).toEqual(['25b', 'julius', 'fulvius']);
  expect(table.senator('25b')).toMatchObject({ military: 1, oratory: 5, influence: 7, popularity: 3 });
  expect(table.senator('25b')).toMatchObject({
    talents: 4,
    knights: 1,
    leader: true,
    priorConsul: true,
    family: 'sempronius',
  });
});

test('1.07.312: a brother who was kept out by the family can follow its statesman, alone', () => {
  const given = { factions: [['sempronius'], ['julius'], ['fulvius']], hands: { 0: ['25b'], 1: ['25a'] } };
  expect(playable(playing(given), 1)).toEqual([]);
  const table = playing({ ...given, senators: { sempronius: { office: 'rome-consul' } } });
  table.act(0, 'play-card', { card: '25b' }).act(1, 'play-card', { card: '25a' });
  expect(table.senator('25a')).toMatchObject({ seat: 1, family: null });
  expect(table.senator('25b').family).toBe('sempronius');
});

test.each([
  ['another faction holds his family', '4a', {}],
  ['it holds his family as a captive', '4a', { senators: { julius: { place: 'captivity', captor: 'gallic-1' } } }],
  ['it holds his family as a rebel', '4a', { revolt: { primary: 'julius', legions: 1 } }],
  ['his own faction has a statesman of his number', '1b', { factions: [['1a'], ['julius'], ['fulvius']] }],
])('1.07.312: he cannot be played if %s', (_, card, given) => {
  const table = playing({ hands: { 0: [card] }, ...given });
  expect(table.decision(0, 'play-card').fields[0].barred).toMatchObject([{ value: card }]);
  expect(() => table.act(0, 'play-card', { card })).toThrow(/family/);
});

test('1.07.312: he brings an unaligned family into the faction', () => {
  const table = play('18a', { forum: ['quinctius'], senators: { quinctius: { talents: 3 } } });
  expect(table.senator('18a')).toMatchObject({ seat: 0, family: 'quinctius', talents: 3, influence: 4 });
  expect(ids(table)).not.toContain('quinctius');
});

test('1.07.312: he carries on an unaligned governor’s term', () => {
  const table = play('18a', { forum: ['quinctius'], provinces: [{ id: 'sicilia', governor: 'quinctius', term: 2 }] });
  expect(table.senator('18a')).toMatchObject({ seat: 0, place: 'province' });
  expect(table.board.provinces).toMatchObject([{ governor: '18a', term: 2 }]);
});

test('1.07.312: with his family in the Curia he enters alone, as printed', () => {
  const table = play('18a', { board: { curia: ['quinctius'] } });
  expect(table.senator('18a')).toMatchObject({ seat: 0, place: 'rome', family: null, military: 5, influence: 4 });
  expect(table.board.curia).toEqual(['quinctius']);
});

test('1.07.311: a family that is drawn later goes under the elder of its statesmen, and changes nothing in him', () => {
  const table = position({
    phase: 'forum',
    steps: [{ type: 'initiative', stage: 'draw', seat: 0 }],
    factions: [['25b'], ['25a'], ['fulvius']],
    senators: { '25a': { influence: 1 } },
    drawPile: ['sempronius'],
    dice: [1, 1],
  });
  expect(ids(table)).toEqual(['25b', '25a', 'fulvius']);
  expect(table.senator('25a')).toMatchObject({ family: 'sempronius', influence: 1 });
});

test('1.07.312: he takes over a victory, with its army, allegiances and concessions', () => {
  const table = play('1a', {
    commands: [{ commander: 'cornelius', target: null, veterans: [1] }],
    allegiances: { 1: 'cornelius' },
    concessions: { mining: 'cornelius' },
  });
  expect(table.board).toMatchObject({ allegiances: [{ senator: '1a' }], concessions: [{ holder: '1a' }] });
  expect(offered(table.decision(0, 'victor-returns').fields[0])).toEqual(['1a']);
});

test('1.07.312: he takes over a revolt, a captivity or the Consulship for Life', () => {
  expect(play('1a', { revolt: { primary: 'cornelius', legions: 1 } }).board.revolt.primary).toBe('1a');
  const captivity = { place: 'captivity', captor: 'gallic-1' };
  expect(play('2a', { senators: { fabius: captivity } }).senator('2a')).toMatchObject(captivity);
  expect(play('2a', { board: { consulForLife: { senator: 'fabius', contenders: [] } } }).outcome.winners).toEqual([0]);
});

test('1.07.32: a concession can go on any senator of the faction, abroad too, however many he has', () => {
  const table = playing({
    hands: { 0: ['mining'] },
    provinces: [{ id: 'sicilia', governor: 'fabius' }],
    concessions: { armaments: 'fabius' },
  }).act(0, 'play-card', { card: 'mining', senator: 'fabius' });
  expect(table.board.concessions).toContainEqual({ id: 'mining', holder: 'fabius', corrupt: false, destroyed: false });
  expect(table.board.discards).toEqual([]);
});

test.each([
  ['another faction’s senator', 'julius'],
  ['a rebel', 'fabius'],
])('1.07.32: a concession cannot go on %s', (_, senator) => {
  const table = playing({ hands: { 0: ['mining'] }, revolt: { primary: 'fabius', legions: 1 } });
  expect(() => table.act(0, 'play-card', { card: 'mining', senator })).toThrow(/senator/);
});

test('land-commissioner: it can be played only with a Land Bill in force', () => {
  const hands = { 0: ['land-commissioner', 'tribune', 'julian-law'] };
  expect(playable(playing({ hands }))).toEqual([]);
  expect(playable(playing({ hands, board: { landBills: [2] } }))).toEqual(['land-commissioner']);
});

const DESIGN = {
  name: 'Sertorius',
  number: 12,
  epoch: 'early',
  military: 4,
  oratory: 2,
  loyaltyRoll: 8,
  influenceRoll: 3,
};

function designed(changes, given) {
  const design = { ...DESIGN, abilities: [{ id: 'halves-losses' }], ...changes };
  return playing({ ...given, edit: (state) => Object.assign(state.factions[0], { design }) });
}

test('designed statesman: he is unknown until played, and then stands as designed', () => {
  const table = designed();
  expect(JSON.stringify([table.view(1), table.events])).not.toMatch(/Sertorius|halves-losses/);
  table.act(0, 'play-card', { card: 'designed' });
  expect(table.senator('designed-0')).toMatchObject({ number: 12, military: 4, oratory: 2, loyalty: 8, influence: 3 });
  expect(table.senator('designed-0')).toMatchObject({ seat: 0, popularity: 0, abilities: [{ id: 'halves-losses' }] });
  expect(table.view(1).board.designs[0].name).toBe('Sertorius');
  expect(table.halted).toBe(true);
});

test('designed statesman: he goes on top of his own faction’s family', () => {
  const table = designed({ number: 2 }).act(0, 'play-card', { card: 'designed' });
  expect(table.senator('designed-0')).toMatchObject({ family: 'fabius', influence: 5, loyalty: 8 });
});

test.each([
  ['a rival holds his family', { number: 4 }, {}, false],
  ['a statesman has his number', { number: 25 }, { factions: [['25a'], ['julius'], ['fulvius']] }, false],
  ['his epoch is to come', { epoch: 'middle' }, { options: { scenario: 'early-late' } }, false],
  ['his epoch is past', {}, { options: { scenario: 'early-late' }, board: { era: 'late' } }, true],
  ['the decks are mixed', { epoch: 'late' }, { options: { scenario: 'alternative' } }, true],
])('designed statesman: whether he can be played when %s', (_, changes, given, can) => {
  expect(playable(designed(changes, given))).toEqual(can ? ['designed'] : []);
});

test('designed statesman: once played he keeps out a printed statesman of his number', () => {
  const table = designed({ number: 18 }, { hands: { 1: ['18a'] } }).act(0, 'play-card', { card: 'designed' });
  expect(playable(table, 1)).toEqual([]);
});

test('designed statesman: he is outside the hand limit, and cannot be traded or taken', () => {
  const five = { 0: ['tribune', 'tribune', 'tribune', 'assassin', 'blackmail'] };
  const table = designed({}, { stage: 'open', hands: five });
  expect(() => table.act(0, 'offer-cards', { to: 1, cards: { designed: 1 } })).toThrow(/designed/);
  expect(table.skipTo('discard').halted).toBe(true);

  const steps = [{ type: 'initiative', stage: 'persuade', seat: 1 }];
  const forum = designed({}, { phase: 'forum', steps, hands: { 1: ['influence-peddling'] } });
  expect(forum.decision(1, 'peddle')).toBeUndefined();
});

test('1.11.1: a war that was waiting for its province turns active as the phase ends', () => {
  const wars = [
    'gallic-1',
    'syrian',
    'social',
    { id: 'numantine', status: 'dormant' },
    { id: 'sicilian-slave-revolt-1', status: 'dormant' },
  ];
  const table = playing({ wars, provinces: ['sicilia'] });
  expect(table.board.wars.slice(3).map(({ status }) => status)).toEqual(['dormant', 'active']);
  expect(table.outcome).toBeNull();
});
