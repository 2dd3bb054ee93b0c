// Log-odds for each sign, fitted by scripts/fit-prospects.js to 1500 games of `steady` bots.

export const FACTION_WEIGHTS = {
  influence: { near: 0.14, far: -0.0033 },
  greatest: { near: 0.057, far: -0.031 },
  talents: { near: 0.0066, far: 0.012 },
  senators: { near: -0.063, far: 0.26 },
  oratory: { near: -0.024, far: -0.026 },
  knights: { near: -0.008, far: -0.0094 },
  concessions: { near: -0.054, far: 0.074 },
  general: { near: -0.16, far: 0.46 },
  abroad: { near: 0.16, far: 0.033 },
  commands: { near: 0.067, far: -0.097 },
  chair: { near: -0.11, far: 0.25 },
  cards: { near: 0.048, far: 0.062 },
} as const;

export const ROME_WEIGHTS = {
  always: { near: 0.054, far: 0.041 },
  wars: { near: -0.42, far: -0.34 },
  imminent: { near: -0.011, far: -0.082 },
  enemies: { near: -0.038, far: 0.0024 },
  unrest: { near: 0.16, far: -0.25 },
  outlook: { near: 0.028, far: 0.002 },
  legions: { near: 0.3, far: 0.019 },
  fleets: { near: -0.0019, far: 0.062 },
} as const;
