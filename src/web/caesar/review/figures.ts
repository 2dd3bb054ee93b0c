/** Less than this prints as nothing, and is within the rounding of the odds. */
const SLIGHT = 0.005;

export const isCostly = (cost: number) => cost >= SLIGHT;

export const amount = (glory: number) => glory.toFixed(2);

export const loss = (cost: number) => (isCostly(cost) ? `−${amount(cost)}` : '–');

export function percent(chance: number): string {
  if (chance > 0 && chance < 0.01) return '<1%';
  return chance > 0.99 && chance < 1 ? '>99%' : `${Math.round(100 * chance)}%`;
}
