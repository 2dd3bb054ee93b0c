import { chairOf } from 'ides';
import { median } from './measure.js';
import { playGame, SEATS } from './republic.js';

const GAMES = 60;
/** People bring about this many motions a turn. */
const BUSY_FROM = 6;

/** The turns of one steady game that were played to their end. */
function wholeTurns(seed) {
  const turns = [];
  playGame('steady', seed, ({ seat, view: { board }, decisions, events }) => {
    turns[board.turn] ??= { asked: Array.from({ length: SEATS }, () => new Set()), leftOut: new Set(), votes: 0 };
    const turn = turns[board.turn];
    for (const { id, required } of decisions) if (required) turn.asked[seat].add(id);
    if (board.senate) turn.leftOut.add(chairOf(board)?.seat);
    for (const out of board.out) turn.leftOut.add(out);
    turn.votes += events.filter(({ type }) => type === 'counted').length;
  });
  // Setting up is turn 0, and the ending cuts the last turn short.
  return turns.slice(1, -1);
}

/** How many required decisions a turn brings to a seat that never has the chair in it. */
function medianPrompts(turns) {
  return median(
    turns.flatMap(({ asked, leftOut }) => asked.filter((_, seat) => !leftOut.has(seat)).map(({ size }) => size)),
  );
}

export function prompts() {
  const turns = Array.from({ length: GAMES }, (_, seed) => wholeTurns(seed)).flat();
  const json = {
    median: medianPrompts(turns),
    medianWhenBusy: medianPrompts(turns.filter(({ votes }) => votes >= BUSY_FROM)),
    medianVotes: median(turns.map(({ votes }) => votes)),
    turns: turns.length,
  };
  return {
    json,
    rows: [
      ['Median prompts a turn for a seat not in the chair', json.median],
      [`The same in turns of ${BUSY_FROM} votes or more`, json.medianWhenBusy],
      ['Median votes a turn', json.medianVotes],
    ],
  };
}
