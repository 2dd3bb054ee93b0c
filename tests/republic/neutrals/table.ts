import { position } from '../position.ts';

/** The usual seats. With two Players, the second has the Populists' place. */
export const [PLAYER, POPULISTS, IMPERIALS, PLUTOCRATS, CONSERVATIVES] = [0, 1, 2, 3, 4];
export const SECOND_PLAYER = POPULISTS;

/** Their votes are 7, 5, 10, 8 and 6. Each is in order of Influence, and is led as its chart would have it. */
export const FACTIONS = [
  ['cornelius', 'flaminius', 'quinctius'],
  ['fulvius', 'papirius', 'plautius'],
  ['julius', 'furius', 'aelius'],
  ['claudius', 'aurelius', 'sulpicius'],
  ['manlius', 'junius', 'calpurnius'],
];

const CHARTS = [null, 'populists', 'imperials', 'plutocrats', 'conservatives'];
const RANKS = [IMPERIALS, PLUTOCRATS, PLAYER, CONSERVATIVES, POPULISTS];

/**
 * A `position` with five factions, of which the first `players` (1 or 2) are people. It also takes:
 *
 * - `charts`: by seat. `ranks`: seats, best first. `coalition`: seats, in order of rank.
 *
 * A Senate Phase begins by ranking the factions, or just after the coalition has formed if one is given.
 */
export function withNeutrals({ players = 1, charts = CHARTS, ranks = RANKS, coalition, edit, ...given }) {
  const stage = given.stage ?? (coalition ? 'first-bid' : 'open');
  const neutrals = {
    charts: charts.map((chart, seat) => (seat < players ? null : chart)),
    ranks: [...ranks],
    coalition: [...(coalition ?? [])],
    plan: null,
  };
  return position({
    factions: FACTIONS,
    ...(given.phase === 'senate' && { steps: [{ type: 'council', stage, barred: [] }] }),
    ...given,
    edit(state) {
      Object.assign(state.board, { players, neutrals });
      edit?.(state);
    },
  });
}
