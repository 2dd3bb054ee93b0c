import { ASSASSINATION_RULES, type AssassinationRule } from '../../../games/republic/data/assassination.ts';
import { countOf, distinct } from '../../../kernel/lists.ts';
import type { Estimate } from '../../intervals.ts';
import { compare } from '../../ratios.ts';
import type { Study } from '../study.ts';
import { TOPICS } from './measures.ts';
import { type Compared, reportOn } from './report.ts';
import { type Played, play, type Trial, trialSchema } from './trial.ts';

/** The two rules of assassination, on the same seeds. */
export const assassination: Study<Trial> = {
  trialSchema,
  faultIn: (given) =>
    given.assassination ? 'This study plays both rules, so leave out the option "assassination".' : null,
  play,
  conclude(settings, trials) {
    const measures = compareRules(trials, settings.seats);
    return {
      figures: { measures },
      report: reportOn(settings, trials, measures),
      estimates: Object.entries(measures).map(([measure, { ides, standard, difference }]) => ({
        measure,
        ...cellsOf('ides', ides),
        ...cellsOf('standard', standard),
        ...cellsOf('difference', difference),
        idesOutOf: ides?.outOf ?? null,
        standardOutOf: standard?.outOf ?? null,
      })),
      games: trials.flatMap((trial, game) =>
        ASSASSINATION_RULES.map((rule) => ({ game, rule, ...gameRow(trial[rule]) })),
      ),
    };
  },
};

export function compareRules(trials: readonly Trial[], seats: number): Record<string, Compared> {
  const entries = TOPICS.flatMap(({ kind, measures }) =>
    measures.map(({ id, of }) => {
      const under = (rule: AssassinationRule) => trials.map((trial) => of(trial[rule], seats));
      const most = kind === 'share' ? 1 : Number.POSITIVE_INFINITY;
      const { first, second, difference } = compare(under('ides'), under('standard'), most);
      return [id, { ides: first, standard: second, difference }] as const;
    }),
  );
  return Object.fromEntries(entries);
}

function cellsOf(name: string, estimate: Estimate | null) {
  const { value = null, low = null, high = null } = estimate ?? {};
  return { [name]: value, [`${name}Low`]: low, [`${name}High`]: high };
}

function gameRow({ ending, turns, winners, attempts, leaders, condemned, fines }: Played) {
  const seats = (list: readonly number[]) => distinct(list).join(' ');
  return {
    ending,
    turns,
    attempts: attempts.length,
    kills: countOf(attempts, ({ killed }) => killed),
    catches: countOf(attempts, ({ caught }) => caught),
    condemned,
    fines,
    winners: seats(winners),
    attackers: seats(attempts.map(({ by }) => by)),
    targets: seats(attempts.map(({ on }) => on)),
    leaders: seats(leaders),
  };
}
