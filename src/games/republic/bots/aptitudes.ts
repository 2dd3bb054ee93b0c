import type { Ability } from '../data/abilities/printed.ts';
import { may } from '../effects/ask.ts';
import type { Board, War } from '../model/board.ts';
import type { Senator } from '../model/senator.ts';

// The posts in which a statesman's abilities work.

export type Aptitude = 'province' | 'lieutenancy' | 'command';

const APTITUDES: Readonly<Partial<Record<Ability['id'], Aptitude>>> = {
  'good-governor': 'province',
  'very-corrupt-governor': 'province',
  plucky: 'province',
  'good-lieutenant': 'lieutenancy',
  'avoids-as-master-of-horse': 'lieutenancy',
  admiral: 'command',
  'avoid-series': 'command',
  'avoid-leader': 'command',
  'avoid-war': 'command',
  'two-veterans': 'command',
  'halves-losses': 'command',
  withdraws: 'command',
};

export function isSuitedTo({ abilities }: Senator, aptitude: Aptitude): boolean {
  return abilities.some(({ id }) => APTITUDES[id] === aptitude);
}

/** Whether he would ignore this war's Disaster and Standoff numbers. */
export function knowsEnemy(board: Board, senator: Senator, role: 'commander' | 'master-of-horse', war: War): boolean {
  return senator.abilities.length > 0 && !may(board, 'suffer-numbers', senator, { role, of: war.id });
}
