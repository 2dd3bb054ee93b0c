import { position } from '../../position.ts';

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
    board: structuredClone(given.board),
    edit(state) {
      Object.assign(state.board, { players, neutrals });
      edit?.(state);
    },
  });
}

/** Every Land Bill marker is in use, so the spoils have no bill. */
export const NO_BILLS = { landBills: [1, 2, 2, 3, 3, 3] };

/** A Senate Phase that the Imperials rule alone, unless another `coalition` is given, with no Land Bill to be had. */
export const ruled = ({ board, ...given } = {}) =>
  withNeutrals({ phase: 'senate', coalition: [IMPERIALS], board: { ...NO_BILLS, ...board }, ...given });

/** The faces of a dice-off with two dice, which the party at that place wins. */
export const wonBy = (place, parties = 2) =>
  Array.from({ length: parties }, (_, one) => (one === place ? [6, 6] : [1, 1])).flat();

/** The lines of the charts that have been followed, by one faction or by any. */
export const linesOf = (table, seat) =>
  table.told('charted').flatMap((event) => (seat === undefined || event.seat === seat ? event.line : []));

export const figuresOf = (table, line) => table.told('charted').find((event) => event.line === line)?.figures;

/** Each as `[seat, item, senator]`, or `[seat]` for a pass. */
export const picksOf = (table) =>
  table.told('spoil-picked').map(({ seat, item, senator }) => (item ? [seat, item, senator] : [seat]));

export const holderOf = (table, office) => table.board.senators.find((senator) => senator.office === office)?.id;
export const handOf = (table, seat) => table.state.factions[seat].hand;
export const treasuryOf = (table, seat) => table.state.factions[seat].treasury;
