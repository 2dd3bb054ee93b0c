import { drawChits, hitBy } from '../../common/chits.ts';
import { destroyByDie } from '../../common/concessions.ts';
import { kill, killByChits } from '../../common/death.ts';
import { chargeState } from '../../common/ending.ts';
import { raiseLevel } from '../../common/event-levels.ts';
import { plainRoll, rollAmount } from '../../common/rolls.ts';
import { DISASTER_COST, EPIDEMIC_CHITS, EVENTS, type EventId, OMENS_COST } from '../../data/cards/events.ts';
import type { Play } from '../../engine/play.ts';
import { schedule, takenOver } from '../../engine/play.ts';
import { inRome } from '../../model/senators.ts';
import { rhodesArrives } from './rhodes.ts';

/** What an event does at once, given its new level. What it does later is among the standing rules. */
const ON_ARRIVAL: Partial<Record<EventId, (play: Play, level: number) => void>> = {
  epidemic(play, level) {
    const { senators } = play.board;
    if (level === 1) {
      killByChits(play, EPIDEMIC_CHITS, senators.filter(inRome), 'epidemic');
      return;
    }
    const abroad = senators.filter((senator) => !inRome(senator));
    const first = drawChits(play, EPIDEMIC_CHITS, 'epidemic').find((chit) =>
      abroad.some(({ number }) => number === chit),
    );
    kill(play, hitBy(play, first ? [first] : [], abroad), 'epidemic');
  },

  'evil-omens'(play, level) {
    if (!takenOver(play, 'meet-omens', { level }) && level === 1) chargeState(play, OMENS_COST, 'evil-omens');
  },

  'mob-violence'(play, level) {
    const { unrest, senators } = play.board;
    const size = unrest + (level > 1 ? rollAmount(play, 'mob-violence', 1) : 0);
    const safeFrom = level > 1 ? unrest + 1 : unrest;
    killByChits(
      play,
      size,
      senators.filter((one) => inRome(one) && one.popularity < safeFrom),
      'mob-violence',
    );
  },

  'natural-disaster'(play, level) {
    if (level === 1 && !chargeState(play, DISASTER_COST, 'natural-disaster')) return;
    destroyByDie(play, 'natural-disaster', plainRoll(play, 'natural-disaster', 1).natural);
  },

  'rhodian-alliance': rhodesArrives,

  'storm-at-sea'(play) {
    const units = rollAmount(play, 'storm-at-sea', 2);
    schedule(play, { type: 'lose-units', stage: 'choose', units, fleetsOnly: true, cause: 'storm-at-sea' });
  },
};

/** [1.07.21] */
export function randomEvent(play: Play): void {
  const { board } = play;
  const { natural } = plainRoll(play, 'event', 3);
  const event = Object.values(EVENTS).find(({ rolls }) => rolls[board.era].includes(natural));
  if (event && raiseLevel(play, event.id)) ON_ARRIVAL[event.id]?.(play, board.events[event.id]);
}
