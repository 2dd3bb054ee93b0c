import { expect, test } from 'vitest';
import { position } from '../../position.ts';

test('1.11.1: each offer is its own decision, so a late answer cannot land on the next', () => {
  const table = position({ phase: 'revolution', hands: { 0: ['tribune'], 2: ['assassin'] } }).act(0, 'offer-cards', {
    to: 1,
    cards: { tribune: 1 },
  });
  const first = table.decision(1, 'answer-offer').id;
  table.act(2, 'offer-cards', { to: 1, cards: { assassin: 1 } });
  expect(table.decision(1, 'answer-offer').id).toBe(first);
  table.act(1, 'answer-offer', { accept: false });
  expect(table.decision(1, 'answer-offer').id).not.toBe(first);
});
