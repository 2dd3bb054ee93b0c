import { kill } from '../../../../src/games/republic/common/death.ts';
import { getSenator } from '../../../../src/games/republic/model/senators.ts';
import { position } from '../../position.ts';

/** A Mortality Phase with these faces to come. The game runs on until the Revenue Phase first asks something. */
export const mortality = (dice, given = {}) => position({ phase: 'mortality', dice, ...given });

/** Kills them all in one occurrence, and halts once that has been dealt with. */
export function deaths(ids, given = {}, manner = {}) {
  return position({
    phase: 'forum',
    steps: [],
    ...given,
    edit(state) {
      const play = { state, board: state.board, events: [], scheduled: [] };
      const victims = ids.map((id) => getSenator(state.board, id));
      kill(play, victims, 'test', manner);
      state.steps.push(...play.scheduled.reverse());
    },
  });
}

export const dead = (table) => table.told('died').map(({ senator }) => senator);

export const membersOf = (table, seat) => table.board.senators.filter((senator) => senator.seat === seat);
