import { seatFamily } from '../../src/games/republic/common/arrivals.ts';
import { everyForce, forceOf, legionsIn } from '../../src/games/republic/common/forces.ts';
import { createProvince, getProvince } from '../../src/games/republic/common/provinces.ts';
import { addLeader, addWar } from '../../src/games/republic/common/wars/activation.ts';
import { ability } from '../../src/games/republic/data/abilities/printed.ts';
import { STATESMEN } from '../../src/games/republic/data/cards/statesmen.ts';
import { carryOn, republic } from '../../src/games/republic/game.ts';
import { getSenator } from '../../src/games/republic/model/senators.ts';
import { playStatesman, printedStatesman } from '../../src/games/republic/phases/revolution/statesmen.ts';
import { newSession } from '../../src/games/republic/phases/senate/sitting.ts';
import { emptyTable } from '../../src/games/republic/phases/setup/opening.ts';
import { sumOf } from '../../src/kernel/lists.ts';
import { Match, resumeMatch } from '../../src/kernel/match.ts';

/** Families 1 to 9, so a senator's mortality chit is his place here. */
export const FACTIONS = [
  ['cornelius', 'fabius', 'valerius'],
  ['julius', 'claudius', 'manlius'],
  ['fulvius', 'furius', 'aurelius'],
];

/** Faces of the mortality cup, which is rolled as one die. Numbered chits are their own numbers. */
export const BLANKS = [31, 32, 33, 34];
export const DRAW_2 = 35;

/** That many chits that hit none of the usual senators. */
export const misses = (count) => Array.from({ length: count }, (_, drawn) => 34 - drawn);

const FIRST_STEPS = {
  revenue: { type: 'revenue', stage: 'open', queue: [] },
  forum: { type: 'forum', stage: 'ransoms', queue: [], initiative: 0 },
  senate: { type: 'senate', stage: 'open' },
  combat: { type: 'combat', stage: 'open', wars: [] },
  revolution: { type: 'revolution', stage: 'open', queue: [] },
};

/** A question that nobody answers, which halts the game when the part under test is over. */
const HALT = { type: 'design', stage: 'design', designing: [0] };

/**
 * A game set out by hand, and run until it first needs an answer. Every key is optional but `phase`.
 *
 * - `phase`; `stage` to begin partway through it; `steps` to run these in its place, innermost last.
 *   The game halts when that is over (see `halted`), unless `goOn` is set. Mortality and Population always go on.
 * - `factions`: families and printed statesmen by seat. Each faction's first is its leader. `forum`: unaligned ones.
 * - `senators`: changes to any of them, by id. `abilities` is a list of `'id'` or `{ id, amount, target }`.
 * - `hands`, `treasuries` and `stops`: by seat. `drawPile`: top first.
 * - `wars`, `leaders`, `provinces`: ids, or `{ id, ...changes }`. Wars are active, and leaders with their wars.
 * - `commands`: `{ commander, target, masterOfHorse, legions, veterans, fleets }`. `reserve`: a force.
 * - `concessions`: holders by id, or null for the Forum. `allegiances`: senators by legion. `laws`: ids.
 * - `revolt`: `{ primary, secondaries, lieutenant, legions, veterans }`. `session`: changes to a sitting Senate's.
 * - `events`: levels by id. `board`: any other change to the board. `options`. `edit(state)`: anything else.
 * - `dice`: the faces to come, in order. Rolling more than have been given throws.
 */
export function position(given) {
  const { phase, stage, steps, goOn, factions = FACTIONS, options, dice = [], edit } = given;
  const state = emptyTable(factions.length, republic.optionsSchema.parse({ designedStatesmen: false, ...options }));
  const play = { state, board: state.board, events: [], scheduled: [] };
  Object.assign(state.board, { turn: 1, phase });
  seatSenators(play, factions, given);
  layOutForum(play, given);
  deploy(state.board, given);
  dealSecrets(state, given);
  Object.assign(state.board, given.board);
  if (phase === 'senate' && (steps || (stage && stage !== 'open'))) {
    state.board.senate = { ...newSession(), ...given.session };
  }

  const own = steps ?? (FIRST_STEPS[phase] && [{ ...structuredClone(FIRST_STEPS[phase]), ...(stage && { stage }) }]);
  const order = ['mortality', 'revenue', 'forum', 'population', 'senate', 'combat', 'revolution', 'end'];
  const turn = { type: 'turn', stage: own ? order[order.indexOf(phase) + 1] : phase };
  state.steps.push(turn, ...(own && !goOn ? [structuredClone(HALT)] : []), ...(own ?? []));
  edit?.(state);
  return new Table(state, dice);
}

function seatSenators(play, factions, { forum = [], senators = {} }) {
  const { board } = play;
  factions.forEach((ids, seat) => {
    for (const id of ids) {
      if (id in STATESMEN) playStatesman(play, seat, printedStatesman(id));
      else seatFamily(play, id, seat, 'setup');
    }
    const leader = board.senators.find((senator) => senator.seat === seat);
    if (leader) leader.leader = true;
  });
  for (const id of forum) seatFamily(play, id, null, 'setup');
  for (const [id, { abilities = [], ...changes }] of Object.entries(senators)) {
    const records = abilities.map(withId).map((one) => ability(one.id, one.target, one.amount));
    Object.assign(getSenator(board, id), changes).abilities.push(...records);
  }
}

const withId = (one) => (typeof one === 'string' ? { id: one } : one);

function layOutForum(play, { wars = [], leaders = [], provinces = [], concessions = {}, laws = [], events }) {
  const { board } = play;
  for (const war of wars.map(withId)) Object.assign(addWar(board, war.id, false), { status: 'active' }, war);
  for (const leader of leaders.map(withId)) Object.assign(addLeader(board, leader.id), { place: 'war' }, leader);
  for (const { garrison = {}, militia, ...province } of provinces.map(withId)) {
    createProvince(play, province.id, 'setup');
    Object.assign(
      getProvince(board, province.id),
      { term: province.governor ? 3 : 0, garrison: forceOf(garrison) },
      { militia: { armies: 0, fleets: 0, ...militia }, conquered: null },
      province,
    );
    if (!province.byLegate) sendAway(board, province.governor, 'province');
  }
  for (const [id, holder] of Object.entries(concessions)) {
    board.concessions.push({ id, holder, destroyed: false, corrupt: false });
  }
  board.laws = laws.map((law) => ({ seat: null, ...withId(law) }));
  Object.assign(board.events, events);
}

function sendAway(board, id, place) {
  const senator = board.senators.find((one) => one.id === id);
  if (senator?.place === 'rome') senator.place = place;
  return senator;
}

function deploy(board, { commands = [], reserve = {}, allegiances = {}, revolt }) {
  board.reserve = forceOf(reserve);
  board.allegiances = Object.entries(allegiances).map(([legion, senator]) => ({ legion: Number(legion), senator }));
  if (revolt) {
    const { primary, secondaries = [], lieutenant = null } = revolt;
    board.revolt = {
      primary,
      lieutenant,
      army: forceOf(revolt),
      militia: { armies: 0, fleets: 0, ...revolt.militia },
      stalled: false,
      released: forceOf({}),
    };
    for (const id of [primary, ...secondaries, ...(lieutenant ? [lieutenant] : [])])
      sendAway(board, id, 'army').rebel = true;
    addWar(board, 'civil-war', true).status = 'active';
  }
  for (const {
    commander,
    target,
    masterOfHorse = null,
    sent = ++board.dispatches,
    recalled = false,
    ...force
  } of commands) {
    board.commands.push({ commander, target, masterOfHorse, sent, recalled, homebound: false, force: forceOf(force) });
    sendAway(board, commander, 'army').office ??= masterOfHorse ? 'dictator' : 'proconsul';
    if (masterOfHorse) sendAway(board, masterOfHorse, 'army').office = 'master-of-horse';
  }
  board.pool.legions -= sumOf(everyForce(board), legionsIn);
  board.pool.fleets -= sumOf(everyForce(board), ({ fleets }) => fleets);
}

function dealSecrets(state, { hands = {}, treasuries = {}, stops = {}, drawPile = [] }) {
  state.factions.forEach((secrets, seat) => {
    secrets.hand = [...(hands[seat] ?? [])];
    secrets.treasury = treasuries[seat] ?? 0;
    secrets.stops = stops[seat] ?? secrets.stops;
  });
  state.drawPile = drawPile.map((card) => ({ card, section: null }));
}

/** A match under test. It is saved and resumed before every action, so each test also shows that a save is whole. */
class Table {
  events = [];
  /** Each with the number of events before it. */
  actions = [];
  #faces;
  #match;
  #dice = {
    roll: (sides) => {
      const face = this.#faces.shift();
      if (!(face <= sides))
        throw new Error(`A d${sides} was rolled after ${JSON.stringify(this.events.at(-1))}; next was ${face}.`);
      return face;
    },
  };

  constructor(state, faces) {
    this.#faces = [...faces];
    carryOn(state, { dice: this.#dice, events: this.events });
    this.#match = new Match(republic, state, this.#dice);
  }

  /** Adds to the faces to come. */
  roll(...faces) {
    this.#faces.push(...faces.flat());
    return this;
  }

  /** The faces that were given and have not been rolled. */
  get unrolled() {
    return [...this.#faces];
  }

  act(seat, type, answer = {}) {
    this.#match = resumeMatch(republic, JSON.parse(JSON.stringify(this.#match.save())), { dice: this.#dice });
    const [action, after] = [{ type, ...answer }, this.events.length];
    this.events.push(...this.#match.act(seat, action));
    this.actions.push({ action, after });
    return this;
  }

  /** Answers for the first seat of which this is required. */
  answer(type, answer = {}) {
    const asked = this.asked.find((one) => one.type === type);
    if (!asked) throw new Error(`Nobody is asked ${type}. The game waits for ${JSON.stringify(this.asked)}.`);
    return this.act(asked.seat, type, answer);
  }

  /** Gives every required decision its fallback, until one of these types is required or the game halts or ends. */
  skipTo(...types) {
    while (this.asked.length > 0 && !this.asked.some(({ type }) => types.includes(type))) {
      const [{ seat, type }] = this.asked;
      this.act(seat, type, this.decision(seat, type).fallback);
    }
    return this;
  }

  /** The required decisions, as `{ seat, type }`. */
  get asked() {
    if (this.halted) return [];
    return this.#match.awaited.flatMap((seat) =>
      this.#match.decisions(seat).flatMap(({ type, required }) => (required ? { seat, type } : [])),
    );
  }

  /** Whether the part under test is over. */
  get halted() {
    return !this.outcome && this.state.steps.at(-1).type === HALT.type;
  }

  /** The seat's decision of that type, required or not, if it has one. */
  decision(seat, type) {
    return this.#match.decisions(seat).find((one) => one.type === type);
  }

  view(seat) {
    return this.#match.view(seat);
  }

  get state() {
    return this.#match.save().state;
  }

  get board() {
    return this.state.board;
  }

  get outcome() {
    return this.#match.outcome;
  }

  /** Undefined if he is dead. */
  senator(id) {
    return this.board.senators.find((senator) => senator.id === id);
  }

  told(type) {
    return this.events.filter((event) => event.type === type);
  }
}
