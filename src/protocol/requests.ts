import { z } from 'zod';
import { LIMITS } from './limits.ts';

// Control characters, lone surrogates, line breaks, and the marks that would reverse the text around a name.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

const name = z
  .string()
  .trim()
  .normalize('NFC')
  .max(LIMITS.nameLength, `a name has at most ${LIMITS.nameLength} characters`)
  .regex(VISIBLE, 'a name cannot be blank')
  .refine((text) => !UNPRINTABLE.test(text), 'a name is one line, with no control characters');

const timer = z.int().min(LIMITS.timerSeconds.min).max(LIMITS.timerSeconds.max).nullable();

export const openRequest = z.strictObject({
  game: z.string(),
  seats: z.int(),
  name,
  options: z.unknown().optional(),
  /** Seconds that the table waits before it plays for whoever has not answered. */
  timer: timer.default(null),
});

export const emptyRequest = z.strictObject({});

export const joinRequest = z.strictObject({ name });

export const timerRequest = z.strictObject({ timer });

export const startRequest = z.strictObject({
  /** How many of the empty seats bots take; the others are removed. By default, all. */
  bots: z.int().min(0).optional(),
  bot: z.string().default('steady'),
});

export const actRequest = z.strictObject({
  key: z.string(),
  decision: z.string(),
  action: z.looseObject({ type: z.string() }),
});

/** Names the wait, so that a second tap cannot skip the next one too. */
export const moveOnRequest = z.strictObject({ wait: z.int() });

export const eventsQuery = z.object({ after: z.coerce.number().int().min(0).default(0) });

export const clientMessage = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('hello'), token: z.string().nullish() }),
  actRequest.extend({ type: z.literal('act') }),
]);

export type OpenRequest = z.output<typeof openRequest>;
export type StartRequest = z.output<typeof startRequest>;
export type ActRequest = z.output<typeof actRequest>;
export type ClientMessage = z.output<typeof clientMessage>;
