import { remove } from '../../../kernel/lists.ts';

/** The first of those with the highest score. */
export function bestOf<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let bestScore = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const score = scoreOf(item);
    if (best !== undefined && score <= bestScore) continue;
    best = item;
    bestScore = score;
  }
  return best;
}

/** Highest score first, and equals as they came. The lists are short, and for those `sort` is several times slower. */
export function ranked<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item[] {
  const sorted: Item[] = [];
  const scores: number[] = [];
  for (const item of items) {
    const score = scoreOf(item);
    let place = sorted.length;
    for (; place > 0 && (scores[place - 1] as number) < score; place--) {
      sorted[place] = sorted[place - 1] as Item;
      scores[place] = scores[place - 1] as number;
    }
    sorted[place] = item;
    scores[place] = score;
  }
  return sorted;
}

/** As `ranked`, for a long list of which the first few will do. It uses up the list. */
export function* bestFirst<Item extends { readonly value: number }>(items: Item[]): Generator<Item> {
  while (items.length > 0) {
    const best = bestOf(items, ({ value }) => value) as Item;
    yield best;
    remove(items, best);
  }
}
