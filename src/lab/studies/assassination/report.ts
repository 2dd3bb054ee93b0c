import { withSign } from '../../../games/republic/tools/design/findings.ts';
import { sumOf } from '../../../kernel/lists.ts';
import { type Estimate, sideOf } from '../../intervals.ts';
import type { Ratio } from '../../ratios.ts';
import { figure, type Report, type Row, scaled, withInterval } from '../../report/report.ts';
import { type Settings, tableOf } from '../study.ts';
import { TOPICS, type Topic } from './measures.ts';
import type { Trial } from './trial.ts';

export interface Compared {
  ides: Ratio | null;
  standard: Ratio | null;
  /** The Ides less the standard rule. */
  difference: Estimate | null;
}

const SCALES = {
  share: { times: 100, digits: 1, unit: '%' },
  mean: { times: 1, digits: 3, unit: '' },
} as const;

const FINDINGS = { 1: 'higher under Ides', 0: 'cannot tell', '-1': 'lower under Ides' } as const;

export function reportOn(
  settings: Settings,
  trials: readonly Trial[],
  measures: Readonly<Record<string, Compared>>,
): Report {
  const games = trials.length;
  const attempts = (rule: keyof Trial) => figure(sumOf(trials, (trial) => trial[rule].attempts.length));
  return {
    title: 'The two rules of assassination',
    lead: [
      `Measured in bot play: ${figure(games)} ${games === 1 ? 'game' : 'games'} of ${tableOf(settings)}, each played under both rules with the same dice. Attempts in all: ${attempts('ides')} under Beware the Ides of March, and ${attempts('standard')} under the standard rule. People will strike at other times than bots do.`,
      'Each interval is 95% by itself, so about one in twenty will miss. Where the interval of a difference includes zero, it is too wide to say which rule gives more.',
    ],
    sections: TOPICS.map(({ heading, note, kind, measures: listed }) => ({
      heading,
      notes: [note],
      columns: ['Measure', 'Ides', 'Standard', 'Difference', 'Finding'],
      rows: listed.flatMap(({ id, name }) => (measures[id] ? rowOf(name, kind, measures[id]) : [])),
      chart: {
        unit: SCALES[kind].unit,
        legend: [
          ['red', 'Ides'],
          ['grey', 'Standard'],
        ],
      },
    })),
  };
}

function rowOf(name: string, kind: Topic['kind'], { ides, standard, difference }: Compared): Row {
  const { times, digits, unit } = SCALES[kind];
  const written = (ratio: Ratio | null) =>
    ratio
      ? withInterval(scaled(ratio, times), (number) => number.toFixed(digits)).replace(' ', `${unit} `)
      : 'too few cases';
  return {
    cells: [
      name,
      written(ides),
      written(standard),
      difference ? withInterval(scaled(difference, times), (number) => withSign(number, digits)) : '',
      difference ? FINDINGS[sideOf(difference)] : 'too few games',
    ],
    bars: [
      ...(ides ? [{ ...scaled(ides, times), ink: 'red' as const }] : []),
      ...(standard ? [{ ...scaled(standard, times), ink: 'grey' as const }] : []),
    ],
  };
}
