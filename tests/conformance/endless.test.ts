import { expect, test } from 'vitest';
import { position } from '../republic/position.ts';

test('1.09.13: a bundle that is begun and dropped tries the patience of the Senate', () => {
  const concessions = { mining: null, 'harbor-fees': null };
  const table = position({ phase: 'senate', stage: 'other', concessions });
  table.answer('propose', { business: 'concessions', concession: 'mining', nominee: 'fabius', more: true });
  table.answer('propose', { business: 'withdraw' });
  expect(table.board.senate.failures).toBe(1);
});
