// Random play loses Rome within a few turns. These edits of a new game's state put the rest of the rules in its reach.

import { ADVANCED_STARTS } from './advanced-starts.js';
import { atLeisure, noForce, pick, raise, rich, send, startRevolt, startWar, take } from './staging.js';

export const SCENARIOS = ['early', 'middle', 'late', 'early-middle', 'middle-late', 'early-late', 'alternative'];

const FOUR_WARS = ['syrian', 'gallic-1', 'illyrian-1', 'macedonian-1'];

/** Rich, with a few turns of cards left. */
function late(state, dice) {
  rich(state, dice);
  const spent = state.drawPile.splice(0, Math.max(0, state.drawPile.length - 12 - dice.roll(12)));
  state.unused.push(...spent.map(({ card }) => card));
}

/** Rich, with senators close to the Influence of a Consul for Life. */
function famous(state, dice) {
  rich(state, dice);
  for (let count = dice.roll(3); count > 0; count--) pick(dice, state.board.senators).influence = 25 + dice.roll(12);
}

/** Rich, with a strong army at a war, so that a victor can come home and revolt. */
function victorious(state, dice) {
  const { board } = state;
  if (take(state, 'gallic-1')) {
    startWar(board, 'gallic-1');
    send(board, pick(dice, atLeisure(board)), 'gallic-1', raise(board, noForce(), 15, 0));
  }
  rich(state, dice);
}

/** A rebel at the gates of a rich Rome, whose people may be ready to rise. */
function rebellious(state, dice) {
  const { board } = state;
  const army = raise(board, noForce(), 2 + dice.roll(12), 0);
  rich(state, dice);
  startRevolt(board, Object.assign(pick(dice, atLeisure(board)), { place: 'army' }), army);
  board.unrest = pick(dice, [0, 0, 22]);
}

/** A rebel who will have four wars on his hands if he takes Rome, which may be too poor to stop him. */
function beset(state, dice) {
  rebellious(state, dice);
  state.board.treasury = pick(dice, [0, 1500]);
  for (const war of FOUR_WARS.slice(dice.roll(2) - 1)) if (take(state, war)) startWar(state.board, war);
}

/** One faction is left. Its one senator has no heir, and a legion with which to face a war. */
function forlorn(state) {
  const { board, factions } = state;
  const step = state.steps.at(-1);
  const last = atLeisure(board).find(({ seat }) => seat === step.queue[0]);
  if (!last || !take(state, 'punic-2')) return;
  for (const senator of board.senators) {
    Object.assign(senator, { leader: false }, senator !== last && { seat: null, office: null, place: 'rome' });
  }
  for (const province of board.provinces) Object.assign(province, { governor: null, term: 0 });
  for (const faction of factions) {
    board.discards.push(...faction.hand.splice(0));
    faction.design = null;
  }
  // He is being asked to play a card, so he must hold one.
  if (take(state, 'tribune')) factions[last.seat].hand.push('tribune');
  board.out = factions.map((_, seat) => seat).filter((seat) => seat !== last.seat);
  board.lastHrao = last.seat;
  board.treasury = 1500;
  step.queue = [last.seat];
  // Play begins at the Combat Phase, before the Senate can give him company.
  state.steps[0].stage = 'combat';
  board.turn = 1;
  startWar(board, 'punic-2');
  send(board, last, 'punic-2', raise(board, noForce(), 1, 5));
}

export const HEAD_STARTS = { none: null, rich, late, famous, victorious, rebellious, beset, forlorn };

/**
 * The table for a game's number. Any 8 in a row have every head start, and any 7 every scenario.
 * Every combination with a seat count and an assassination rule comes once in 448.
 */
export function tableFor(number) {
  const names = Object.keys(HEAD_STARTS);
  const round = Math.floor(number / names.length);
  return {
    headStart: names[number % names.length],
    seats: 3 + ((number + round) % 4),
    options: {
      scenario: SCENARIOS[number % SCENARIOS.length],
      assassination: (number + Math.floor(round / 4)) % 2 === 0 ? 'ides' : 'standard',
      designedStatesmen: number % 5 !== 4,
    },
  };
}

/** The soak runs on the built package, which does not export this list. */
export const ADVANCED_RULES = [
  'pontifex',
  'provincial-wars',
  'rebel-governors',
  'disbandment',
  'advocates',
  'passing-laws',
];

/** Two tables in three have a head start for an advanced rule, and that rule. Each other rule is on half the time. */
function advancedTable(number, dice) {
  const { headStart: basic, seats, options } = tableFor(number);
  const names = Object.keys(ADVANCED_STARTS);
  const headStart = number % 3 === 2 ? basic : names[(number - Math.floor(number / 3)) % names.length];
  const chosen = ADVANCED_RULES.filter((rule) => dice.roll(2) === 1 || rule === ADVANCED_STARTS[headStart]?.rule);
  if (chosen.includes('rebel-governors')) chosen.push('provincial-wars');
  return {
    headStart,
    seats,
    options: { ...options, advanced: ADVANCED_RULES.filter((rule) => chosen.includes(rule)) },
  };
}

/** Rich, with Players whose votes the Neutrals cannot rule without. */
function overmighty(state, dice) {
  const { senators, players } = state.board;
  rich(state, dice);
  for (const senator of senators) if (senator.seat !== null && senator.seat < players) senator.knights = 25;
}

function neutralsTable(number) {
  const table = tableFor(number);
  return { ...table, ...(table.headStart === 'rich' && { headStart: 'overmighty' }), seats: 1 + (table.seats % 2) };
}

/** For each family of rules, the table for a game's number. `dice` are seeded by that number. */
export const TABLES = { basic: tableFor, advanced: advancedTable, neutrals: neutralsTable };

/** A match at that table. `ides` is the library, from the source or the build. */
export function startAt(ides, game, { headStart, seats, options }, dice) {
  const match = ides.startMatch(game, { seats, options, dice });
  const edit = { ...HEAD_STARTS, overmighty }[headStart] ?? ADVANCED_STARTS[headStart]?.edit;
  if (!edit) return match;

  // The edit is made when everything has been dealt, and nothing yet played.
  const bot = ides.createBot(game, 'random', { dice });
  for (;;) {
    const [seat] = match.awaited;
    const decisions = match.decisions(seat);
    if (decisions.some(({ type }) => type === 'play-card')) break;
    match.act(seat, bot.choose(match.view(seat), decisions));
  }
  const save = match.save();
  edit(save.state, dice);
  return ides.resumeMatch(game, save, { dice });
}
