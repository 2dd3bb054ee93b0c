import type { ConcessionId, LeaderId, ProvinceId } from '../cards/ids.ts';
import type { BattleKind, BattleResult } from '../combat/results.ts';
import type { PersuasionCard } from '../forum/steps.ts';
import type { Board } from '../state/board.ts';
import type { EnemyId } from '../state/parts.ts';
import type { Senator } from '../state/senator.ts';
import type { Step } from '../state/state.ts';

/** In what capacity a senator fights. A rebel at the head of his army is a commander. */
export type Role = 'commander' | 'master-of-horse' | 'governor';

type Nothing = undefined;

/** A battle's outcome, as it touches the man who led one side. */
interface Aftermath {
  role: Role;
  kind: BattleKind;
  /** From his own side. */
  result: BattleResult;
}

/** The amounts that an ability, law or event can change, each with what it is told beside the senator. */
export interface Amounts {
  'popularity-gain': Nothing;
  'popularity-loss': Nothing;
  'base-income': Nothing;
  'knight-income': Nothing;
  'concession-income': Nothing;
  spoils: Nothing;
  'state-income': { province: ProvinceId };
  'development-roll': Nothing;
  loyalty: { persuader: Senator };
  persuasion: Nothing;
  'knight-roll': Nothing;
  'unit-cost': Nothing;
  'appeal-dice': Nothing;
  'appeal-roll': Nothing;
  'assassin-roll': Nothing;
  'target-roll': Nothing;
  'land-strength': { war: EnemyId };
  /** `die` is his own roll for this battle, if he makes one. */
  military: { role: Role; kind: BattleKind; die: number | null };
  /** The level of Ally Deserts in his battles. */
  desertion: Nothing;
  losses: Aftermath;
  'battle-unrest': Aftermath;
  veterans: Aftermath;
  /** The lowest roll on which a new veteran gives him its allegiance. 0 needs no roll. */
  'allegiance-roll': Nothing;
  /** More chits, which can hit only him. The base is 0, and `drawn` is how many were drawn for all. */
  'extra-chits': { drawn: number };
}

/** What is allowed unless something forbids it. */
export interface Liberties {
  'persuade-with': { card: PersuasionCard };
  'be-persuaded-with': { card: PersuasionCard };
  'attract-knight': Nothing;
  'pressure-knights': Nothing;
  gouge: Nothing;
  'take-spoils': Nothing;
  'hold-concession': Nothing;
  /** Whether a war's or a leader's Disaster and Standoff numbers can strike. */
  'suffer-numbers': { role: Role; of: EnemyId | LeaderId };
  'prosecute-war': Aftermath;
  'keep-command': Aftermath;
  'rule-by-influence': Nothing;
}

/** What is forbidden unless something permits it. */
export interface Privileges {
  'roll-military': Nothing;
  'succeed-himself': Nothing;
  'govern-by-legate': Nothing;
  'march-on': Nothing;
  'fine-governors': Nothing;
  'knights-fine': Nothing;
}

export type Permissions = Liberties & Privileges;

/** The moments at which something can push a step. */
export interface Moments {
  'revenue-opens': Nothing;
  'state-collects': Nothing;
  'war-drawn': { war: EnemyId };
  'forum-closes': Nothing;
  'senate-closes': Nothing;
  'combat-opens': Nothing;
  'combat-closes': Nothing;
  'revolution-opens': Nothing;
}

/** What a statesman can be granted the use of. Each shares its code with the card or rule of that name. */
export type Power =
  | 'tribune'
  | 'land-bill'
  | 'land-bill-veto'
  | 'graft'
  | 'murder-of-a-tribune'
  | 'mob-incited-to-violence'
  | 'conspiracy'
  | 'claim-concession';

/** The order in which these are applied is in `reckon`. */
export interface Change {
  readonly set?: number;
  readonly add?: number;
  readonly times?: number;
}

/** What every hook is given. */
export interface Asking<Whom> {
  readonly board: Board;
  readonly senator: Whom;
  /** An ability's amount, or an event's level. */
  readonly amount: number;
  readonly target: string | null;
  /** The amount before any change. */
  readonly base: number;
}

type Hooks<Queries, Whom, Answer> = {
  readonly [Query in keyof Queries]?: (asking: Asking<Whom>, about: Queries[Query]) => Answer;
};

/** All the ways in which one ability, law or event changes the game. */
export interface Effect<Whom> {
  readonly modifies?: Hooks<Amounts, Whom, Change | false>;
  readonly forbids?: Hooks<Permissions, Whom, boolean>;
  readonly permits?: Hooks<Privileges, Whom, boolean>;
  readonly triggers?: Hooks<Moments, Whom, Step>;
}

/** An ability is asked only about the senator who has it. */
export interface AbilityEffect extends Effect<Senator> {
  readonly grants?: {
    readonly power: Power;
    readonly once?: 'turn' | 'game';
    /** Narrows a claim to concessions that lie in the Forum. */
    readonly only?: (board: Board, concession: ConcessionId) => boolean;
  };
}

/** A law or an event, which is asked about everybody. */
export interface StandingRule extends Effect<Senator | null> {
  readonly id: string;
  /** Its level, or 0 while it is not in force. */
  level(board: Board): number;
}
