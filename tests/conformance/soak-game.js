import * as ides from 'ides';
import { startAt, TABLES } from './head-starts.js';

const MOST_ACTIONS = 30_000;
const FREE_MOVE_ONE_TIME_IN = 16;
const BOTS = ['random', 'steady'];

const pick = (dice, items) => items[dice.roll(items.length) - 1];

/** The game, with the invariants checked on the state itself after every action, and its answers and events counted. */
function checkedGame(seen) {
  const count = (name) => {
    seen[name] = (seen[name] ?? 0) + 1;
  };
  return {
    ...ides.republic,
    apply(state, seat, action, play) {
      ides.republic.apply(state, seat, action, play);
      count(action.type === 'propose' ? `propose ${action.business}` : action.type);
      for (const event of play.events) count(`event ${event.type}${event.course ? ` ${event.course}` : ''}`);
      const fault = ides.brokenInvariant(state);
      if (fault) throw new Error(`An invariant is broken: ${fault}.`);
      const damage = ides.republic.faultInState(state);
      if (damage) throw new Error(`A save made now would be refused: ${damage}.`);
    },
  };
}

/** Plays the game of that number, the same every time. Returns its `ending`, or else a `fault`. */
export default function soakGame({ number, rules }) {
  const table = TABLES[rules](number, ides.seededDice(`table ${number}`));
  const result = { number, table, actions: 0, seen: {} };
  const checked = checkedGame(result.seen);
  const dice = ides.seededDice(`choices ${number}`);
  // A third of the tables are of one kind of bot, since a single random seat is enough to lose Rome.
  const kinds = dice.roll(3) === 1 ? [pick(dice, BOTS)] : BOTS;
  const bots = Array.from({ length: table.seats }, () => ides.createBot(checked, pick(dice, kinds), { dice }));
  let move = null;
  try {
    const match = startAt(ides, checked, table, ides.seededDice(number));
    for (; !match.outcome; result.actions++) {
      if (result.actions > MOST_ACTIONS) throw new Error('The game is endless.');
      move = nextMove(match, bots, dice, kinds.includes('random'));
      match.act(move.seat, move.action);
    }
    return { ...result, ending: match.outcome.ending };
  } catch (error) {
    return { ...result, fault: error.message, stack: error.stack, move };
  }
}

/** A bot's answer or, now and then at a `wild` table, any answer to any seat's decision. */
function nextMove(match, bots, dice, wild) {
  const { awaited } = match;
  if (awaited.length === 0) throw new Error('A dead end: nobody is awaited.');
  if (wild && dice.roll(FREE_MOVE_ONE_TIME_IN) === 1) {
    const seat = dice.roll(match.seats) - 1;
    const open = match.decisions(seat);
    if (open.length > 0)
      return { seat, action: ides.sampleAction(ides.republic, match.view(seat), pick(dice, open), dice) };
  }
  const seat = pick(dice, awaited);
  const decisions = match.decisions(seat);
  if (!decisions.some(({ required }) => required))
    throw new Error(`A dead end: seat ${seat} is awaited, but not asked.`);
  return { seat, action: bots[seat].choose(match.view(seat), decisions) };
}
