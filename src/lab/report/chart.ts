import { at, times } from '../../kernel/lists.ts';
import { figure, type Row } from './report.ts';

// Each row is its own drawing, placed in percentages, so that a chart fits any width and its text is never scaled.

const MOST_STEPS = 6;
const BAR_HEIGHT = 14;
const MARGIN = 6;

/** Round figures at even steps, from below every mark to above it. One of them is 0. */
export function ticksFor(rows: readonly Row[]): number[] {
  const marks = rows.flatMap(({ bars, tick = 0 }) => [tick, ...bars.flatMap(({ low, high }) => [low, high])]);
  const [least, most] = [Math.min(0, ...marks), Math.max(0, ...marks)];
  if (least === most) return [0, 1];
  const rough = (most - least) / MOST_STEPS;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  return times(Math.ceil(most / step) - first + 1, (index) => (first + index) * step);
}

function place(ticks: readonly number[], value: number): string {
  const [least, most] = [at(ticks, 0), at(ticks, ticks.length - 1)];
  return `${((100 * (value - least)) / (most - least)).toFixed(2)}%`;
}

export function drawAxis(ticks: readonly number[], unit: string): string {
  const label = (tick: number) =>
    `<text x="${place(ticks, tick)}" y="14">${figure(tick, 4).replace('-', '−')}${unit}</text>`;
  return `<svg height="18" aria-hidden="true">${ticks.map(label).join('')}</svg>`;
}

export function drawRow(ticks: readonly number[], { bars, tick }: Row): string {
  const upright = (value: number, look: string, inset = 0) => {
    const x = place(ticks, value);
    return `<line class="${look}" x1="${x}" x2="${x}" y1="${inset}%" y2="${100 - inset}%"/>`;
  };
  const drawn = bars.map(({ value, low, high, ink }, index) => {
    const y = MARGIN + BAR_HEIGHT * (index + 0.5);
    const reach = `<line x1="${place(ticks, low)}" x2="${place(ticks, high)}" y1="${y}" y2="${y}"/>`;
    return `<g class="${ink}">${reach}<circle cx="${place(ticks, value)}" cy="${y}" r="4"/></g>`;
  });
  const grid = ticks.map((value) => upright(value, value === 0 ? 'zero' : 'grid'));
  const marks = [...grid, tick === undefined ? '' : upright(tick, 'tick', 15), ...drawn];
  return `<svg height="${2 * MARGIN + BAR_HEIGHT * Math.max(1, bars.length)}" aria-hidden="true">${marks.join('')}</svg>`;
}
