import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ides, scratchFolder } from '../support/cli.ts';
import { refusalOf } from './answers.ts';

test('solve shows progress, prints what a best reply gains, and remakes the shipped file', () => {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const file = join(folder.path, 'three.json');
  const { status, stdout, stderr } = ides('solve', '--seats', '3', '--json', '--write', file);
  expect(status).toBe(0);
  expect(stderr).toContain('Sweep 100 of');
  const result = JSON.parse(stdout);
  expect(result).toMatchObject({ seats: 3, positions: 767, value: expect.closeTo(0.3125, 3) });
  expect(result.gain).toBe(result.bestReply - result.value);
  expect(result.worstGain).toBeLessThan(0.001);
  expect(readFileSync(file, 'utf8')).toBe(readFileSync('src/games/caesar/strategies/3.json', 'utf8'));
});

test('the result reads as text, and owns up to a pair’s impatience', () => {
  expect(ides('solve', '--seats', '2').stdout).toMatch(
    /111 positions.*A best reply gains +0\.\d{6}.*0\.8 for each round/s,
  );
});

test.each([
  ['', '--seats'],
  [' --seats 1', 'for 2 to 6 seats, not 1'],
  [' --seats 7', 'by an approximation'],
  [' --seats many', 'whole number'],
  [' --seats 6 --write no/such/folder/6.json', 'there is no such folder'],
  [' --seats 6 --write src', 'that is a folder'],
])('solve%s is refused at once', (flags, cause) => {
  expect(refusalOf(`solve${flags}`)).toContain(cause);
});
