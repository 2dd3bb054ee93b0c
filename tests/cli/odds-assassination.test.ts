import { describe, expect, test } from 'vitest';
import { ides } from '../support/cli.ts';

const run = (flags: string) => ides('odds', 'assassination', ...flags.split(' '));

function json(flags: string) {
  const { status, stdout, stderr } = run(`${flags} --json`.trim());
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

describe('chances', () => {
  test('default to the variant with no cards, unrounded', () => {
    expect(json('')).toEqual({
      killed: 1 / 3,
      caught: 1 / 2,
      killedAndFree: 1 / 6,
      killedAndCaught: 1 / 6,
      missedAndFree: 1 / 3,
      missedAndCaught: 1 / 3,
    });
  });

  test.each([
    ['--rule standard', 1 / 3, 1 / 3],
    ['--assassins 2', 2 / 3, 1 / 6],
    ['--bodyguards 1', 1 / 6, 8 / 9],
    ['--omens 1', 1 / 6, 2 / 3],
    ['--open-bodyguard', 0, 35 / 36],
    ['--assassinator', 1 / 2, 1 / 3],
    ['--lucky', 1 / 6, 2 / 3],
    ['--assassins 99', 1, 0],
  ])('follow %s', (flags, killed, caught) => {
    expect(json(flags)).toMatchObject({ killed, caught });
  });

  test('read as text, with each modifier’s source', () => {
    const { stdout } = run('--bodyguards 1 --omens 1 --assassinator');
    expect(stdout).toContain('modifier −1 (Secret Bodyguards −1, Evil Omens −1, Assassinator +1)');
    expect(stdout).toMatch(/Assassin caught +88\.9%/);
  });
});

describe('--roll', () => {
  test.each([
    ['--roll 5,4,2', true, false],
    ['--bodyguards 1 --roll 6,5,4', true, true],
    ['--bodyguards 2 --roll 6,1', false, true],
    ['--rule standard --assassins 1 --bodyguards 2 --roll 6,4,3', true, true],
    ['--rule standard --roll 3,1', false, false],
  ])('settles %s', (flags, killed, caught) => {
    expect(json(flags)).toMatchObject({ killed, caught });
  });

  test('shows its arithmetic', () => {
    const { stdout } = run('--bodyguards 1 --roll 6,5,4');
    expect(stdout).toContain('Extra die 1: 4 − 1 = 3, so the assassin is caught.');
    expect(stdout).toContain('The target dies, and the assassin is caught.');
  });
});

test.each([
  ['--roll 5', '--roll gives 1 die. This attempt needs 2 dice.'],
  ['--bodyguards 2 --roll 6,6,6', 'still free. This attempt needs 2 dice, then up to 2 more'],
  ['--roll 5,7', 'A die shows 1 to 6, not "7". This attempt needs 2 dice.'],
  ['--rule standard --roll six', 'not "six". This attempt needs 1 die.'],
  ['--assassins -1', 'a whole number from 0 to 99'],
  ['--omens 1.5', 'a whole number from 0 to 99'],
  ['--rule house', 'ides, standard'],
])('refuses %s in one line', (flags, message) => {
  const { status, stdout, stderr } = run(`${flags} --json`);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(message)]);
});
