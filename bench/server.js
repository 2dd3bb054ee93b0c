import { startIdes, startPeer } from './hosts.js';
import { report, rounded, sideBySide } from './measure.js';
import { openTables } from './party.js';
import { PeerTable } from './peer/table.js';
import { SEATS } from './rules.js';
import { IdesTable } from './table.js';

const TABLES = 200;
/** At each table, in each run. */
const ROUNDS = { together: 6, singly: 3 };

async function crowdAt(host, Table) {
  const tables = await openTables(Table, host.url, TABLES);
  async function pickRate(rounds, play) {
    const picks = TABLES * SEATS * rounds;
    const { wall, cpu } = await host.time(() => Promise.all(tables.map(play)));
    return { wall: picks / wall, cpu: picks / cpu };
  }
  return {
    play: async () => ({
      together: await pickRate(ROUNDS.together, (table) => table.playRounds(ROUNDS.together)),
      singly: await pickRate(ROUNDS.singly, (table) => table.play(ROUNDS.singly * SEATS)),
    }),
    leave() {
      for (const table of tables) table.close();
      return host.stop();
    },
  };
}

/**
 * All the tables play flat out. `together`, every seat picks as soon as a round opens. `singly`, a pick waits until all
 * five seats have heard of the last, so that no two of a table can share a commit or an update.
 */
export async function serverPicks({ runs }) {
  const ours = await crowdAt(await startIdes(), IdesTable);
  const theirs = await crowdAt(await startPeer(), PeerTable);
  const { ides, peer } = await sideBySide({ ides: ours.play, peer: theirs.play }, runs);
  await Promise.all([ours.leave(), theirs.leave()]);
  const times = (way, clock) => rounded(ides[way][clock] / peer[way][clock], 2);
  return report([
    ['picksPerCpuSecond', 'Picks a server CPU-second at 200 tables, on disk', rounded(ides.together.cpu)],
    ['peerPicksPerCpuSecond', '  boardgame.io, in memory', rounded(peer.together.cpu)],
    ['picksPerSecond', 'Picks a second', rounded(ides.together.wall)],
    ['peerPicksPerSecond', '  boardgame.io', rounded(peer.together.wall)],
    ['ratio', 'Times boardgame.io, by CPU time', times('together', 'cpu')],
    ['wallRatio', '  by the clock', times('together', 'wall')],
    ['singlePicksPerCpuSecond', 'Picks a CPU-second, one at a time at each table', rounded(ides.singly.cpu)],
    ['peerSinglePicksPerCpuSecond', '  boardgame.io', rounded(peer.singly.cpu)],
    ['singleRatio', 'Times boardgame.io, by CPU time', times('singly', 'cpu')],
    ['singleWallRatio', '  by the clock', times('singly', 'wall')],
  ]);
}
