import { caesar, createBot, startMatch } from 'ides';
import { bareGame } from './bare.js';
import { rateOf, report, rounded, sideBySide } from './measure.js';
import { peerGame } from './peer/headless.js';
import { SEATS } from './rules.js';

const bot = createBot(caesar, 'random', { seed: 1 });
let seed = 0;

/** Through the public library: each pick builds a view and decisions, and is validated. Returns its rounds. */
function idesGame() {
  const match = startMatch(caesar, { seats: SEATS, seed: seed++, options: {} });
  let rounds = 0;
  for (; !match.outcome; rounds++) {
    for (let seat = 0; seat < SEATS; seat++) match.act(seat, bot.choose(match.view(seat), match.decisions(seat)));
  }
  return rounds;
}

function playMany(playGame, games) {
  let rounds = 0;
  const rate = rateOf(() => {
    for (let game = 0; game < games; game++) rounds += playGame();
    return games;
  });
  return { ...rate, rounds: rounds / games };
}

export async function caesarGames({ runs }) {
  const { ides, peer, bare } = await sideBySide(
    {
      ides: () => playMany(idesGame, 100_000),
      peer: () => playMany(peerGame, 1000),
      bare: () => playMany(bareGame, 200_000),
    },
    runs,
  );
  if ([peer, bare].some(({ rounds }) => Math.abs(rounds / ides.rounds - 1) > 0.1)) {
    throw new Error(`These are not one game: they last ${ides.rounds}, ${peer.rounds} and ${bare.rounds} rounds.`);
  }
  return report([
    ['gamesPerSecond', 'Random five-seat games a second', rounded(ides.wall)],
    ['peerGamesPerSecond', '  boardgame.io', rounded(peer.wall)],
    ['bareGamesPerSecond', '  bare code', rounded(bare.wall)],
    ['gamesPerCpuSecond', 'Random five-seat games a CPU-second', rounded(ides.cpu)],
    ['peerGamesPerCpuSecond', '  boardgame.io', rounded(peer.cpu)],
    ['bareGamesPerCpuSecond', '  bare code', rounded(bare.cpu)],
    ['ratio', 'Times boardgame.io, by CPU time', rounded(ides.cpu / peer.cpu)],
    ['wallRatio', '  by the clock', rounded(ides.wall / peer.wall)],
    ['bareRatio', 'Bare code’s times boardgame.io, by CPU time', rounded(bare.cpu / peer.cpu)],
  ]);
}
