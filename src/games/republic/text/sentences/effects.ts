import { distinct } from '../../../../kernel/lists.ts';
import { listed } from '../../../../kernel/words.ts';
import type { Cause } from '../../model/causes.ts';
import type { EventOf } from '../../model/events.ts';
import type { SenatorId } from '../../model/parts.ts';
import { inAList, joined, type Phrase, say, topic, who } from '../phrase.ts';
import type { Reading } from './reading.ts';
import { causedBy, normal, type Sentence } from './sentence.ts';

// What follows from a deed, told in the same breath.

export type Change = EventOf<'influence-changed'> | EventOf<'popularity-changed'>;

/** Takes the changes of Influence and Popularity that come next and have this cause. */
export function changesFrom(reading: Reading, cause: Cause): Change[] {
  const change =
    reading.next('influence-changed', causedBy(cause)) ?? reading.next('popularity-changed', causedBy(cause));
  return change ? [change, ...changesFrom(reading, cause)] : [];
}

/** "gained 5 Influence and 2 Popularity". */
function fortunes(changes: readonly Change[]): string {
  const told = (verb: string, sign: number) => {
    const parts = changes
      .filter(({ amount }) => Math.sign(amount) === sign)
      .map(({ type, amount }) => `${Math.abs(amount)} ${type === 'influence-changed' ? 'Influence' : 'Popularity'}`);
    return parts.length > 0 ? [`${verb} ${listed(parts)}`] : [];
  };
  return listed([...told('gained', 1), ...told('lost', -1)]);
}

/** Those who fared alike are named together. `subject` has just been named, and is "he". */
export function changesInWords(changes: readonly Change[], subject?: SenatorId): Phrase {
  const senators = distinct(changes.map(({ senator }) => senator));
  const fortunesOf = (id: SenatorId) => fortunes(changes.filter(({ senator }) => senator === id));
  const clauses = distinct(senators.map(fortunesOf)).map((fortune) => {
    const alike = senators.filter((id) => fortunesOf(id) === fortune);
    if (senators.length === 1 && alike[0] === subject) return say`He ${fortune}`;
    return say`${inAList(alike.map(who))} ${alike.length > 1 && 'each '}${fortune}`;
  });
  return joined(clauses, '; ');
}

export function unrestInWords({ amount, unrest }: EventOf<'unrest-changed'>): Phrase {
  return say`${topic('unrest')} ${amount > 0 ? 'rose' : 'fell'} from ${unrest - amount} to ${unrest}`;
}

/** Further sentences, each after a space, for the changes in standing and Unrest that come next with this cause. */
export function effects(reading: Reading, cause: Cause, subject?: SenatorId): Phrase {
  const first = changesFrom(reading, cause);
  const unrest = reading.next('unrest-changed', causedBy(cause));
  const changes = [...first, ...changesFrom(reading, cause)];
  return say`${changes.length > 0 && say` ${changesInWords(changes, subject)}.`}${unrest && say` ${unrestInWords(unrest)}.`}`;
}

/** A run of changes in standing that no other sentence has taken in. */
export function standing(first: Change, reading: Reading, reason: string | Phrase, weigh = normal): Sentence {
  return weigh(say`${changesInWords([first, ...changesFrom(reading, first.cause)])} ${reason}.`);
}
