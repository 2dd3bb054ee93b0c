import { remove } from '../../../kernel/lists.ts';
import { familyReachesForum } from '../basics/arrivals.ts';
import { destroyByDie, moveConcession } from '../basics/concessions.ts';
import { hraoOrder } from '../basics/hrao.ts';
import { plainRoll, roll } from '../basics/rolls.ts';
import { EVENT_IDS, EVENTS } from '../cards/events.ts';
import { LEADERS } from '../cards/leaders.ts';
import { type Play, schedule } from '../flow/play.ts';
import type { Procedure } from '../flow/procedure.ts';
import { trigger } from '../hooks/ask.ts';
import { captivesOf, offerLastRansom } from '../mortality/captivity.ts';
import { kill } from '../mortality/death.ts';
import { scoreEra } from '../victory/scoring.ts';
import { discardLeader } from '../wars/removal.ts';
import { activeWars, cardOfWar } from '../wars/series.ts';
import { leadersWith } from '../wars/strength.ts';
import { clearBequests } from './bequests.ts';
import { endEvent } from './event-levels.ts';
import { beginInitiative } from './initiative.ts';

export const INITIATIVES = 6;
const REVIVES_ON = 5;

/** [1.07] */
export const forum: Procedure<'forum'> = {
  stages: {
    ransoms: (play) => offerLastRansom(play, 'barbarian-raids'),

    clear(play, step) {
      const { board } = play;
      kill(play, captivesOf(board, 'barbarian-raids'), 'captivity');
      for (const event of EVENT_IDS) if (!EVENTS[event].stays) endEvent(play, event);
      board.noRecruitment = false;
      clearBequests(play);
      step.queue = hraoOrder(board);
    },

    initiatives(play, step) {
      if (step.initiative === INITIATIVES) return 'next';
      step.initiative++;
      step.queue = step.queue.filter((seat) => !play.board.out.includes(seat));
      const seat = step.queue.shift();
      if (seat !== undefined) beginInitiative(play, seat);
      else schedule(play, { type: 'auction', stage: 'bid', queue: hraoOrder(play.board), bid: 0, bidder: null });
      return 'again';
    },

    order(play) {
      for (const senator of play.board.senators) if (senator.office) senator.major = true;
      destroyTaxFarmers(play);
      rollForCuria(play);
      trigger(play, 'forum-closes', []);
    },

    end(play) {
      if (play.board.eraEnds) scoreEra(play);
    },
  },
};

/** [1.07.8] */
function destroyTaxFarmers(play: Play): void {
  for (const war of activeWars(play.board).filter(({ id }) => cardOfWar(id)?.destroysTaxFarmer)) {
    const leaders = leadersWith(play.board, war).filter(({ id }) => LEADERS[id].destroysTaxFarmerWith === war.id);
    for (const { id } of [war, ...leaders])
      destroyByDie(play, id, plainRoll(play, 'tax-farmers', 1, { about: id }).natural);
  }
}

function rollForCuria(play: Play): void {
  const { board } = play;
  const comesUp = (about: string) => roll(play, 'curia', 1, { about }).total >= REVIVES_ON;
  for (const { id } of board.concessions.filter(({ destroyed }) => destroyed)) {
    if (comesUp(id)) moveConcession(play, id, 'forum', 'curia');
  }
  for (const family of [...board.curia]) {
    if (!comesUp(family)) continue;
    remove(board.curia, family);
    familyReachesForum(play, family, 'curia');
  }
  for (const leader of board.leaders.filter(({ place }) => place === 'curia')) {
    if (comesUp(leader.id)) discardLeader(play, leader);
  }
}
