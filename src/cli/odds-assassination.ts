import type { Command } from 'commander';

export function addOddsAssassination(odds: Command): void {
  odds.command('assassination');
}
