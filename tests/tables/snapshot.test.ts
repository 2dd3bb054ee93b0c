import { expect, test } from 'vitest';
import { readSnapshot } from '../../src/tables/stored.ts';

test('a table stored in a later format is refused', () => {
  expect(() => readSnapshot({ format: 99 }, [])).toThrow('comes from a newer Ides: it has format 99');
});
