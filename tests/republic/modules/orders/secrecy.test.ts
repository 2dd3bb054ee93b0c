import { expect, test } from 'vitest';
import { eventsFor } from '../../../../src/kernel/game.ts';
import { asks, levy, move } from '../../phases/senate/sitting.ts';
import { position } from '../../position.ts';
import { atWar, cancel, FOLLOW, give, HABIT, SEND, STAB_GENERAL, VETO_LEVIES } from './support.ts';

const seenByOthers = (table) =>
  [0, 1, null].map((seat) => ({
    view: table.view(seat),
    events: eventsFor(seat, table.events),
    asked: table.asked.filter((one) => one.seat === seat).map(({ type }) => table.decision(seat, type)),
  }));

const sitting = (given) => atWar({ hands: { 1: ['tribune'], 2: ['tribune'] }, ...given });

test.each([
  ['vote', FOLLOW],
  ['counter-bribe', { target: 'furius', base: 2, ceiling: 9 }],
  ['auction', { senator: 'furius', opening: 1, ceiling: 9 }],
  ['income', HABIT],
  ['motion', levy(3)],
  ['tribune', VETO_LEVIES],
  ['assassination', STAB_GENERAL],
])('nobody else can tell that a %s order has been given, has lapsed or has been cancelled', (kind, terms) => {
  const [plain, ordered, cancelled] = [0, 1, 2].map(() => move(sitting(), levy()));
  give(ordered, 2, kind, terms);
  cancel(give(cancelled, 2, kind, terms), 2);
  expect(seenByOthers(ordered)).toEqual(seenByOthers(plain));
  for (const table of [plain, ordered, cancelled]) table.act(1, 'veto', { with: 'tribune' }).skipTo();
  expect(seenByOthers(ordered)).toEqual(seenByOthers(plain));
  expect(seenByOthers(cancelled)).toEqual(seenByOthers(plain));
});

test.each([
  ['tribune', { ...VETO_LEVIES, business: 'troops' }],
  ['assassination', STAB_GENERAL],
])('a window that is held open does not show that a %s order is about to act in it', (kind, terms) => {
  const [plain, ordered] = [0, 1].map(() => sitting({ stops: { 0: ['tabled'], 1: ['tabled'] } }));
  give(ordered, 2, kind, terms);
  for (const table of [plain, ordered]) table.answer('propose', SEND);
  expect(ordered.asked).toEqual(asks(1, 'pass'));
  expect(seenByOthers(ordered)).toEqual(seenByOthers(plain));
});

test.each([
  ['with it he is asked though he has nothing to play', ['cards'], ['tribune'], asks(1, 'play-card')],
  ['without it he is passed over', [], ['tribune'], []],
  ['without it he is still asked if he can play', [], ['mining'], asks(1, 'play-card')],
])('the cards stop: %s', (_, stops, hand, asked) => {
  const steps = [{ type: 'play-cards', stage: 'play', queue: [0, 1, 2] }];
  expect(position({ phase: 'revolution', steps, hands: { 1: hand }, stops: { 1: stops } }).asked).toEqual(asked);
});
