// Log-odds for each sign, fitted by scripts/fit-prospects.js to 3000 games of `steady` bots.

export const FACTION_WEIGHTS = {
  influence: { near: 0.14, far: -0.022 },
  greatest: { near: 0.051, far: 0.0068 },
  talents: { near: 0.0057, far: 0.021 },
  senators: { near: -0.016, far: 0.37 },
  oratory: { near: -0.04, far: -0.02 },
  knights: { near: -0.046, far: 0.03 },
  concessions: { near: -0.037, far: 0.047 },
  general: { near: -0.14, far: 0.33 },
  abroad: { near: 0.14, far: -0.11 },
  commands: { near: 0.27, far: -0.15 },
  chair: { near: 0.018, far: 0.18 },
  cards: { near: -0.077, far: 0.088 },
} as const;

export const ROME_WEIGHTS = {
  always: { near: 0.093, far: -0.081 },
  wars: { near: -0.69, far: -0.27 },
  imminent: { near: -0.01, far: -0.091 },
  enemies: { near: -0.031, far: 0.00074 },
  unrest: { near: 0.29, far: -0.16 },
  outlook: { near: 0.022, far: 0.0037 },
  legions: { near: 0.32, far: 0.022 },
  fleets: { near: 0.049, far: 0.021 },
} as const;
