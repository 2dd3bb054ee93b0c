import type { Upgrade } from '../kernel/format.ts';

/** As much of a log's entry or item in format 1 as tells who finished which game. */
export interface OldLogged {
  events?: { type: string }[];
  notice?: { what: string; seat: number; name: string };
}

interface OldPlayer {
  name: string;
  bot: boolean;
}

/** Format 1 did not record who finished a game. Going back through the log, each handover names who sat there before. */
export function tallyInFormat1(players: readonly OldPlayer[], games: number, log: readonly OldLogged[]) {
  const seated = [...players];
  const finishers: OldPlayer[][] = [];
  for (const { events, notice } of log.toReversed()) {
    if (notice?.what === 'handed-over') seated[notice.seat] = { name: notice.name, bot: false };
    if (events?.some(({ type }) => type === 'ended')) finishers.unshift([...seated]);
  }
  // An export has the log of its last game alone.
  while (finishers.length < games) finishers.unshift(seated);

  const people: OldPlayer[] = [];
  const lineups: { from: number; people: number[] }[] = [];
  for (const [from, game] of finishers.entries()) {
    const lineup = game.map((one) => {
      const place = people.findIndex(({ name, bot }) => name === one.name && bot === one.bot);
      return place < 0 ? people.push(one) - 1 : place;
    });
    if (lineup.join() !== lineups.at(-1)?.people.join()) lineups.push({ from, people: lineup });
  }
  return { people, lineups };
}

interface OldExport {
  players: { name: string; bot: string | null }[];
  results: unknown[];
  log: OldLogged[];
}

/** Of an export's own fields, apart from the games' parts. Kept for ever, and proved by the frozen files. */
export const UPGRADES: readonly Upgrade<'file'>[] = [
  {
    to: 2,
    file(old: OldExport) {
      const players = old.players.map(({ name, bot }) => ({ name, bot: bot !== null }));
      return { ...old, tally: tallyInFormat1(players, old.results.length, old.log) };
    },
  },
];
