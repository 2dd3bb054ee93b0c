import { at, range, times } from '../../../kernel/lists.ts';
import { CAESARS_SPACE, FIRST_SPACE, glory, judgeRound } from '../rules.ts';
import { KINDS, OPTIONS, openSituations, rankOf, STANDINGS, STRUCK, situationOf, standingOf } from './standings.ts';

/** The whole game for one number of seats, as tables of numbers. */
export interface Arena {
  readonly seats: number;
  readonly start: number;
  readonly open: Int32Array;
  /** By situation: the glory of a round that leads there, if it ends the game. */
  readonly glory: Float64Array;
  /** By situation: 1 if a round that leads there ends the game. */
  readonly ends: Uint8Array;
  /** By open situation, in `seats − 1` places: the same position as each rival sees it. */
  readonly rivals: Int32Array;
  /** By the size of a company, then at `rank × KINDS + standing`: its rank once that senator has joined it. */
  readonly joined: readonly Int32Array[];
}

/** At `standing × OPTIONS + option`: where that pick leads. */
export const NEXT = Int8Array.from(
  STANDINGS.flatMap(({ space, steps }) =>
    times(OPTIONS, (option) => {
      const step = steps[option];
      return step === undefined ? STRUCK : standingOf(space + step, step);
    }),
  ),
);

export function arenaFor(seats: number): Arena {
  const joined: Int32Array[] = [];
  let companies: number[][] = [[]];
  for (let size = 0; size < seats - 1; size++) {
    const larger: number[][] = [];
    const ranks = companies.flatMap((company) =>
      range(KINDS).map((standing) => {
        const grown = [...company, standing];
        const rank = rankOf(grown);
        larger[rank] = grown;
        return rank;
      }),
    );
    joined.push(Int32Array.from(ranks));
    companies = larger;
  }

  const first = standingOf(FIRST_SPACE, null);
  const size = companies.length * KINDS;
  const arena: Arena = {
    seats,
    start: situationOf(
      first,
      times(seats - 1, () => first),
    ),
    open: openSituations(seats),
    glory: new Float64Array(size),
    ends: new Uint8Array(size),
    rivals: new Int32Array(size * (seats - 1)),
    joined,
  };
  for (const [rank, company] of companies.entries()) chart(arena, rank, company);
  return arena;
}

/** Fills in the situations of everyone who faces this company. */
function chart(arena: Arena, rank: number, company: readonly number[]): void {
  const lastJoin = at(arena.joined, company.length - 1);
  const without = company.map((_, rival) => rankOf(company.toSpliced(rival, 1)));
  for (let own = 0; own < KINDS; own++) {
    const situation = rank * KINDS + own;
    const senators = [own, ...company].map((standing) => STANDINGS[standing]);
    // A striker's pick has no bearing on the ending.
    const outcome = judgeRound(
      senators.map((senator) => senator?.space ?? CAESARS_SPACE),
      senators.map((senator) => senator?.lastPick ?? 0),
    );
    arena.ends[situation] = outcome ? 1 : 0;
    arena.glory[situation] = outcome ? glory(outcome, 0) : 0;
    company.forEach((standing, rival) => {
      const faced = lastJoin[at(without, rival) * KINDS + own] as number;
      arena.rivals[situation * company.length + rival] = faced * KINDS + standing;
    });
  }
}

/** The same position as each rival sees it. */
export function rivalsIn({ seats, rivals }: Arena, situation: number): Int32Array {
  return rivals.subarray(situation * (seats - 1), (situation + 1) * (seats - 1));
}

/** How many positions play can reach, up to reordering seats, and the situations that they hold. */
export function reachable(arena: Arena): { positions: number; situations: number[] } {
  const seen = new Set([arena.start]);
  let positions = 0;
  for (const situation of seen) {
    const rivals = rivalsIn(arena, situation);
    if (rivals.every((rival) => rival >= situation)) positions++;
    let ranks = [0];
    rivals.forEach((rival, size) => {
      const joined = at(arena.joined, size);
      const moves = movesFrom(rival);
      const grown: number[] = [];
      for (const rank of ranks) for (const standing of moves) grown.push(joined[rank * KINDS + standing] as number);
      ranks = grown;
    });
    for (const own of movesFrom(situation)) {
      for (const rank of ranks) if (!arena.ends[rank * KINDS + own]) seen.add(rank * KINDS + own);
    }
  }
  return { positions, situations: [...seen] };
}

const MOVES = STANDINGS.map(({ steps }, standing) =>
  steps.map((_, option) => NEXT[standing * OPTIONS + option] as number),
);

function movesFrom(situation: number): readonly number[] {
  return at(MOVES, situation % KINDS);
}
