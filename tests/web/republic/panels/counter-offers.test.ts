import { expect, test } from 'vitest';
import { changesBetween, counteredBy } from '../../../../src/web/republic/panels/deals/history.ts';

const pay = (talents, after = null) => ({ by: 0, to: 1, after, promise: { kind: 'talents', talents } });

test('a counter-offer’s changes count twins, and take no renumbering for a change', () => {
  const theirs = { ...pay(3), by: 1, to: 0 };
  const old = { terms: [pay(1), theirs, pay(2, 1), pay(1)] };
  expect(changesBetween(old, { terms: [theirs, pay(2, 0), pay(1), pay(9)] })).toEqual({
    added: [3],
    dropped: [pay(1)],
  });
  expect(changesBetween({ terms: [theirs, pay(2, 0)] }, { terms: [theirs, pay(2)] }).added).toEqual([1]);
});

test('the text that was countered is found, even when the counter changes who sees it', () => {
  const offer = (version, deal) => ({ version, event: { type: 'deal-offered', deal, terms: [pay(version)] } });
  const dropped = (version, deal) => ({ version, event: { type: 'deal-declined', deal } });
  const entries = [offer(1, 'a'), offer(2, 'a'), dropped(3, 'a'), offer(3, 'b'), dropped(4, 'b'), offer(5, 'c')];
  expect(['a', 'b', 'c'].map((id) => counteredBy(entries, { id })?.terms)).toEqual([[pay(1)], [pay(2)], undefined]);
});
