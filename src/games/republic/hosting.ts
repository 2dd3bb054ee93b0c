import type { RepublicAction } from './actions.ts';
import type { EventType, RepublicEvent } from './events.ts';

/** What has to be read before play goes on. */
const WEIGHTY: readonly EventType[] = [
  'battle',
  'assassination-ended',
  'speech',
  'died',
  'revolt-began',
  'consul-for-life',
];

export function pauseAfter(events: readonly RepublicEvent[]): number {
  const shown = events.filter(({ audience }) => !audience);
  if (shown.some(({ type }) => WEIGHTY.includes(type))) return 3;
  return shown.length > 0 ? 1 : 0;
}

const REVEALING: readonly EventType[] = [
  'card-drawn',
  'cards-seen',
  'card-played',
  'statesman-played',
  'discarded',
  'ended',
];

/** Another faction's early vote is a secret until it is cast. */
export function reveals(seat: number, _action: RepublicAction, events: readonly RepublicEvent[]): boolean {
  return events.some((event) => REVEALING.includes(event.type) || (event.type === 'voted' && event.seat !== seat));
}
