import type { Decision } from './decision.ts';
import type { Run } from './game.ts';

// Which bot is asked next, when bots have a game to themselves.

/** How often offers go back and forth, and how many a stirred seat makes, before the game goes on. */
export const MOST_WORDS = 4;

/** The seat is to be asked if one of its decisions is due. */
export interface Prompt {
  readonly seat: number;
  isDue(decision: Decision): boolean;
}

export interface Stirring {
  /** The seats that may want a word about the latest news, and have not been asked for it. */
  seats: readonly number[];
}

/** Each prompt is answered with whether the seat acted. */
type Prompts<End> = Generator<Prompt, End, boolean>;
type Awaiting = Pick<Run, 'awaited' | 'invited'>;

const isRequired = ({ required }: Decision) => required;
const isInvited = ({ invited }: Decision) => invited === true;
const isAny = () => true;

/** It never ends, so the caller stops when the game does. */
export function* promptsIn(run: Awaiting, stirring: Stirring, lowestFirst: boolean): Prompts<never> {
  if (lowestFirst) yield* talkOver(run, stirring);
  for (;;) {
    let anybody = false;
    for (const seat of run.awaited()) {
      // An earlier seat's answer may have closed a later one's decision.
      if (yield { seat, isDue: isRequired }) {
        anybody = true;
        yield* talkOver(run, stirring);
      }
      if (lowestFirst) break;
    }
    if (!anybody) throw new Error('The game is not over, and it waits for nobody.');
  }
}

/** Offers are made and answered before the game goes on, as at a table. A bot may leave one unanswered. */
function* talkOver(run: Awaiting, stirring: Stirring): Prompts<void> {
  const speakers = stirring.seats;
  stirring.seats = [];
  for (const seat of speakers) {
    for (let words = 0; words < MOST_WORDS && !run.awaited().includes(seat); words++) {
      if (!(yield { seat, isDue: isAny })) break;
    }
  }
  for (let round = 0, anybody = true; round < MOST_WORDS && anybody; round++) {
    anybody = false;
    for (const seat of run.invited()) if (yield { seat, isDue: isInvited }) anybody = true;
  }
}
