import { judgeRound, legalSteps, STEPS } from '../../src/games/caesar/rules.ts';
import { advise, glory } from '../../src/index.ts';

// A second reckoning of the game. It knows only the rules and `advise`, and shares no numbering with the solver.

/** The start, and then wherever a step can end short of Caesar. */
const SENATORS = [{ space: 1, last: null }];
for (const space of [5, 4, 3, 2, 1]) {
  for (const last of STEPS) if (space - last >= 1 && space - last <= 5) SENATORS.push({ space, last });
}
const MOVES = SENATORS.map(({ space, last }) =>
  legalSteps(space, last).map((step) => ({
    step,
    space: space + step,
    code: SENATORS.findIndex((other) => other.space === space + step && other.last === step),
  })),
);

function* tables(seats, least = 1) {
  if (seats === 0) yield [];
  else
    for (let code = least; code < SENATORS.length; code++)
      for (const rest of tables(seats - 1, code)) yield [code, ...rest];
}

const keyOf = (rivals) => rivals.sort((a, b) => a - b).reduce((key, code) => (key + code) * SENATORS.length, 0);

/** For each of one seat's steps: its chance, its glory this round, and where else it may lead. */
function optionsOf(codes, chances, seat) {
  let ways = [{ chance: 1, moves: [] }];
  codes.forEach((code, rival) => {
    if (rival === seat) return;
    const longer = [];
    for (const move of MOVES[code]) {
      const chance = chances[rival][move.step + 1];
      if (chance > 0) for (const way of ways) longer.push({ chance: way.chance * chance, moves: [...way.moves, move] });
    }
    ways = longer;
  });
  const options = MOVES[codes[seat]].map((move) => ({
    move,
    chance: chances[seat][move.step + 1],
    now: 0,
    keys: [],
    odds: [],
  }));
  for (const { chance, moves } of ways) {
    const spaces = [0, ...moves.map(({ space }) => space)];
    const picks = [0, ...moves.map(({ step }) => step)];
    const key = keyOf(moves.map(({ code }) => code));
    for (const option of options) {
      spaces[0] = option.move.space;
      picks[0] = option.move.step;
      const outcome = judgeRound(spaces, picks);
      if (outcome) option.now += chance * glory(outcome, 0);
      else {
        option.keys.push(key + option.move.code);
        option.odds.push(chance);
      }
    }
  }
  return options;
}

function worthOf({ now, keys, odds }, values) {
  let worth = now;
  for (let way = 0; way < keys.length; way++) worth += odds[way] * values[keys[way]];
  return worth;
}

/** Undiscounted, against rivals who follow `advise`. The worst gain is over every mix of senators, reachable or not. */
export function againstAdvice(seats) {
  const turns = [];
  for (const sorted of [...tables(seats), Array(seats).fill(0)]) {
    const cut = turns.length % seats;
    const codes = [...sorted.slice(cut), ...sorted.slice(0, cut)];
    const senators = codes.map((code) => SENATORS[code]);
    const chances = advise({ spaces: senators.map(({ space }) => space), lastPicks: senators.map(({ last }) => last) });
    codes.forEach((code, seat) => {
      if (codes.indexOf(code) !== seat) return;
      turns.push({ key: keyOf(codes.toSpliced(seat, 1)) + code, options: optionsOf(codes, chances, seat) });
    });
  }

  const [followed, best] = [0, 1].map(() => new Float64Array(SENATORS.length ** seats));
  for (let moved = 1; moved > 1e-8; ) {
    moved = 0;
    for (const { key, options } of turns) {
      let [mixed, most] = [0, 0];
      for (const option of options) {
        mixed += option.chance * worthOf(option, followed);
        most = Math.max(most, worthOf(option, best));
      }
      moved = Math.max(moved, mixed - followed[key], most - best[key]);
      followed[key] = mixed;
      best[key] = most;
    }
  }
  return {
    value: followed[0],
    gain: best[0] - followed[0],
    worstGain: turns.reduce((worst, { key }) => Math.max(worst, best[key] - followed[key]), 0),
    openingWorths: turns.at(-1).options.map((option) => worthOf(option, followed)),
  };
}
