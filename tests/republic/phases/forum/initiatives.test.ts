import { describe, expect, test } from 'vitest';
import { EVENT_IDS } from '../../../../src/games/republic/data/cards/events.ts';
import { FACTIONS, position } from '../../position.ts';
import { branchOf, dead, draw, ids, initiative, quietForum, valuesOf } from './support.ts';

const takers = (table) => table.told('initiative-began').map(({ seat }) => seat);
const FOUR = [...FACTIONS, ['junius', 'papirius']];

describe('the opening of the phase', () => {
  test('1.07.1: every event is cleared but the three that stay, and recruiting is allowed again', () => {
    const events = Object.fromEntries(EVENT_IDS.map((id) => [id, 2]));
    const { board } = quietForum({ events, board: { noRecruitment: true } });
    const left = Object.entries(board.events).filter(([, level]) => level > 0);
    expect(Object.fromEntries(left)).toEqual({ 'pretender-emerges': 2, refuge: 2, 'rhodian-alliance': 2 });
    expect(board.noRecruitment).toBe(false);
  });

  test('1.07.1: an event that was cleared comes back on its first side', () => {
    const table = quietForum({ events: { 'evil-omens': 2 }, dice: [3, 4, 2, 2, 2] });
    expect([table.board.events['evil-omens'], table.board.treasury]).toEqual([1, 80]);
  });

  const captives = () =>
    quietForum({
      wars: ['gallic-1'],
      provinces: [{ id: 'illyricum', governor: 'claudius' }],
      senators: {
        claudius: { place: 'captivity', captor: 'barbarian-raids', talents: 10 },
        furius: { place: 'captivity', captor: 'gallic-1' },
      },
    });

  test('1.10.71: a governor whom raiders hold dies unransomed, and a war’s captive lives on', () => {
    const table = captives();
    expect(table.asked).toEqual([{ seat: 1, type: 'ransom' }]);
    expect(dead(table.answer('ransom', { captive: null }))).toEqual(['claudius']);
  });

  test('1.10.71: his faction can still ransom him first', () => {
    const table = captives().answer('ransom', { captive: 'claudius', own: 10 });
    expect(table.senator('claudius')).toMatchObject({ place: 'rome', talents: 0 });
  });
});

describe('who takes the initiatives', () => {
  test('1.07.22: each faction has one, clockwise from the HRAO, who also gets those that nobody bids for', () => {
    const table = quietForum({ senators: { julius: { office: 'rome-consul' } } }).skipTo();
    expect(takers(table)).toEqual([1, 2, 0, 1, 1, 1]);
    expect(table.halted).toBe(true);
  });

  test('1.07.22: six factions leave none to auction', () => {
    const table = quietForum({ factions: [...FOUR, ['acilius'], ['flaminius']] }).skipTo();
    expect([takers(table), table.told('bid')]).toEqual([[0, 1, 2, 3, 4, 5], []]);
  });

  test('1.07.22: the initiative of a faction that is out is auctioned', () => {
    const table = quietForum({ factions: [FACTIONS[0], [], FACTIONS[1]], board: { out: [1] } }).skipTo();
    expect(takers(table)).toEqual([0, 2, 0, 0, 0, 0]);
  });

  test('1.07.2: a faction with nobody in Rome still draws, but cannot bid', () => {
    const table = quietForum({
      factions: [FACTIONS[0], ['julius'], FACTIONS[2]],
      provinces: [{ id: 'sicilia', governor: 'julius' }],
      senators: { julius: { talents: 5 } },
      drawPile: ['tribune', 'assassin'],
    }).skipTo('bid');
    expect(table.state.factions[1].hand).toEqual(['assassin']);
    expect(table.halted).toBe(true);
  });

  const auction = () =>
    quietForum({
      factions: FOUR,
      treasuries: { 3: 30 },
      senators: {
        cornelius: { talents: 2 },
        julius: { talents: 9 },
        furius: { talents: 6 },
        junius: { talents: 4 },
        papirius: { talents: 3 },
      },
    }).skipTo('bid');

  test('1.07.22: only the highest bidder pays, and purses cannot be pooled (worked case 1)', () => {
    const table = auction()
      .act(0, 'bid', { senator: 'cornelius', talents: 2 })
      .act(1, 'bid', { senator: null })
      .act(2, 'bid', { senator: 'furius', talents: 5 });
    expect(table.asked).toEqual([{ seat: 2, type: 'persuade' }]);
    expect(takers(table.skipTo())).toEqual([0, 1, 2, 3, 2, 0]);
    expect(table.told('paid')).toMatchObject([{ from: 'furius', to: 'bank', talents: 5 }]);
  });

  test('1.07.22: a bid is at least a talent, beats the last, and comes from one senator’s purse', () => {
    const table = auction();
    expect(() => table.act(0, 'bid', { senator: 'cornelius', talents: 0 })).toThrow();
    table.act(0, 'bid', { senator: 'cornelius', talents: 2 });
    expect(valuesOf(table.decision(1, 'bid'), 'senator')).toEqual([null, 'julius']);
    expect(branchOf(table.decision(1, 'bid'), 'senator', 'julius').fields).toMatchObject([{ min: 3, max: 9 }]);
  });

  test('1.07.22: when a persuasion changes the HRAO, the order of play stands and the auctions follow him', () => {
    const table = quietForum({
      senators: { claudius: { office: 'rome-consul' }, fulvius: { influence: 20 } },
      stops: { 0: [] },
    });
    table.answer('persuade', { attempt: false }).skipTo('persuade').roll(1, 1);
    table.act(2, 'persuade', { attempt: true, persuader: 'fulvius', target: 'claudius', bribe: 0, card: null });
    expect(takers(table.skipTo())).toEqual([1, 2, 0, 2, 2, 2]);
  });
});

describe('one initiative', () => {
  test('1.07.2: after the draw come persuasion, knights, games and the leader, once each', () => {
    const table = draw('tribune', { senators: { fabius: { talents: 7 } } });
    const asked = [];
    while (!table.halted) {
      const [{ type }] = table.asked;
      asked.push(type);
      table.answer(type, table.decision(0, type).fallback);
    }
    expect(asked).toEqual(['persuade', 'knights', 'games', 'name-leader']);
  });

  test('1.07.2: with an empty pile there is no card, and the initiative goes on', () => {
    const table = initiative('draw', { dice: [6, 6] });
    expect([table.told('card-drawn'), table.asked]).toEqual([[], [{ seat: 0, type: 'persuade' }]]);
  });

  test.each(['tribune', '1a', 'mining', 'calpurnian-law', 'cleopatra-vii'])(
    '1.07.3, 1.07.35, 1.07.36: %s goes unseen into the drawer’s hand, however full',
    (card) => {
      const held = Array(5).fill('assassin');
      const table = draw(card, { hands: { 0: held } });
      expect(table.state.factions[0].hand).toEqual([...held, card]);
      expect(table.events.filter((event) => JSON.stringify(event).includes(card))).toMatchObject([{ audience: [0] }]);
    },
  );

  test('1.07.3: a family enters the Forum unaligned, and can be persuaded at once', () => {
    const table = draw('junius');
    expect(table.senator('junius')).toMatchObject({ seat: null, place: 'rome', influence: 3 });
    expect(valuesOf(branchOf(table.decision(0, 'persuade'), 'attempt', true), 'target')).toContain('junius');
  });

  test('1.07.312: a family goes under its statesman, whose values do not change', () => {
    const table = draw('porcius', {
      factions: [['cornelius'], ['22a'], ['julius']],
      senators: { '22a': { influence: 0 } },
    });
    expect(ids(table.board.senators)).toEqual(['cornelius', '22a', 'julius']);
    expect(table.senator('22a')).toMatchObject({ family: 'porcius', influence: 0, seat: 1 });
  });

  test('1.07.312: of two brothers, the family goes under the A', () => {
    const table = draw('sempronius', { factions: [['25b'], ['25a'], ['julius']] });
    expect([table.senator('25a').family, table.senator('25b').family]).toEqual(['sempronius', null]);
  });

  test('1.07.3: the first card of the next deck begins its era, even if nobody sees the card', () => {
    const edit = (state) => Object.assign(state.drawPile[0], { section: 'middle' });
    expect(draw('graft', { options: { scenario: 'early-middle' }, edit }).board.era).toBe('middle');
    expect(draw('graft').board.era).toBe('early');
  });

  test('era-ends: no card replaces it, and the game ends only when Rome has been put in order', () => {
    const table = position({
      phase: 'forum',
      drawPile: ['era-ends', 'tribune'],
      board: { curia: ['junius'] },
      dice: Array(13).fill(1),
    });
    expect([table.state.factions[0].hand, table.outcome]).toEqual([[], null]);
    table.skipTo();
    expect([takers(table).length, table.unrolled, table.outcome.winners]).toEqual([6, [], [0]]);
  });
});
