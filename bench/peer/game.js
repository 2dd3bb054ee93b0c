import { ActivePlayers, INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';
import { isLegal, opening, reveal, SEATS } from '../rules.js';

/** Kill Caesar with secret picks. It keeps no undo, and plays again in the same match, as both are cheaper. */
export const killCaesar = {
  name: 'caesar',
  minPlayers: SEATS,
  maxPlayers: SEATS,
  disableUndo: true,
  setup: opening,
  turn: { activePlayers: ActivePlayers.ALL },

  moves: {
    pick: {
      client: false,
      redact: true,
      ignoreStaleStateID: true,
      move({ G, playerID }, step) {
        const seat = Number(playerID);
        if (G.outcome || !isLegal(G, seat, step)) return INVALID_MOVE;
        G.picks[seat] = step;
        if (!G.picks.includes(null)) reveal(G);
      },
    },
    again: ({ G }) => (G.outcome ? opening() : INVALID_MOVE),
  },

  playerView: ({ G: { picks, ...shown }, playerID }) => ({
    ...shown,
    picked: picks.map((pick) => pick !== null),
    pick: picks[playerID] ?? null,
  }),
};

export function move(type, args, seat, credentials) {
  return { type: 'MAKE_MOVE', payload: { type, args, playerID: String(seat), credentials } };
}
