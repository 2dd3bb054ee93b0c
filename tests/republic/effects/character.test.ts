import { expect, test } from 'vitest';
import { battle } from '../phases/combat/field.ts';
import { position } from '../position.ts';
import { compare } from './compare.ts';

function played(abilities, given) {
  const design = {
    name: 'Sertorius',
    number: 12,
    epoch: 'early',
    military: 4,
    oratory: 2,
    loyaltyRoll: 8,
    influenceRoll: 3,
  };
  const edit = ({ factions }) => Object.assign(factions[0], { design: { ...design, abilities } });
  return position({ phase: 'revolution', stage: 'play', edit, ...given }).act(0, 'play-card', { card: 'designed' });
}

test.each([
  ['extra-influence', 2, 'influence', 3, 5],
  ['extra-loyalty', 4, 'loyalty', 8, 12],
  ['extra-military', 1, 'military', 4, 5],
  ['extra-oratory', 1, 'oratory', 2, 3],
  ['extra-popularity', 3, 'popularity', 0, 3],
])('%s: an amount of %i raises his %s from %i to %i', (id, amount, rating, plain, able) => {
  compare({ id, amount, play: played, read: (table) => table.senator('designed-0')[rating], plain, able });
});

// The battle costs 2 Popularity and then brings 5.
test.each([
  ['doubles-popularity-gains', 8],
  ['doubles-popularity-losses', 1],
])('%s: it doubles that change and not the other', (id, able) => {
  const play = (abilities) => battle({ legions: 6, general: { abilities }, roll: 14 });
  compare({ id, play, read: (table) => table.senator('cornelius').popularity, plain: 3, able });
});

test('pure: the concessions of the family that he takes over go to the Forum', () => {
  const given = { factions: [['acilius'], ['julius'], ['fulvius']], concessions: { mining: 'acilius' } };
  const read = (table) => table.board.concessions[0].holder;
  compare({ id: 'pure', play: (abilities) => played(abilities, given), read, plain: 'designed-0', able: null });
});

test('pure: no concession can be played on him', () => {
  const table = played([{ id: 'pure' }], { hands: { 0: ['mining'] } });
  expect(() => table.act(0, 'play-card', { card: 'mining', senator: 'designed-0' })).toThrow(/senator/);
});

const HANDS = { 1: ['assassin', 'tribune'] };
const revolution = (abilities) =>
  position({ phase: 'revolution', hands: HANDS, senators: { fabius: { abilities } }, dice: [2] });
const hands = (table) => table.state.factions.map(({ hand }) => hand);
const using = (type, answer) => (abilities) => {
  const table = revolution(abilities);
  return abilities.length > 0 ? table.act(0, type, answer) : table;
};

test.each([
  ['free-influence-peddling', using('take-card', { from: 1 }), [['tribune'], ['assassin'], []]],
  ['transfer-card', using('transfer-card', { from: 1, to: 2 }), [[], ['assassin'], ['tribune']]],
])('%s: one random card moves as the Revolution Phase opens', (id, play, able) => {
  compare({ id, play, read: hands, plain: [[], HANDS[1], []], able });
  expect(play([id]).asked.every(({ type }) => type === 'finish-trading')).toBe(true);
});

test('transfer-card: he does not see the card, and cannot take it himself', () => {
  const table = revolution(['transfer-card']);
  expect(() => table.act(0, 'transfer-card', { from: 1, to: 0 })).toThrow(/to/);
  expect(table.act(0, 'transfer-card', { from: 1, to: 2 }).told('cards-seen')).toMatchObject([{ audience: [1, 2] }]);
});
