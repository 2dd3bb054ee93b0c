import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { SERTORIUS, SERTORIUS_YAML as YAML } from '../republic/common/design/samples.ts';
import { ides, scratchFolder } from '../support/cli.ts';

const folder = scratchFolder();
afterAll(folder.remove);

function check(contents, ...flags) {
  const file = join(folder.path, 'design.yaml');
  writeFileSync(file, contents);
  return ides('statesman', 'check', file, ...flags);
}

test('a legal design is reported in words', () => {
  expect(check(YAML)).toEqual({
    status: 0,
    stderr: '',
    stdout: `Quintus Sertorius, number 12, late epoch
Military 4, Oratory 2, Loyalty 8, Influence 4, Popularity 0

     3  Halves Losses
     1  Extra Influence +1
    −1  Patrician

Legal: 3 of 3 points.
`,
  });
});

test('--json prints the report, here for a file saved by Notepad', () => {
  const { status, stdout } = check(Buffer.from(`\uFEFF${YAML.replaceAll('\n', '\r\n')}`, 'utf16le'), '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    legal: true,
    points: 3,
    problems: [],
    warnings: [],
    military: 4,
    oratory: 2,
    loyalty: 8,
    influence: 4,
    popularity: 0,
  });
});

test.each([
  ['a value out of range', YAML.replace('12', '31'), [], 3],
  ['too many points', `${YAML}  - eunuch`, [], 3.5],
  ['an epoch outside --scenario', YAML, ['--scenario', 'early'], 3],
  ['a refund past --max-refund', YAML, ['--max-refund', '0.5'], 3.5],
])('%s still gets the report, and exits 1', (_, contents, flags, points) => {
  const { status, stdout, stderr } = check(contents, '--json', ...flags);
  expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
  expect(JSON.parse(stdout)).toMatchObject({ legal: false, points, problems: [expect.any(String)], influence: 4 });
});

test('a warning does not fail the check', () => {
  const { status, stdout } = check(`${YAML}  - uninspiring\n  - totally-uninspiring`);
  expect(status).toBe(0);
  expect(stdout).toContain('Warning: Uninspiring does nothing');
});

test('a name cannot command the terminal', () => {
  const { stdout } = check(JSON.stringify({ ...SERTORIUS, name: 'Sulla\u001b[2J\u009b' }));
  expect(stdout).toContain('Sulla\uFFFD[2J\uFFFD,');
});

test.each([
  ['an unknown ability', () => check(YAML.replace('patrician', 'patrican'), '--json'), /"patrican".*"patrician"/],
  ['a large file', () => check(' '.repeat(1_000_000)), /64 KiB/],
  ['a missing file', () => ides('statesman', 'check', join(folder.path, 'nobody.yaml')), /no such file/],
  ['a folder', () => ides('statesman', 'check', folder.path), /is a folder/],
  ['an unknown scenario', () => check(YAML, '--scenario', 'imperial'), /early-middle/],
  ['a negative cap', () => check(YAML, '--max-refund=-1'), /0 or more/],
])('%s gets one line on standard error', (_, run, message) => {
  const { status, stdout, stderr } = run();
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(message)]);
});
