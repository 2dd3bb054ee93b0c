import { expect, test } from 'vitest';
import { pauseAfter, reveals } from '../../src/games/republic/hosting.ts';

test.each([
  ['a pass in a window', 'pass', [], true],
  ['an act that waits for the window to shut', 'assassinate', [], true],
  ['a veto by a power', 'veto', [{ type: 'power-used' }], true],
  ['a persuasion', 'persuade', [{ type: 'persuasion-began' }], true],
  ['a raised bribe', 'raise-bribe', [{ type: 'bribed' }], true],
  ['a vote that casts another’s early vote', 'vote', [{ type: 'voted', seat: 1 }], true],
  ['a bid that draws another’s standing pass', 'bid', [{ type: 'bid', seat: 1 }], true],
  ['an offer that falls through', 'answer-offer', [{ type: 'offer-closed' }], true],
  ['the last sharing out, which lays a bodyguard', 'redistribute', [{ type: 'bodyguard-changed' }], true],
  ['a payment from another’s Faction Treasury', 'propose', [{ type: 'paid', from: 1 }], true],
  ['a gift from one’s own', 'give', [{ type: 'paid', from: 0 }], false],
  ['one’s own vote', 'vote', [{ type: 'voted', seat: 0 }], false],
  ['a motion', 'propose', [{ type: 'tabled' }], false],
])('whether %s reveals anything', (_, type, events, revealing) => {
  expect(reveals(0, { type }, events)).toBe(revealing);
});

test('the pause is that of the weightiest public event', () => {
  const [voted, battle, secret] = [{ type: 'voted' }, { type: 'battle' }, { type: 'cards-seen', audience: [0] }];
  expect([[], [secret], [voted], [voted, battle]].map(pauseAfter)).toEqual([0, 0, 0.5, 3]);
});
