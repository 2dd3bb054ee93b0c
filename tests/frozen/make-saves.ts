import {
  caesar,
  createBot,
  playOut,
  republic,
  resumeMatch,
  sampleAction,
  seededDice,
  startMatch,
} from '../../src/index.ts';
import { oneOf } from '../../src/kernel/dice.ts';
import { range } from '../../src/kernel/lists.ts';
import { ADVANCED_SCENES } from '../browser/republic/advanced-scenes.ts';
import { NEUTRAL_SCENES } from '../browser/republic/neutral-scenes.ts';
import { SCENES } from '../browser/republic/scenes.ts';
import { startAt, TABLES } from '../conformance/head-starts.js';
import { FAMILIES, traitsOf } from './pauses.ts';
import { RARE_SCENES } from './rare-scenes.ts';

const GAMES_PER_FAMILY = 24;
const MOST_MOVES = 1500;
const FREE_MOVE_ONE_TIME_IN = 5;

/** A bot's answer or, now and then, any answer to anything, which is how deals and orders come about. */
function move(match, bot, dice) {
  const free = dice.roll(FREE_MOVE_ONE_TIME_IN) === 1;
  const seat = free ? dice.roll(match.seats) - 1 : oneOf(dice, match.awaited);
  const [view, open] = [match.view(seat), match.decisions(seat)];
  if (open.length === 0) return;
  match.act(seat, free ? sampleAction(republic, view, oneOf(dice, open), dice) : bot.choose(view, open));
}

function* wander(match, seed) {
  const dice = seededDice(`moves ${seed}`);
  const bot = createBot(republic, oneOf(dice, ['steady', 'random']), { dice });
  yield match.save();
  for (let made = 0; made < MOST_MOVES && !match.outcome; made++) {
    move(match, bot, dice);
    yield match.save();
  }
}

/** Whole games come first, as they have more in them than a scene that was set out by hand. */
function* republicSaves() {
  for (const number of range(GAMES_PER_FAMILY)) {
    for (const family of FAMILIES) {
      const table = TABLES[family](number, seededDice(`table ${number}`));
      const match = startAt({ startMatch, resumeMatch, createBot }, republic, table, seededDice(number));
      yield* wander(match, number);
    }
  }
  for (const scene of [SCENES, ADVANCED_SCENES, NEUTRAL_SCENES, RARE_SCENES].flatMap(Object.values)) {
    yield { game: republic.id, format: republic.format, state: (scene.game ?? scene)().state };
  }
}

function caesarSaves() {
  const match = startMatch(caesar, { seats: 3, seed: 1 });
  const saves = { 'Kill Caesar at the start': match.save() };
  match.act(0, match.decisions(0).find(({ type }) => type === 'motive').fallback);
  for (const [seat, step] of [1, 0, 2, 2].entries()) match.act(seat % 3, { type: 'pick', step });
  saves['Kill Caesar with a secret pick and motive'] = match.save();
  playOut(match, Array(3).fill(createBot(caesar, 'steady', { seed: 1 })));
  return { ...saves, 'Kill Caesar at the end': match.save(), 'Kill Caesar played again': match.rematch().save() };
}

/** The saves that are `kept`, by name, and one more for each trait that they lack. */
export function makeSaves(kept) {
  const saves = { ...caesarSaves(), ...kept };
  const shown = new Set(
    Object.values(kept)
      .filter(({ game }) => game === republic.id)
      .flatMap((save) => traitsOf(save.state)),
  );
  for (const save of republicSaves()) {
    const fresh = traitsOf(save.state).filter((trait) => !shown.has(trait));
    if (fresh.length > 0) saves[fresh[0]] = save;
    for (const trait of fresh) shown.add(trait);
  }
  return saves;
}
