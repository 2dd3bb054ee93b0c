// One cunning among steady senators, and a table of cunning alone. After a build: node bench/caesar-crowds.js [GAMES] [SEATS...]
import { caesar, createBot, glory, startMatch } from '../dist/index.js';

const MOST_ROUNDS = 200;
const [games = 4000, ...sizes] = process.argv.slice(2).map(Number);

function play(names) {
  const bots = names.map((name, seat) => createBot(caesar, name, { seed: `${names.length} ${seat}` }));
  return Array.from({ length: games }, () => {
    const match = startMatch(caesar, { seats: names.length });
    let rounds = 0;
    for (; !match.outcome && rounds < MOST_ROUNDS; rounds++) {
      for (const [seat, bot] of bots.entries()) match.act(seat, bot.choose(match.view(seat), match.decisions(seat)));
    }
    return { rounds, outcome: match.outcome ?? { ending: 'unfinished', winners: [] } };
  });
}

const mean = (numbers) => numbers.reduce((total, number) => total + number, 0) / numbers.length;

/** With its 95% interval. */
function estimate(numbers) {
  const middle = mean(numbers);
  const reach = 1.96 * Math.sqrt(mean(numbers.map((number) => (number - middle) ** 2)) / (numbers.length - 1));
  return `${middle.toFixed(3)} ± ${reach.toFixed(3)}`;
}

const rows = {};
for (const seats of sizes.length > 0 ? sizes : [2, 3, 4, 5, 6, 8, 12, 16, 23]) {
  const mixed = play(['cunning', ...Array(seats - 1).fill('steady')]);
  const own = mixed.map(({ outcome }) => glory(outcome, 0));
  const rivals = mixed.map(({ outcome }, game) => (Math.sign(outcome.winners.length) - own[game]) / (seats - 1));
  const alone = play(Array(seats).fill('cunning'));
  rows[seats] = {
    cunning: estimate(own),
    'each steady': estimate(rivals),
    lead: estimate(own.map((amount, game) => amount - rivals[game])),
    'alone: Caesar falls': `${(100 * mean(alone.map(({ outcome }) => Math.sign(outcome.winners.length)))).toFixed(0)}%`,
    rounds: mean(alone.map(({ rounds }) => rounds)).toFixed(1),
    longest: alone.reduce((most, { rounds }) => Math.max(most, rounds), 0),
    unfinished: alone.filter(({ outcome }) => outcome.ending === 'unfinished').length,
  };
}
console.table(rows);
