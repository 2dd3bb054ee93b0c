// node examples/play-locally.js caesar|republic [GAMES]
import { caesar, createBot, playOut, republic, startMatch } from 'ides';
import { bots } from './bots.js';

const [id, count = '100'] = process.argv.slice(2);
const game = [caesar, republic].find((one) => one.id === id);
const games = Number(count);
if (!game || !Number.isInteger(games) || games < 1) {
  console.error('Name a game, caesar or republic, and then how many to play.');
  process.exit(1);
}

let wins = 0;
for (let seed = 0; seed < games; seed++) {
  const match = startMatch(game, { seats: 4, seed });
  const rivals = [1, 2, 3].map((seat) => createBot(game, 'steady', { seed: `${seed}/${seat}` }));
  playOut(match, [bots[id], ...rivals]);
  if (match.outcome.winners.includes(0)) wins++;
}
console.log(`Won ${wins} of ${games} against three steady bots.`);
