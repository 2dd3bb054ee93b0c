import { isDeepStrictEqual } from 'node:util';
import { FEWEST_WITHOUT_NEUTRALS, SEATS } from '../../games/republic/data/scenarios.ts';
import { republic } from '../../games/republic/game.ts';
import type { Options } from '../../games/republic/model/options.ts';
import { InvalidInput } from '../../kernel/errors.ts';
import { range } from '../../kernel/lists.ts';
import { checkSetup } from '../../kernel/match.ts';
import { lineUp } from '../line-up.ts';
import { asCsv } from '../report/csv.ts';
import { asPage } from '../report/page.ts';
import { asMarkdown } from '../report/plain.ts';
import type { Report } from '../report/report.ts';
import { shareOut } from '../threads.ts';
import { Folder } from './folder.ts';
import { playTrial, STUDIES } from './registry.ts';
import type { Settings, StudyId } from './study.ts';

/** How many kept games are played again before a study is resumed, to see that they still go the same way. */
const REPLAYED = 3;

export interface Plan {
  readonly games: number;
  readonly seed: number;
  readonly seats: number;
  /** A name for each seat, or one for all. */
  readonly bots: readonly string[];
  readonly options?: Partial<Options>;
  /** The folder. */
  readonly out: string;
  readonly threads?: number;
  /** Called first with the games that were already there. */
  readonly onProgress?: (played: number) => void;
}

/** Plays whichever of the games the folder lacks, and writes the results there. */
export async function runStudy(id: StudyId, plan: Plan): Promise<{ result: object; report: Report }> {
  const study = STUDIES[id];
  const settings = settingsFor(id, plan);
  const folder = new Folder(plan.out, settings);
  const trials = folder.trials(study.trialSchema);
  const numbers = range(plan.games);
  const jobs = numbers.filter((number) => !trials.has(number)).map((number) => ({ settings, number }));

  const reached = [...trials.keys()].reduce((most, number) => Math.max(most, number + 1), 0);
  if (reached > plan.games) {
    throw folder.refusal(`holds more games than the ${plan.games} asked for`, `Ask for ${reached} or more`);
  }
  for (const [number, kept] of jobs.length > 0 ? [...trials].slice(-REPLAYED) : []) {
    if (isDeepStrictEqual(playTrial({ settings, number }), kept)) continue;
    throw folder.refusal(
      `cannot be resumed: game ${number} now goes differently, so the rules or the bots have changed`,
    );
  }

  plan.onProgress?.(trials.size);
  const finished = ({ number }: { number: number }, trial: unknown) => {
    folder.keep(number, trial);
    trials.set(number, trial);
    plan.onProgress?.(trials.size);
  };
  await shareOut(playTrial, jobs, finished, plan.threads);

  const inOrder = numbers.map((number) => trials.get(number));
  const { figures, report, estimates, games } = study.conclude(settings, inOrder);
  const result = { ...settings, games: plan.games, ...figures };
  folder.write('report.html', asPage(report));
  folder.write('report.md', asMarkdown(report));
  folder.write('estimates.csv', asCsv(estimates));
  folder.write('games.csv', asCsv(games));
  folder.write('result.json', `${JSON.stringify(result, null, 2)}\n`);
  return { result, report };
}

function settingsFor(study: StudyId, { seed, seats, bots, options: given = {} }: Plan): Settings {
  // A Neutral designs no statesman, and assassinates by its chart.
  if (seats < FEWEST_WITHOUT_NEUTRALS || seats > SEATS.max) {
    throw new InvalidInput(`A study takes ${FEWEST_WITHOUT_NEUTRALS} to ${SEATS.max} seats, not ${seats}.`);
  }
  const options = checkSetup(republic, seats, given);
  const fault = STUDIES[study].faultIn(given);
  if (fault) throw new InvalidInput(fault);
  return { study, seed, seats, bots: lineUp(republic, seats, bots, seed), options };
}
