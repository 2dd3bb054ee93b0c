import { remove } from '../../../../kernel/lists.ts';
import { familyReachesForum } from '../../common/arrivals.ts';
import { captivesOf, offerLastRansom } from '../../common/captivity.ts';
import { destroyByDie, moveConcession } from '../../common/concessions.ts';
import { kill } from '../../common/death.ts';
import { scoreEra } from '../../common/ending.ts';
import { endEvent } from '../../common/event-levels.ts';
import { plainRoll, roll } from '../../common/rolls.ts';
import { discardLeader } from '../../common/wars/removal.ts';
import { activeWars, cardOfWar } from '../../common/wars/series.ts';
import { leadersWith } from '../../common/wars/strength.ts';
import type { CardId } from '../../data/cards/decks.ts';
import { EVENT_IDS, EVENTS } from '../../data/cards/events.ts';
import { LEADERS } from '../../data/cards/leaders.ts';
import { INITIATIVES, REVIVES_ON } from '../../data/figures.ts';
import type { Play } from '../../engine/play.ts';
import { schedule, trigger } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import { hraoOrder } from '../../model/hrao.ts';
import { clearBequests } from './bequests.ts';
import { beginInitiative } from './initiative.ts';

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
  const comesUp = (about: CardId) => roll(play, 'curia', 1, { about }).total >= REVIVES_ON;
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
