import type { Cause } from '../../model/causes.ts';
import type { EventOf, EventType } from '../../model/events.ts';
import { capitalised, type Phrase } from '../phrase.ts';
import type { Reading } from './reading.ts';

export type Weight = 'headline' | 'normal' | 'detail';

export interface Sentence {
  readonly weight: Weight;
  readonly phrase: Phrase;
  /** The dice and the arithmetic behind it, or the votes. */
  readonly note?: Phrase | undefined;
  /** It is the reason for the next sentence, and joins its note: always, or if that names one of these parties. */
  readonly explains?: 'next' | readonly (string | number)[] | undefined;
  /** The run of like sentences that it opens. */
  readonly run?: string | undefined;
  /** What it adds to one of the runs named in `to`, in place of standing alone. */
  readonly sequel?: {
    readonly to: readonly string[];
    readonly phrase?: Phrase;
    readonly note?: Phrase | undefined;
    readonly ends?: boolean;
  };
}

/** A teller returns null when another sentence says all that its event would. */
export type Tellers<Types extends EventType> = {
  readonly [Type in Types]: (event: EventOf<Type>, reading: Reading) => Sentence | null;
};

const weighing =
  (weight: Weight) =>
  (phrase: Phrase, note?: Phrase): Sentence => ({ weight, phrase: capitalised(phrase), note });

export const headline = weighing('headline');
export const normal = weighing('normal');
export const detail = weighing('detail');

/** After another of its run it is only `more`, which may open with a comma. */
export function inRun(run: string, sentence: Sentence, more: Phrase): Sentence {
  return { ...sentence, run, sequel: { to: [run], phrase: more, note: sentence.note } };
}

/** A test for the events that have this cause. */
export const causedBy = (cause: Cause) => (event: { cause: string }) => event.cause === cause;

export type ByCause<Words> = { readonly [Why in Cause]?: Words };
