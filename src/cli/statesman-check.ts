import type { Command } from 'commander';

export function addStatesmanCheck(statesman: Command): void {
  statesman.command('check');
}
