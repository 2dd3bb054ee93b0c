import { z } from 'zod';
import {
  CAESARS_SPACE,
  type CaesarOutcome,
  ENDINGS,
  FIRST_SPACE,
  MOTIVES,
  type Motive,
  STEPS,
  type Step,
} from './rules.ts';

/** Every list is kept by seat. */
export interface CaesarState {
  /** Counts the games of one evening from 1. */
  game: number;
  round: number;
  spaces: number[];
  lastPicks: (Step | null)[];
  /** Secret until the last senator has picked. */
  picks: (Step | null)[];
  /** Secret until the game ends. */
  motives: (Motive | null)[];
  outcome: CaesarOutcome | null;
}

export interface CaesarView {
  /** Whose view this is; null for a spectator. */
  seat: number | null;
  game: number;
  round: number;
  spaces: number[];
  lastPicks: (Step | null)[];
  picked: boolean[];
  /** The seat's own pick and motive, once chosen. */
  pick: Step | null;
  motive: Motive | null;
  /** Everyone's motive, once the game has ended. */
  motives: Motive[] | null;
  outcome: CaesarOutcome | null;
}

export type CaesarAction = { type: 'pick'; step: Step } | { type: 'motive'; motive: Motive };

export type CaesarEvent =
  | { type: 'motive-chosen'; seat: number; motive: Motive; audience: number[] }
  | { type: 'picked'; seat: number }
  | { type: 'revealed'; round: number; picks: Step[]; spaces: number[] }
  | ({ type: 'ended' } & CaesarOutcome);

export interface Caesar {
  options: Record<string, never>;
  state: CaesarState;
  view: CaesarView;
  action: CaesarAction;
  event: CaesarEvent;
}

const picks = z.array(z.literal(STEPS).nullable());

export const stateSchema: z.ZodType<CaesarState> = z
  .strictObject({
    game: z.int().min(1),
    round: z.int().min(1),
    spaces: z.array(
      z
        .int()
        .min(FIRST_SPACE)
        .max(CAESARS_SPACE + 1),
    ),
    lastPicks: picks,
    picks,
    motives: z.array(z.enum(MOTIVES).nullable()),
    outcome: z.strictObject({ ending: z.enum(ENDINGS), winners: z.array(z.int().min(0)) }).nullable(),
  })
  .refine(
    (state) => [state.lastPicks, state.picks, state.motives].every((list) => list.length === state.spaces.length),
    'its lists disagree about the number of seats',
  );
