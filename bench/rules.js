// Kill Caesar's rules at their plainest, for the bare game and for boardgame.io's.
export const SEATS = 5;
const STEPS = [-1, 0, 1, 2];
const CAESARS_SPACE = 6;

export function opening() {
  const each = (value) => new Array(SEATS).fill(value);
  return { round: 1, spaces: each(1), lastPicks: each(null), picks: each(null), outcome: null };
}

export function isLegal({ spaces, lastPicks }, seat, step) {
  return STEPS.includes(step) && step !== lastPicks[seat] && spaces[seat] + step >= 1;
}

export function randomStep(view, seat) {
  for (;;) {
    const step = STEPS[Math.floor(Math.random() * STEPS.length)];
    if (isLegal(view, seat, step)) return step;
  }
}

/** Moves every senator by his pick, in place. */
export function reveal(state) {
  const { spaces, picks } = state;
  for (let seat = 0; seat < SEATS; seat++) spaces[seat] += picks[seat];
  state.lastPicks = picks;
  state.picks = new Array(SEATS).fill(null);
  state.outcome = judge(spaces, picks);
  if (!state.outcome) state.round++;
}

function judge(spaces, picks) {
  const strikers = seatsWhere(spaces, (space) => space >= CAESARS_SPACE);
  if (strikers.length > 1) return { ending: 'killed-together', winners: strikers };
  if (strikers.length === 1) {
    const nearest = Math.max(...spaces.filter((space) => space < CAESARS_SPACE));
    return { ending: 'killed-alone', winners: seatsWhere(spaces, (space) => space === nearest) };
  }
  if (picks[0] === 0 || picks.some((pick) => pick !== picks[0])) return null;
  return { ending: picks[0] > 0 ? 'guards' : 'retreat', winners: [] };
}

function seatsWhere(spaces, holds) {
  const seats = [];
  for (let seat = 0; seat < SEATS; seat++) if (holds(spaces[seat])) seats.push(seat);
  return seats;
}
