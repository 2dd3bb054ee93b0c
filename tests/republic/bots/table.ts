import { steady } from '../../../src/games/republic/bots/steady.ts';
import { seededDice } from '../../../src/kernel/dice.ts';

const ACTS = ['veto', 'tribune', 'assassinate', 'play-law', 'ransom', 'pontifex-veto', 'obstruct', 'lay-card'];

/** What a new steady bot does for a seat of a position. */
export function choiceOf(table, seat) {
  const types = [...table.asked.filter((one) => one.seat === seat).map(({ type }) => type), ...ACTS];
  const decisions = [...new Set(types)].flatMap((type) => table.decision(seat, type) ?? []);
  return steady(seededDice(1)).choose(table.view(seat), decisions);
}

/** Steady bots answer for every seat, until the part under test is over or `stop` holds. */
export function playOut(table, stop = () => false) {
  while (table.asked.length > 0 && !stop(table)) {
    const [{ seat }] = table.asked;
    const { type, ...answer } = choiceOf(table, seat);
    table.act(seat, type, answer);
  }
  return table;
}

/** A draw pile of which only the size matters. */
export const pileOf = (cards) => Array.from({ length: cards }, () => 'tribune');
