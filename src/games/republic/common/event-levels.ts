import { EVENTS, type EventId } from '../data/cards/events.ts';
import { type Scene, tell } from '../model/scene.ts';

/** The event has come up once more. False if it was already on its dark side and nothing more can happen. */
export function raiseLevel(scene: Scene, event: EventId): boolean {
  const { events } = scene.board;
  const rises = events[event] < 2 || EVENTS[event].repeats;
  if (rises) events[event]++;
  tell(scene, { type: 'event-came', event, level: events[event] });
  return rises;
}

export function endEvent(scene: Scene, event: EventId): void {
  if (scene.board.events[event] === 0) return;
  scene.board.events[event] = 0;
  tell(scene, { type: 'event-ended', event });
}
