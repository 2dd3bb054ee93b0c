import { expect } from 'vitest';
import { caesar } from '../../src/games/caesar/game.ts';
import { legalSteps, MOTIVES } from '../../src/games/caesar/rules.ts';
import { oneOf } from '../../src/kernel/dice.ts';
import { startMatch } from '../../src/kernel/match.ts';

export const caesarProfile = {
  games: 44,
  mostActions: 5000,
  start: (seed, dice) => startMatch(caesar, { seats: 2 + (seed % 22), dice }),

  checkInvariants({ spaces, picks, lastPicks, outcome }) {
    expect(Math.min(...spaces)).toBeGreaterThanOrEqual(1);
    expect(Math.max(...spaces) >= 6).toBe(outcome?.ending.startsWith('killed') ?? false);
    expect(picks).toContain(null);
    expect(picks.filter((pick, seat) => pick !== null && pick === lastPicks[seat])).toEqual([]);
  },

  redeal(state, viewer, dice) {
    state.spaces.forEach((space, seat) => {
      if (seat === viewer) return;
      if (state.picks[seat] !== null) state.picks[seat] = oneOf(dice, legalSteps(space, state.lastPicks[seat]));
      state.motives[seat] = oneOf(dice, [null, ...MOTIVES]);
    });
  },

  checkEvents(events, viewer) {
    const aboutOthers = events.filter(({ seat }) => seat !== undefined && seat !== viewer);
    expect(aboutOthers).toEqual(aboutOthers.map(({ seat }) => ({ type: 'picked', seat })));
  },
};
