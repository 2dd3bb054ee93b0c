import { expect, test } from 'vitest';
import { otherBusiness } from './sitting.ts';

test('1.09.721: a vote outlives the murder of the chair, with the votes already declared', () => {
  const table = otherBusiness({ hands: { 0: ['secret-bodyguard'], 1: ['assassin'] } })
    .answer('propose', { business: 'raise', legions: 2, fleets: 0 })
    .answer('call-factions', { order: [0, 1, 2] })
    .answer('vote', { stance: 'yes' })
    .roll(5, 6)
    .act(1, 'assassinate', { assassin: 'claudius', target: 'cornelius', cards: 1 })
    .roll(4)
    .answer('play-bodyguards', { cards: 1 });

  expect(table.told('assassination-ended')).toMatchObject([{ killed: true, caught: false, extraDice: [4] }]);
  expect(table.senator('cornelius')).toBeUndefined();

  table.answer('vote', { stance: 'abstain' }).answer('vote', { stance: 'abstain' });
  expect(table.told('counted')).toMatchObject([{ passed: true }]);
  expect(table.board.reserve.legions).toBe(2);
  expect(table.asked).toEqual([{ seat: 1, type: 'propose' }]);
});
