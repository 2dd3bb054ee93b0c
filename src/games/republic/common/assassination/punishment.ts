import { FINE_INFLUENCE, FINE_POPULARITY, LEADER_FINE_INFLUENCE } from '../../data/assassination.ts';
import type { Attempt } from './attempt.ts';

/** The facts beyond the dice that decide how a caught assassin's faction pays. */
export interface Circumstances {
  /** Who and where the Faction Leader is. */
  readonly leader: 'assassin' | 'in-rome' | 'away' | 'none';
  /** Whether the assassin has a Family card that an heir could take. */
  readonly familyCard: boolean;
  /** Whether he is the only senator of his faction. */
  readonly alone: boolean;
  /** Whether the target is one of two sponsors, both of one faction, of a Land Bill on the floor [1.09.623]. */
  readonly landBill: boolean;
  /** As it was when the attempt was declared. */
  readonly targetPopularity: number;
}

export type Penalty =
  | { readonly type: 'assassin-dies' }
  | { readonly type: 'heir-succeeds' }
  | { readonly type: 'leadership-lost' }
  | { readonly type: 'faction-fined'; readonly influence: number; readonly popularity: number }
  | { readonly type: 'faction-spared' }
  | { readonly type: 'leader-fined'; readonly influence: number }
  /** The `chits` are drawn for accomplices only if the trial kills him. */
  | { readonly type: 'leader-tried'; readonly appealModifier: number; readonly chits: number }
  | { readonly type: 'accomplices'; readonly chits: number }
  | { readonly type: 'faction-emptied' }
  | { readonly type: 'faction-eliminated' };

/** What follows when the assassin is caught, in the order that it is carried out. */
export function punishment(attempt: Attempt, circumstances: Circumstances): Penalty[] {
  const afterHisDeath = attempt.rule === 'ides' ? fine(circumstances) : prosecution(circumstances, attempt.omens);
  return [{ type: 'assassin-dies' }, ...afterHisDeath];
}

function fine(circumstances: Circumstances): Penalty[] {
  if (diesOut(circumstances)) return [{ type: 'faction-eliminated' }];
  return [
    ...succession(circumstances),
    { type: 'faction-fined', influence: FINE_INFLUENCE, popularity: FINE_POPULARITY },
  ];
}

function prosecution(circumstances: Circumstances, omens: number): Penalty[] {
  const { leader, alone, landBill, targetPopularity } = circumstances;
  // The exception makes his death an ordinary one, and no ordinary death eliminates a faction [1.05.4].
  if (landBill && diesOut(circumstances)) return [{ type: 'faction-spared' }, { type: 'faction-emptied' }];
  if (landBill) return [...succession(circumstances), { type: 'faction-spared' }];
  if (alone) return [{ type: 'faction-eliminated' }];

  const chits = Math.max(0, targetPopularity);
  const leaderFined: Penalty = { type: 'leader-fined', influence: LEADER_FINE_INFLUENCE };
  switch (leader) {
    case 'assassin':
      return chits > 0 ? [{ type: 'leadership-lost' }, { type: 'accomplices', chits }] : [{ type: 'leadership-lost' }];
    case 'in-rome':
      return [leaderFined, { type: 'leader-tried', appealModifier: 0 - targetPopularity - omens, chits }];
    case 'away':
      return [leaderFined];
    case 'none':
      return [];
  }
}

/** What an ordinary death does to the faction's leadership [1.05.3]. */
function succession({ leader, familyCard }: Circumstances): Penalty[] {
  if (leader !== 'assassin') return [];
  return [{ type: familyCard ? 'heir-succeeds' : 'leadership-lost' }];
}

/** Whether an ordinary death would leave the faction with nobody, not even an heir. */
function diesOut({ alone, leader, familyCard }: Circumstances): boolean {
  return alone && !(leader === 'assassin' && familyCard);
}
