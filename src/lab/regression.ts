import { inverse, Matrix, SingularValueDecomposition } from 'ml-matrix';
import { at, sumOf, times } from '../kernel/lists.ts';

/** An amount for each term, by name. One that is left out is 0. */
export type Terms = Readonly<Record<string, number>>;

export interface Observation {
  readonly outcome: number;
  readonly terms: Terms;
}

/** Gives any weighted sum of the coefficients, with its standard error. */
export type Fit = (weights: Terms) => { value: number; error: number };

type Entries = (readonly [column: number, amount: number])[];

/**
 * Least squares, with errors that let the observations of one cluster depend on each other. Null if the data cannot
 * tell the terms apart. A term that never occurs is left out, and cannot be asked about.
 */
export function regress(clusters: readonly (readonly Observation[])[]): Fit | null {
  const columns = new Map<string, number>();
  const entriesOf = ({ terms }: Observation): Entries =>
    Object.entries(terms).flatMap(([name, amount]) => {
      if (amount === 0) return [];
      if (!columns.has(name)) columns.set(name, columns.size);
      return [[columns.get(name) ?? 0, amount] as const];
    });
  // Most terms are 0 in most rows, so the products are summed without the whole matrix being made.
  const rows = clusters.flat();
  for (const row of rows) entriesOf(row);
  const { size } = columns;
  if (clusters.length <= size) return null;

  const squares = Matrix.zeros(size, size);
  const products = times(size, () => 0);
  for (const row of rows) {
    const entries = entriesOf(row);
    addSquare(squares, entries);
    for (const [column, amount] of entries) products[column] = at(products, column) + amount * row.outcome;
  }
  if (new SingularValueDecomposition(squares).rank < size) return null;
  const bread = inverse(squares);
  const coefficients = bread.mmul(Matrix.columnVector(products)).getColumn(0);

  const meat = Matrix.zeros(size, size);
  let unexplained = 0;
  for (const cluster of clusters) {
    const score = new Map<number, number>();
    for (const row of cluster) {
      const entries = entriesOf(row);
      const residual = row.outcome - sumOf(entries, ([column, amount]) => amount * at(coefficients, column));
      unexplained += residual ** 2;
      for (const [column, amount] of entries) score.set(column, (score.get(column) ?? 0) + amount * residual);
    }
    addSquare(meat, [...score]);
  }
  const freedom = rows.length - size;
  const smallSample = (clusters.length / (clusters.length - 1)) * ((rows.length - 1) / freedom);
  const clustered = bread.mmul(meat).mmul(bread).mul(smallSample);
  const plain = Matrix.mul(bread, unexplained / freedom);

  return (weights) => {
    const vector = Matrix.zeros(1, size);
    for (const [name, weight] of Object.entries(weights)) {
      const column = columns.get(name);
      if (column === undefined) throw new RangeError(`The term "${name}" never occurred.`);
      vector.set(0, column, weight);
    }
    const varianceIn = (covariance: Matrix) => vector.mmul(covariance).dot(vector);
    // A rare outcome that chance has made rarer shrinks its own clustered error, so the plain one is a floor.
    const variance = Math.max(varianceIn(clustered), varianceIn(plain));
    return { value: vector.dot(Matrix.rowVector(coefficients)), error: Math.sqrt(variance) };
  };
}

function addSquare(matrix: Matrix, entries: Entries): void {
  for (const [row, first] of entries) {
    for (const [column, second] of entries) matrix.set(row, column, matrix.get(row, column) + first * second);
  }
}
