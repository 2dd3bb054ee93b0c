import { isAmong } from '../../../../kernel/lists.ts';
import type { Cause } from '../../model/causes.ts';
import type { EventOf, EventType, RepublicEvent } from '../../model/events.ts';
import { arithmetic } from '../arithmetic.ts';
import type { Phrase } from '../phrase.ts';
import { causedBy } from './sentence.ts';

/** A sentence takes in nothing from beyond one of these. */
const NEW_SCENES: readonly EventType[] = ['phase-began', 'initiative-began', 'tabled', 'battle'];

type Test<Type extends EventType> = (event: EventOf<Type>) => boolean;

function isOfType<Type extends EventType>(event: { type: EventType } | undefined, type: Type): event is EventOf<Type> {
  return event?.type === type;
}

function matches<Type extends EventType>(
  event: RepublicEvent | undefined,
  type: Type,
  test?: Test<Type>,
): event is RepublicEvent & EventOf<Type> {
  return isOfType(event, type) && (test?.(event) ?? true);
}

/** One action's events, told in order. A sentence may take in later ones, which are then not told again. */
export class Reading {
  readonly #past: RepublicEvent[];
  readonly #left: RepublicEvent[];

  constructor(events: readonly RepublicEvent[], earlier: readonly RepublicEvent[]) {
    this.#past = [...earlier];
    this.#left = [...events];
  }

  advance(): RepublicEvent | undefined {
    const event = this.#left.shift();
    if (event) this.#past.push(event);
    return event;
  }

  /** The latest such event to have been told. */
  before<Type extends EventType>(type: Type, test?: Test<Type>): EventOf<Type> | undefined {
    return this.#past.findLast((event) => matches(event, type, test));
  }

  /** The arithmetic of the roll that has just decided something. */
  rollBehind(cause: Cause): Phrase | undefined {
    const roll = this.before('rolled', causedBy(cause));
    return roll && arithmetic(roll);
  }

  /** Whether such an event was told just before this one. */
  follows(type: EventType): boolean {
    return this.#past.at(-2)?.type === type;
  }

  /** Whether such an event comes straight after, abilities aside. It is left to be told. */
  leadsTo(...types: EventType[]): boolean {
    return isAmong(types, this.#left[this.#nextPlace()]?.type);
  }

  /** Takes the event that comes straight after, abilities aside, if it is such a one. */
  next<Type extends EventType>(type: Type, test?: Test<Type>): EventOf<Type> | undefined {
    return this.#take(this.#nextPlace(), type, test);
  }

  /** Takes all such events that come straight after. */
  run<Type extends EventType>(type: Type, test?: Test<Type>): EventOf<Type>[] {
    const taken: EventOf<Type>[] = [];
    for (let event = this.next(type, test); event; event = this.next(type, test)) taken.push(event);
    return taken;
  }

  /** Takes the first such event in the rest of this scene. */
  later<Type extends EventType>(type: Type, test?: Test<Type>): EventOf<Type> | undefined {
    const place = this.#left.findIndex((event) => matches(event, type, test) || NEW_SCENES.includes(event.type));
    return this.#take(place, type, test);
  }

  /** Takes every such event in the rest of this scene. */
  allLater<Type extends EventType>(type: Type, test?: Test<Type>): EventOf<Type>[] {
    const event = this.later(type, test);
    return event ? [event, ...this.allLater(type, test)] : [];
  }

  #nextPlace(): number {
    return this.#left.findIndex(({ type }) => type !== 'ability-applied');
  }

  #take<Type extends EventType>(place: number, type: Type, test?: Test<Type>): EventOf<Type> | undefined {
    const event = this.#left[place];
    if (!matches(event, type, test)) return undefined;
    this.#left.splice(place, 1);
    return event;
  }
}
