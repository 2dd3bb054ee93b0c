/** The ways for everybody to lose [1.12.1, 1.12.3]. */
const LOSSES = ['too-many-wars', 'people-revolt', 'bankruptcy', 'rebel-defeated', 'no-factions'] as const;

/** The ways for one player to win [1.12.2]. */
const WINS = ['coup', 'collapse', 'era-ends', 'consul-for-life'] as const;

export const ENDINGS = [...LOSSES, ...WINS] as const;
export type Ending = (typeof ENDINGS)[number];

/** Rome falls if this many are active when a Combat Phase ends. */
export const FATAL_WARS = 4;
