import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { caesar, createBot, playOut, republic, startMatch } from 'ides';
import { build } from 'tsdown';
import { scratchDatabase } from './hosts.js';
import { rateOf, report, rounded, sideBySide } from './measure.js';

const GAMES = [
  { game: caesar, seats: 5, bot: 'random', matches: 60, passes: 8 },
  { game: republic, seats: 6, bot: 'steady', matches: 2, passes: 1 },
];
const peer = createRequire(new URL('peer/', import.meta.url));
const fromPeer = (name) => import(pathToFileURL(peer.resolve(name)));

/** The package does not export it. */
async function ourDiff() {
  const outDir = dirname(scratchDatabase());
  const entry = fileURLToPath(new URL('../src/protocol/diff.ts', import.meta.url));
  await build({ config: false, entry, outDir, dts: false, logLevel: 'silent' });
  return (await import(pathToFileURL(`${outDir}/diff.mjs`))).diff;
}

async function rivals() {
  const delta = await fromPeer('jsondiffpatch');
  const { format } = await fromPeer('jsondiffpatch/formatters/jsonpatch');
  // Without this it takes a list's records for new ones whenever the list changes.
  const differ = delta.create({ matchByPosition: true });
  return {
    ides: await ourDiff(),
    'fast-json-patch': peer('fast-json-patch').compare,
    'generate-json-patch': peer('generate-json-patch').generateJSONPatch,
    jsondiffpatch: (before, after) => format(differ.diff(before, after)),
  };
}

/** What one seat is shown, before and after each action. */
function pairsOf({ game, seats, bot, matches }) {
  const pairs = [];
  for (let seed = 0; seed < matches; seed++) {
    const match = startMatch(game, { seats, seed });
    const shown = (version) => ({ version, view: match.view(seed % seats), decisions: match.decisions(seed % seats) });
    const bots = Array.from({ length: seats }, (_, seat) => createBot(game, bot, { seed: `${seed}/${seat}` }));
    let before = shown(0);
    playOut(match, bots, () => {
      const after = shown(before.version + 1);
      pairs.push([before, after]);
      before = after;
    });
  }
  return pairs;
}

function costOf(diff, pairs, passes) {
  let bytes = 0;
  const { cpu } = rateOf(() => {
    for (let pass = 0; pass < passes; pass++) {
      for (const [before, after] of pairs) bytes += Buffer.byteLength(JSON.stringify(diff(before, after)));
    }
    return pairs.length * passes;
  });
  return { microseconds: 1e6 / cpu, bytes: bytes / (pairs.length * passes) };
}

/** Making a patch and writing it as JSON, as the server does for each seat at each change. */
export async function patches({ runs }) {
  const diffs = Object.entries(await rivals());
  const lines = [];
  for (const setup of GAMES) {
    const pairs = pairsOf(setup);
    const work = diffs.map(([name, diff]) => [name, () => costOf(diff, pairs, setup.passes)]);
    const { id, title } = setup.game;
    const { ides, ...libraries } = await sideBySide(Object.fromEntries(work), runs);
    const best = (cost) => rounded(Math.min(...Object.values(libraries).map((one) => one[cost])) / ides[cost], 2);
    lines.push(
      [`${id}Microseconds`, `A patch of ${title}, CPU µs`, rounded(ides.microseconds, 1)],
      [`${id}TimeRatio`, '  the fastest library takes, times that', best('microseconds')],
      [`${id}Bytes`, '  bytes', rounded(ides.bytes)],
      [`${id}BytesRatio`, '  the tersest library takes, times that', best('bytes')],
    );
  }
  return report(lines);
}
