import { at, sumOf } from '../../../kernel/lists.ts';

const STEPS = 60;
const NUDGE = 1e-7;

const dot = (a: readonly number[], b: readonly number[]) => a.reduce((total, x, index) => total + x * at(b, index), 0);

/** Levenberg–Marquardt: a point near `start` where no error exceeds `tolerance`, or the best that it came to. */
export function leastSquares(errorsAt: (point: number[]) => number[], start: number[], tolerance: number): number[] {
  let point = start;
  let errors = errorsAt(point);
  let caution = 1;
  for (let step = 0; step < STEPS && Math.max(...errors) > tolerance; step++) {
    const slopes = point.map((x, axis) =>
      errorsAt(point.with(axis, x + NUDGE)).map((error, index) => (error - at(errors, index)) / NUDGE),
    );
    const size = sumOf(errors, (error) => error ** 2);
    const move = solveLinear(
      slopes.map((one, row) => [
        ...slopes.map((other, column) => dot(one, other) + (row === column ? caution * size : 0)),
        dot(one, errors),
      ]),
    );
    const trial = point.map((x, axis) => x - at(move, axis));
    const trialErrors = errorsAt(trial);
    const better = dot(trialErrors, trialErrors) < size;
    if (better) [point, errors] = [trial, trialErrors];
    caution *= better ? 0.5 : 8;
  }
  return point;
}

/** Gauss–Jordan, on rows that end with their right-hand sides. The matrix is positive definite, so it needs no pivots. */
function solveLinear(rows: number[][]): number[] {
  rows.forEach((pivot, column) => {
    for (const row of rows) {
      const factor = row === pivot ? 0 : at(row, column) / at(pivot, column);
      for (let index = column; index < row.length; index++) row[index] = at(row, index) - factor * at(pivot, index);
    }
  });
  return rows.map((row, index) => at(row, rows.length) / at(row, index));
}
