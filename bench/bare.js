import { isLegal, opening, randomStep, reveal, SEATS } from './rules.js';

/** The ceiling: objects, events and a check of each pick, but no views, decisions or seeds. Returns its rounds. */
export function bareGame() {
  const state = opening();
  const events = [];
  while (!state.outcome) {
    for (let seat = 0; seat < SEATS; seat++) act(state, seat, { type: 'pick', step: randomStep(state, seat) }, events);
  }
  return state.round;
}

function act(state, seat, { step }, events) {
  if (!isLegal(state, seat, step)) throw new Error(`Seat ${seat} may not pick ${step}.`);
  state.picks[seat] = step;
  events.push({ type: 'picked', seat });
  if (state.picks.includes(null)) return;
  reveal(state);
  events.push({ type: 'revealed', picks: state.lastPicks.slice(), spaces: state.spaces.slice() });
  if (state.outcome) events.push({ type: 'ended', ...state.outcome });
}
