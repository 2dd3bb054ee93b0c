import { ENDINGS } from '../../../games/republic/data/endings.ts';
import { countOf, distinct, range } from '../../../kernel/lists.ts';
import type { Part } from '../../ratios.ts';
import type { Played } from './trial.ts';

export interface Measure {
  readonly id: string;
  readonly name: string;
  of(game: Played, seats: number): Part;
}

/** Measures that share a scale. */
export interface Topic {
  readonly heading: string;
  readonly note: string;
  readonly kind: 'share' | 'mean';
  readonly measures: readonly Measure[];
}

type Attempt = Played['attempts'][number];

const aGame =
  (amountIn: (game: Played) => number | boolean) =>
  (game: Played): Part => [Number(amountIn(game)), 1];
const ofAttempts =
  (wanted: (attempt: Attempt) => boolean) =>
  ({ attempts }: Played): Part => [countOf(attempts, wanted), attempts.length];

function winsOf(factionsIn: (game: Played, seats: number) => number[]) {
  return (game: Played, seats: number): Part => {
    const factions = distinct(factionsIn(game, seats));
    return [countOf(factions, (seat) => game.winners.includes(seat)), factions.length];
  };
}

function onlookers({ attempts }: Played, seats: number): number[] {
  if (attempts.length === 0) return [];
  return range(seats).filter((seat) => attempts.every(({ by, on }) => by !== seat && on !== seat));
}

// biome-ignore format: a table to scan
export const TOPICS: readonly Topic[] = [
  {
    heading: 'In a game', kind: 'mean',
    note: 'The mean over all games. The condemned are the Faction Leaders and accomplices who die for a caught assassin, which only the standard rule allows.',
    measures: [
      { id: 'attempts', name: 'Attempts', of: aGame(({ attempts }) => attempts.length) },
      { id: 'kills', name: 'Targets killed', of: aGame(({ attempts }) => countOf(attempts, ({ killed }) => killed)) },
      { id: 'catches', name: 'Assassins caught', of: aGame(({ attempts }) => countOf(attempts, ({ caught }) => caught)) },
      { id: 'condemned', name: 'Others condemned', of: aGame(({ condemned }) => condemned) },
    ],
  },
  {
    heading: 'In an attempt', kind: 'share',
    note: 'The share of attempts, with the cards and abilities that the bots brought to them.',
    measures: [
      { id: 'killed', name: 'The target dies', of: ofAttempts(({ killed }) => killed) },
      { id: 'caught', name: 'The assassin is caught', of: ofAttempts(({ caught }) => caught) },
      { id: 'killedAndFree', name: 'He kills and goes free', of: ofAttempts(({ killed, caught }) => killed && !caught) },
      { id: 'killedAndCaught', name: 'He kills and is caught', of: ofAttempts(({ killed, caught }) => killed && caught) },
    ],
  },
  {
    heading: 'Who wins', kind: 'share',
    note: 'The share of such factions that won, in games with an attempt. The leader had the most Influence at the first attempt. Bots choose when to strike and whom, so compare the rules and not the rows.',
    measures: [
      { id: 'attackerWins', name: 'A faction that tried', of: winsOf(({ attempts }) => attempts.map(({ by }) => by)) },
      { id: 'caughtWins', name: 'A faction that was caught', of: winsOf(({ attempts }) => attempts.filter(({ caught }) => caught).map(({ by }) => by)) },
      { id: 'targetWins', name: 'A faction that was a target', of: winsOf(({ attempts }) => attempts.map(({ on }) => on)) },
      { id: 'leaderWins', name: 'The leader', of: winsOf(({ leaders }) => leaders) },
      { id: 'onlookerWins', name: 'A faction that had no part', of: winsOf(onlookers) },
    ],
  },
  {
    heading: 'How games end', kind: 'share',
    note: 'The share of all games. The endings have the names that a simulation gives them.',
    measures: [
      { id: 'attempted', name: 'After any attempt', of: aGame(({ attempts }) => attempts.length > 0) },
      { id: 'decided', name: 'With a winner', of: aGame(({ winners }) => winners.length > 0) },
      ...ENDINGS.map((id) => ({ id, name: id, of: aGame(({ ending }) => ending === id) })),
    ],
  },
  {
    heading: 'The cost and the length', kind: 'mean',
    note: 'The fine is all the Influence that a caught assassin costs the living of his faction.',
    measures: [
      { id: 'fine', name: 'Influence fined for a catch', of: ({ fines, attempts }) => [fines, countOf(attempts, ({ caught }) => caught)] },
      { id: 'turns', name: 'Turns in a game', of: aGame(({ turns }) => turns) },
    ],
  },
];
