import { CreateGameReducer, InitializeGame, ProcessGameConfig } from 'boardgame.io/dist/cjs/internal.js';
import { randomStep, SEATS } from '../rules.js';
import { killCaesar, move } from './game.js';

const game = ProcessGameConfig(killCaesar);
const reducer = CreateGameReducer({ game });

/** Straight through the reducer, as boardgame.io's own `Simulate` goes, with no client or store. Returns its rounds. */
export function peerGame() {
  let state = InitializeGame({ game, numPlayers: SEATS });
  while (!state.G.outcome) {
    for (let seat = 0; seat < SEATS; seat++) {
      const view = game.playerView({ G: state.G, ctx: state.ctx, playerID: String(seat) });
      state = reducer(state, move('pick', [randomStep(view, seat)], seat));
    }
  }
  return state.G.round;
}
