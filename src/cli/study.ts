import { join } from 'node:path';
import type { Command } from 'commander';
import { republic } from '../games/republic/game.ts';
import { asText } from '../lab/report/plain.ts';
import { figure } from '../lab/report/report.ts';
import type { StudyId } from '../lab/studies/study.ts';
import { readOptions } from './game-options.ts';
import { report } from './output.ts';
import { longProgress } from './progress.ts';
import { addPlayFlags, type PlayFlags } from './simulate.ts';

/** Every game is held in memory while the figures are worked out. */
const MOST_GAMES = 100_000;

const DESCRIPTIONS: Readonly<Record<StudyId, string>> = {
  abilities: "estimate what each ability adds to its owner's chance of winning",
  assassination: 'play each seed under both rules of assassination, and compare them',
};

export function addStudy(ides: Command): void {
  const study = ides.command('study').description('measure The Republic of Rome over many games of bots');
  for (const id of Object.keys(DESCRIPTIONS) as StudyId[]) {
    addPlayFlags(study.command(id), { games: 20_000, mostGames: MOST_GAMES, seats: 6 })
      .description(DESCRIPTIONS[id])
      .option('--out <folder>', 'where the games and results are kept; a study there is resumed', `study-${id}`)
      .action((flags: PlayFlags & { out: string }) => run(id, flags));
  }
}

async function run(id: StudyId, flags: PlayFlags & { out: string }): Promise<void> {
  const options = readOptions(republic, flags.option ?? []);
  const { runStudy } = await import('../lab/studies/run.ts');
  const bar = longProgress(flags.games);
  let kept = 0;
  const onProgress = (played: number) => {
    kept = played;
    bar.show(played);
  };
  process.once('SIGINT', () => {
    bar.clear();
    console.error(`Stopped, with ${figure(kept)} of ${figure(flags.games)} games kept. The same command carries on.`);
    process.exit(130);
  });
  const found = await runStudy(id, { ...flags, options, onProgress }).finally(bar.clear);
  report(flags, found.result, [asText(found.report), '', `The charts are in ${join(flags.out, 'report.html')}.`]);
}
