import { expect, test } from 'vitest';
import { republic } from '../../../src/games/republic/game.ts';
import * as ides from '../../../src/index.ts';
import { createBot } from '../../../src/kernel/bots.ts';
import { oneOf, recordedDice, seededDice } from '../../../src/kernel/dice.ts';
import { eventsFor } from '../../../src/kernel/game.ts';
import { range } from '../../../src/kernel/lists.ts';
import { Match } from '../../../src/kernel/match.ts';
import { sampleAction } from '../../../src/kernel/sample.ts';
import { teachesNothing } from '../../../src/tables/commands/undo.ts';
import { startAt, TABLES } from '../../conformance/head-starts.js';
import { redeal } from '../../conformance/republic-secrets.ts';

const ROUNDS = Number(process.env.IDES_UNDO_ROUNDS ?? 1);
const GAMES = Object.entries({ basic: 7, advanced: 4, neutrals: 3 }).flatMap(([rules, games]) =>
  range(games * ROUNDS).map((number) => [rules, number]),
);
const MOST_ACTIONS = 400;
/** Of each type of action in a game, so many are tried in other worlds. */
const TRIES = 3;

const shownTo = (match, seat) => ({ view: match.view(seat), decisions: match.decisions(seat) });
const othersThan = ({ board }, seat) => range(board.players).filter((one) => one !== seat && !board.out.includes(one));
const owed = (match) =>
  match.awaited.flatMap((seat) =>
    match.decisions(seat).flatMap(({ id, required }) => (required ? `${seat} ${id}` : [])),
  );

/** Whether the action could be undone, and all that its maker is shown. */
function outcomeIn(state, seat, action) {
  const [dice, consulted] = [recordedDice(seededDice(1)), new Set()];
  const match = new Match(republic, state, dice);
  const [before, watched] = [owed(match), JSON.stringify(match.view(null))];
  const events = match.act(seat, action, { consulted });
  if (match.outcome || !teachesNothing(republic, seat, action, { dice: dice.take(), events }, consulted)) return null;
  const inPublic = eventsFor(null, events).length > 0 || JSON.stringify(match.view(null)) !== watched;
  const newWait = inPublic && owed(match).some((one) => !before.includes(one));
  return { ...shownTo(match, seat), events: eventsFor(seat, events), newWait };
}

function quieten(state, seat) {
  for (const other of othersThan(state, seat))
    Object.assign(state.factions[other], { stops: [], handRaised: false, orders: [], earlyVotes: [], treasury: 0 });
  state.offers = state.offers.filter(({ from, to }) => from === seat || to === seat);
}

function giveOrders(state, seat, dice) {
  const match = new Match(republic, state, dice);
  for (const other of othersThan(state, seat)) {
    for (const kind of ['vote', 'counter-bribe', 'auction', 'income', 'motion', 'tribune', 'assassination']) {
      if (match.decisions(other).some(({ type }) => type === 'begin-order'))
        match.act(other, { type: 'begin-order', kind });
      const form = match.decisions(other).find(({ type }) => type === 'give-order');
      if (form) match.act(other, sampleAction(republic, match.view(other), form, dice));
    }
  }
}

function strikeInPrivate(state, seat) {
  const [by, to] = othersThan(state, seat);
  if (to === undefined) return;
  const promises = [
    { kind: 'talents', talents: 3 },
    { kind: 'card', card: 'tribune' },
    { kind: 'pledge', pledge: 'spare' },
  ];
  const open = { by, to, after: null, status: 'open', due: true, paid: 0, passedOver: false, dispute: null };
  const terms = promises.map((promise) => ({ ...open, promise }));
  const parties = [by, to];
  state.privateDeals.push({
    id: 'debt',
    public: false,
    parties,
    author: by,
    turn: 99,
    revision: 1,
    signed: parties,
    terms,
  });
}

const VARIATIONS = [[quieten], [redeal], [quieten, giveOrders], [quieten, strikeInPrivate]];

/** The game as it could be for all that the seat knows: he sees the same, and it is waiting as it is. */
function worldsLike(match, seat, dice) {
  const seen = JSON.stringify(shownTo(match, seat));
  return VARIATIONS.flatMap((changes) => {
    const { state } = match.save();
    for (const change of changes) change(state, seat, dice);
    const settled = new Match(republic, state, dice);
    if (!settled.outcome) settled.act(seat, { type: 'raise-hand', raised: state.factions[seat].handRaised });
    return JSON.stringify(shownTo(settled, seat)) === seen ? [state] : [];
  });
}

test('neither an action that can be undone nor the offer of Undo tells anybody’s secret', {
  timeout: 120_000 * ROUNDS,
}, () => {
  const undoable = new Set();
  let compared = 0;
  for (const [rules, number] of GAMES) {
    const dice = seededDice(`undo ${rules} ${number}`);
    const match = startAt(ides, republic, TABLES[rules](number, dice), dice);
    const bots = ['random', 'steady', 'steady'].map((name) => createBot(republic, name, { dice }));
    const met = new Map();
    for (let count = 0; !match.outcome && count < MOST_ACTIONS; count++) {
      const freely = dice.roll(5) === 1;
      const seat = oneOf(dice, freely ? range(match.seats) : match.awaited);
      const { view, decisions } = shownTo(match, seat);
      if (decisions.length === 0) continue;
      const action = freely
        ? sampleAction(republic, view, oneOf(dice, decisions), dice)
        : oneOf(dice, bots).choose(view, decisions);
      // The last of several to answer takes the game on, so he is a case of his own.
      const kind = `${action.type} ${view.awaited.length > 1}`;
      met.set(kind, (met.get(kind) ?? 0) + 1);
      if (met.get(kind) <= TRIES && match.seats > 1) {
        const truth = outcomeIn(match.save().state, seat, action);
        if (truth) undoable.add(action.type);
        for (const world of worldsLike(match, seat, dice)) {
          const other = outcomeIn(world, seat, action);
          compared += Number(truth !== null);
          if (JSON.stringify(other) !== JSON.stringify(truth))
            expect(other, `${rules} ${number}: ${kind}`).toEqual(truth);
        }
      }
      match.act(seat, action);
    }
  }
  expect(compared).toBeGreaterThan(1000);
  // It would be no feat to keep every secret by never offering Undo.
  expect([...undoable]).toEqual(
    expect.arrayContaining(['redistribute', 'give', 'vote', 'finish-trading', 'give-order', 'persuade']),
  );
});
