import { expect, test } from 'vitest';
import { forceOf, loseUnits, raiseUnits } from '../../../src/games/republic/common/forces.ts';
import { republic } from '../../../src/games/republic/game.ts';
import { startMatch } from '../../../src/kernel/match.ts';
import { otherBusiness } from '../phases/senate/sitting.ts';
import { position } from '../position.ts';

test('1.03: a turn is seven phases, and the next begins with mortality', () => {
  const match = startMatch(republic, { seats: 3, seed: 1, options: { designedStatesmen: false } });
  const phases = [];
  while (phases.length < 8) {
    const [seat] = match.awaited;
    const events = match.act(seat, match.decisions(seat)[0].fallback);
    phases.push(...events.flatMap(({ type, turn, phase }) => (type === 'phase-began' ? `${turn} ${phase}` : [])));
  }
  expect(phases.slice(0, 8).join(', ')).toBe(
    '1 mortality, 1 revenue, 1 forum, 1 population, 1 senate, 1 combat, 1 revolution, 2 mortality',
  );
});

test('1.02: garrisons and rebels use up the 25 legions, so the Senate can raise only what is left', () => {
  const table = otherBusiness({
    reserve: { legions: 17 },
    provinces: [{ id: 'sicilia', governor: 'manlius', garrison: { legions: 3 } }],
    revolt: { primary: 'furius', legions: 4 },
  });
  const raise = (legions) => table.answer('propose', { business: 'raise', legions, fleets: 0 });
  expect(() => raise(2)).toThrow('legions');
  expect(raise(1).told('tabled')).toHaveLength(1);
});

test('1.02: a veteran that is lost goes back to the pool as a legion, with no allegiance', () => {
  const { board } = position({ phase: 'forum', steps: [], reserve: { veterans: [4] }, allegiances: { 4: 'fabius' } });
  const scene = { board, events: [] };
  raiseUnits(scene, board.reserve, 2, 3, 'test');
  loseUnits(scene, { at: 'reserve', force: board.reserve }, forceOf({ veterans: [4], fleets: 1 }), 'test');
  expect(board).toMatchObject({ pool: { legions: 23, fleets: 23 }, reserve: { veterans: [] }, allegiances: [] });
});

const SIX = ['tribune', 'tribune', 'tribune', 'assassin', 'blackmail', 'seduction'];

test('1.11.2: a hand of six is cut to five in the Revolution Phase, and not before', () => {
  expect(position({ phase: 'revenue', hands: { 0: SIX } }).skipTo().state.factions[0].hand).toHaveLength(6);
  expect(position({ phase: 'revolution', hands: { 0: SIX } }).skipTo().state.factions[0].hand).toHaveLength(5);
});

test('1.04.5, 1.04.6: cards change hands only in the Revolution Phase, and money only at redistribution', () => {
  const given = { hands: { 0: ['tribune'] }, treasuries: { 1: 6 } };
  const sell = (table) => table.act(0, 'offer-cards', { to: 1, cards: { tribune: 1 } });
  const pay = (table) => table.act(1, 'give', { to: 0, from: 'faction', talents: 6 });
  const revenue = position({ phase: 'revenue', ...given });
  const revolution = position({ phase: 'revolution', ...given });

  for (const table of [otherBusiness(given), revenue]) expect(() => sell(table)).toThrow('not "offer-cards"');
  for (const table of [otherBusiness(given), revolution]) expect(() => pay(table)).toThrow('not "give"');
  expect(sell(revolution).view(0).handSizes).toEqual([1, 0, 0]);
  expect(revolution.act(1, 'answer-offer', { accept: true, cards: {} }).view(1).own.hand).toEqual(['tribune']);
  expect(pay(revenue).view(0).own.treasury).toBe(6);
});

test('1.04.9: other hands, other Faction Treasuries and the draw pile are hidden, but not their sizes', () => {
  const table = (card, treasury, drawPile) =>
    position({ phase: 'revenue', hands: { 0: [card] }, treasuries: { 0: treasury }, drawPile });
  const one = table('tribune', 3, ['syrian', 'mining']);
  const other = table('assassin', 30, ['junius', 'punic-2']);
  for (const seat of [1, null]) expect(one.view(seat)).toEqual(other.view(seat));
  expect(one.view(null)).toMatchObject({ handSizes: [1, 0, 0], drawPileSize: 2, own: null });
  expect(one.view(0).own).toMatchObject({ hand: ['tribune'], treasury: 3 });
});

test('1.04.5: a card can be shown to one rival at any time', () => {
  const table = otherBusiness({ hands: { 1: ['tribune'] } }).act(1, 'show-card', { card: 'tribune', to: 2 });
  expect(table.told('cards-seen')).toMatchObject([{ cards: ['tribune'], audience: [1, 2] }]);
  expect(() => table.act(1, 'show-card', { card: 'assassin', to: 2 })).toThrow('assassin');
});

test('1.09.823: a Consul for Life sees the loyal hands, in the Senate Phase only', () => {
  const given = {
    hands: { 1: ['tribune'], 2: ['assassin'] },
    revolt: { primary: 'furius' },
    board: { consulForLife: { senator: 'fabius', contenders: [] } },
  };
  expect(otherBusiness(given).view(0).seenHands).toEqual([{ seat: 1, hand: ['tribune'] }]);
  expect(position({ phase: 'revenue', ...given }).view(0).seenHands).toEqual([]);
});
