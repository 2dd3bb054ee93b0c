// Log-odds for each sign, fitted by scripts/fit-prospects.js to 3000 games of `steady` bots.

export const FACTION_WEIGHTS = {
  influence: { near: 0.15, far: -0.021 },
  greatest: { near: 0.057, far: -0.006 },
  talents: { near: 0.00013, far: 0.022 },
  senators: { near: 0.071, far: 0.29 },
  oratory: { near: -0.052, far: -0.032 },
  knights: { near: -0.076, far: 0.055 },
  concessions: { near: -0.011, far: 0.031 },
  general: { near: -0.27, far: 0.47 },
  abroad: { near: 0.19, far: 0.099 },
  commands: { near: 0.37, far: -0.18 },
  chair: { near: -0.023, far: 0.2 },
  cards: { near: -0.062, far: 0.095 },
} as const;

export const ROME_WEIGHTS = {
  always: { near: 0.25, far: 0.084 },
  wars: { near: -0.51, far: -0.34 },
  imminent: { near: -0.014, far: -0.28 },
  enemies: { near: -0.032, far: -0.00055 },
  unrest: { near: 0.25, far: -0.19 },
  outlook: { near: 0.025, far: 0.0021 },
  legions: { near: 0.24, far: 0.045 },
  fleets: { near: 0.13, far: 0.01 },
} as const;
