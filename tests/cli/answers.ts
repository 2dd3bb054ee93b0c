import { expect } from 'vitest';
import { ides } from '../support/cli.ts';

/** What a command that must succeed, and say nothing else, prints with `--json`. */
export function idesJson(command) {
  const { status, stdout, stderr } = ides(...command.split(' '), '--json');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

/** The one line with which a command must be refused. */
export function refusalOf(command) {
  const { status, stdout, stderr } = ides(...command.split(' '), '--json');
  expect({ status, stdout, lines: stderr.trim().split('\n').length }).toEqual({ status: 1, stdout: '', lines: 1 });
  return stderr;
}
