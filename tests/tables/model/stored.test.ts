import { expect, test } from 'vitest';
import { readSnapshot } from '../../../src/tables/model/stored.ts';

test('a table stored in a later format is refused', async () => {
  const store = { snapshot: async () => ({ format: 99 }) };
  await expect(readSnapshot(store, [], 'a')).rejects.toThrow('comes from a newer Ides: it has format 99');
});
