import { expect, test } from 'vitest';
import { z } from 'zod';
import { parse } from '../../src/kernel/parse.ts';

test.each([
  [z.int().max(14), 15, 'must be at most 14'],
  [z.int().min(1), 0, 'must be at least 1'],
  [z.number().gt(0), 0, 'must be over 0'],
  [z.number().lt(1), 1, 'must be under 1'],
  [z.string().max(2), 'abc', 'must have at most 2 characters'],
  [z.array(z.int()).min(2), [], 'must have at least 2 items'],
])('a value out of range is told its limit in words: %#', (schema, days, words) => {
  expect(() => parse(z.object({ days: schema }), { days }, 'The request')).toThrow(
    `The request cannot be used: "days": ${words}.`,
  );
});
