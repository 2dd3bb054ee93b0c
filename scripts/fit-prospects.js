// Fits the weights by which `cunning` judges a position: node scripts/fit-prospects.js [GAMES]

import { writeFileSync } from 'node:fs';
import { Matrix, solve } from 'ml-matrix';
import { build } from 'tsdown';
import { step } from './shell.js';

const GAMES = Number(process.argv[2] ?? 3000);
const SEATS = 6;
const CUNNING = 'src/games/republic/bots/cunning';
const BUILT = 'node_modules/.cache/fit-prospects';
/** Keeps a weight near 0 where the games say little about it. */
const RIDGE = 20;
const ROUNDS = 8;

await build({
  config: false,
  entry: { ides: 'src/index.ts', signs: `${CUNNING}/signs.ts` },
  outDir: BUILT,
  dts: false,
  logLevel: 'silent',
});
const { createBot, playOut, republic, startMatch } = await import(`../${BUILT}/ides.mjs`);
const { nearness, signsOfFaction, signsOfRome } = await import(`../${BUILT}/signs.mjs`);

const seats = Array.from({ length: SEATS }, (_, seat) => seat);
const dot = (a, b) => a.reduce((total, value, place) => total + value * b[place], 0);

/** Each sign counts twice: for when the end is near, and for when it is far off. */
const row = (signs, near) => Object.values(signs).flatMap((sign) => [sign * near, sign * (1 - near)]);

/** Each case is a set of rows, one of which came true. */
function casesOf(seed, { factions, rome }) {
  const match = startMatch(republic, { seats: SEATS, seed });
  const bots = seats.map((seat) => createBot(republic, 'steady', { seed: `${seed}/${seat}` }));
  const views = new Map();
  playOut(match, bots, ({ view }) => {
    const { turn, phase, consulForLife, revolt } = view.board;
    if (phase === 'forum' && !consulForLife && !revolt && !views.has(turn)) views.set(turn, view);
  });
  const [winner] = match.outcome.winners;
  for (const view of views.values()) {
    const near = nearness(view);
    const stands = row(signsOfRome(view), near);
    rome.push({ rows: [stands.map(() => 0), stands], came: Number(winner !== undefined) });
    if (winner !== undefined)
      factions.push({ rows: seats.map((seat) => row(signsOfFaction(view, seat), near)), came: winner });
  }
  return views.values().next().value;
}

/** A conditional logit, by Newton's method. */
function fit(cases) {
  let weights = cases[0].rows[0].map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    const slope = weights.map((weight) => -RIDGE * weight);
    const curve = weights.map((_, a) => weights.map((_, b) => (a === b ? RIDGE : 0)));
    for (const { rows, came } of cases) {
      const odds = rows.map((one) => Math.exp(dot(one, weights)));
      const all = odds.reduce((total, one) => total + one);
      const mean = weights.map((_, a) => rows.reduce((total, one, place) => total + one[a] * odds[place], 0) / all);
      rows.forEach((one, place) => {
        const apart = one.map((value, a) => value - mean[a]);
        for (let a = 0; a < apart.length; a++) {
          if (place === came) slope[a] += apart[a];
          for (let b = 0; b < apart.length; b++) curve[a][b] += (odds[place] / all) * apart[a] * apart[b];
        }
      });
    }
    const change = solve(new Matrix(curve), Matrix.columnVector(slope));
    weights = weights.map((weight, a) => weight + change.get(a, 0));
  }
  return weights;
}

function table(name, signs, cases) {
  const weights = fit(cases).map((weight) => Number(weight.toPrecision(2)));
  const lines = Object.keys(signs).map(
    (sign, place) => `${sign}: { near: ${weights[2 * place]}, far: ${weights[2 * place + 1]} },`,
  );
  return `export const ${name} = {\n${lines.join('\n')}\n} as const;\n`;
}

const cases = { factions: [], rome: [] };
let sample;
for (let game = 0; game < GAMES; game++) sample = casesOf(`fit/${game}`, cases) ?? sample;

const file = `${CUNNING}/weights.ts`;
writeFileSync(
  file,
  [
    `// Log-odds for each sign, fitted by scripts/fit-prospects.js to ${GAMES} games of \`steady\` bots.\n`,
    table('FACTION_WEIGHTS', signsOfFaction(sample, 0), cases.factions),
    table('ROME_WEIGHTS', signsOfRome(sample), cases.rome),
  ].join('\n'),
);
step(`biome format --write ${file}`);
