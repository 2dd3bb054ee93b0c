import { countOf, isAmong } from '../../../kernel/lists.ts';
import { armyStrength } from '../basics/forces.ts';
import { allExist, getProvince, sideOf } from '../basics/provinces.ts';
import { findSenator, isCaptive } from '../basics/senators.ts';
import { LEADERS } from '../cards/leaders.ts';
import type { BattleKind } from '../combat/results.ts';
import { reckon } from '../hooks/ask.ts';
import type { Role } from '../hooks/queries.ts';
import { type Modifier, total } from '../modifiers.ts';
import type { Board, Leader, War } from '../state/board.ts';
import type { Force, SenatorId } from '../state/parts.ts';
import type { Senator } from '../state/senator.ts';
import { cardOfWar, isActive, match } from './series.ts';

/** Whether it is one of the wars that he is printed for, and he can come to it. */
export function isHisWar(board: Board, leader: Leader, war: War): boolean {
  const { wars, onlyIfWarProvincesExist } = LEADERS[leader.id];
  return isAmong(wars, war.id) && (!onlyIfWarProvincesExist || allExist(board, cardOfWar(war.id)?.needsProvinces));
}

export function aids(board: Board, leader: Leader, war: War): boolean {
  return leader.place === 'war' && isActive(war) && (leader.hosts.includes(war.id) || isHisWar(board, leader, war));
}

export function leadersWith(board: Board, war: War): Leader[] {
  return board.leaders.filter((leader) => aids(board, leader, war));
}

/** What the victor's reward is reckoned from. A rebel has no printed strength. */
export function printedStrength(board: Board, war: War, kind: BattleKind): number {
  const card = cardOfWar(war.id);
  if (card) return kind === 'land' ? card.landStrength : card.fleetStrength;
  return kind === 'sea' || war.id === 'civil-war' ? 0 : sideOf(getProvince(board, war.id)).landStrength;
}

export function fleetSupport(board: Board, war: War): number {
  if (war.id === 'civil-war') return 0;
  return cardOfWar(war.id)?.fleetSupport ?? sideOf(getProvince(board, war.id)).navalStrength;
}

/** [1.10.12] */
export function nextBattle(war: War): BattleKind {
  return !war.navalVictory && (cardOfWar(war.id)?.fleetStrength ?? 0) > 0 ? 'sea' : 'land';
}

/** A war card's strength: the printed figure, what matching wars multiply it to, and its leaders [1.07.332]. */
export function cardStrength(
  war: string,
  printed: number,
  matching: number,
  leaders: readonly Leader['id'][],
): Modifier[] {
  const parts = [{ source: war, amount: printed }];
  if (matching > 1) parts.push({ source: 'matching-wars', amount: printed * (matching - 1) });
  for (const id of leaders) parts.push({ source: id, amount: LEADERS[id].strength });
  return parts;
}

/** The parts of a war's present strength. `dice` is as for `militaryOf`. */
export function strengthParts(board: Board, war: War, kind: BattleKind, dice?: MilitaryDice): Modifier[] {
  if (kind === 'sea' && nextBattle(war) !== 'sea') return [];
  if (war.id === 'civil-war') return rebelDefence(board, dice);
  const printed = printedStrength(board, war, kind);
  const matching = isActive(war) ? 1 + countOf(board.wars, (other) => isActive(other) && match(war, other)) : 1;
  const leaders = leadersWith(board, war).map(({ id }) => id);
  const changes = kind === 'land' ? reckon(board, 'land-strength', null, printed, { war: war.id }).modifiers : [];
  return [...cardStrength(war.id, printed, matching, leaders), ...changes];
}

export function strengthOf(board: Board, war: War, kind: BattleKind): number {
  return total(strengthParts(board, war, kind));
}

export function combinedStrength(board: Board, war: War): number {
  return strengthOf(board, war, 'land') + strengthOf(board, war, 'sea');
}

/** What those who roll for their Military have rolled for this battle. Without a die, the printed figure counts. */
export type MilitaryDice = Readonly<Record<SenatorId, number>>;

export interface Officer {
  readonly senator: Senator;
  readonly role: Role;
}

export function militaryOf(board: Board, { senator, role }: Officer, kind: BattleKind, dice?: MilitaryDice) {
  return reckon(board, 'military', senator, senator.military, { role, kind, die: dice?.[senator.id] ?? null });
}

/** A commander and whoever adds his Military to his. */
export function officersOf(board: Board, commander: SenatorId, second: SenatorId | null): Officer[] {
  const [first, other] = [findSenator(board, commander), findSenator(board, second)];
  const officers: Officer[] = first ? [{ senator: first, role: 'commander' }] : [];
  if (other && !isCaptive(other)) officers.push({ senator: other, role: 'master-of-horse' });
  return officers;
}

export function skillOf(board: Board, officers: readonly Officer[], kind: BattleKind, dice?: MilitaryDice): number {
  let skill = 0;
  for (const officer of officers) skill += militaryOf(board, officer, kind, dice).value;
  return skill;
}

/** A force's strength, and its leaders' Military up to as much again [1.10.11]. */
export function sideStrength(force: Force, kind: BattleKind, skill: number): Modifier[] {
  const units = kind === 'land' ? armyStrength(force) : force.fleets;
  return [
    { source: kind === 'land' ? 'legions' : 'fleets', amount: units },
    { source: 'military', amount: Math.min(skill, units) },
  ];
}

export function rebelOfficers(board: Board): Officer[] {
  return board.revolt ? officersOf(board, board.revolt.primary, board.revolt.lieutenant) : [];
}

function rebelDefence(board: Board, dice?: MilitaryDice): Modifier[] {
  if (!board.revolt) return [];
  const parts = sideStrength(board.revolt.army, 'land', skillOf(board, rebelOfficers(board), 'land', dice));
  return parts.map(({ source, amount }) => ({ source: `rebel-${source}`, amount }));
}
