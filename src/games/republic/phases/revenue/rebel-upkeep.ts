import { allocation, filled, roomIn, type Share, subset } from '../../../../kernel/decision.ts';
import {
  allegianceOf,
  forceFields,
  forceOf,
  legionFields,
  legionsIn,
  loseUnits,
  moveUnits,
  noForce,
  unitsIn,
} from '../../common/forces.ts';
import { pay } from '../../common/money.ts';
import { rebelSeat, revoltOf } from '../../common/revolt.ts';
import { UPKEEP } from '../../data/figures.ts';
import type { Holding, Pause } from '../../engine/procedure.ts';
import { alwaysAsked, ask, type Procedure } from '../../engine/procedure.ts';
import type { View } from '../../engine/view.ts';
import type { Answers } from '../../model/actions.ts';
import type { Board } from '../../model/board.ts';
import { secretsOf } from '../../model/factions.ts';
import { hraoSeat } from '../../model/hrao.ts';
import type { Force } from '../../model/parts.ts';
import { tell } from '../../model/scene.ts';
import { findSenator, getSenator, isCaptive } from '../../model/senators.ts';
import type { State, Step } from '../../model/state.ts';

/** Veterans who owe allegiance to a rebel serve for nothing [1.11.35]. */
export function hirelings(board: Board, force = revoltOf(board).army): Force {
  const veterans = force.veterans.filter((legion) => !findSenator(board, allegianceOf(board, legion))?.rebel);
  return forceOf({ ...force, veterans });
}

function openPurses(board: Board): Share[] {
  const rebels = board.senators.filter((senator) => senator.rebel && !isCaptive(senator));
  return rebels.map(({ id, talents }) => ({ to: id, max: talents }));
}

export function rebelPurses(state: State, seat: number): Share[] {
  return [...openPurses(state.board), { to: 'faction', max: secretsOf(state, seat).treasury }];
}

/** What the rebels' Faction Treasury must hold, if they can pay so much. */
export function ableToPay(board: Board, due: number): Holding {
  return { seat: rebelSeat(board), cards: [], treasury: due - roomIn(openPurses(board)) };
}

const upkeepOf = (board: Board) => UPKEEP * legionsIn(hirelings(board));

function unpaid(state: State, seat: number): number {
  return Math.max(0, legionsIn(hirelings(state.board)) - Math.floor(roomIn(rebelPurses(state, seat)) / UPKEEP));
}

/** The rebels say which of their purses meet a bill that they can meet. */
export function payUpkeep<S extends Step>(dueFrom: (state: State) => number): Pause<S> {
  return ask('pay-upkeep', {
    sealed: true,
    unasked: alwaysAsked,
    who: (state) => (dueFrom(state) > 0 ? rebelSeat(state.board) : null),
    form(state, _, seat) {
      const due = dueFrom(state);
      const shares = rebelPurses(state, seat);
      return { fields: [allocation('talents', shares, due, due)], fallback: { talents: filled(shares, due) } };
    },
    answer(play, _, seat, { talents }) {
      for (const [purse, amount = 0] of Object.entries(talents)) {
        pay(play, purse === 'faction' ? seat : getSenator(play.board, purse), 'bank', amount, 'rebel-upkeep');
      }
    },
  });
}

/** [1.06.2] */
export const rebelUpkeep: Procedure<'rebel-upkeep'> = {
  countsOn: (board, { stage }) => (stage === 'pay' ? ableToPay(board, upkeepOf(board)) : null),
  stages: {
    release: ask('release-legions', {
      sealed: true,
      who: ({ board }) => rebelSeat(board),
      form(state, _, seat) {
        const { legions, veterans } = hirelings(state.board);
        const short = unpaid(state, seat);
        const field = subset('veterans', veterans, Math.max(0, short - legions), Math.min(short, veterans.length));
        return { fields: [field], fallback: { veterans: veterans.slice(0, field.min) } };
      },
      answer(play, _, seat, { veterans }) {
        const force = forceOf({ legions: unpaid(play.state, seat) - veterans.length, veterans });
        if (legionsIn(force) === 0) return;
        const { army, released } = revoltOf(play.board);
        moveUnits(army, released, force);
        tell(play, { type: 'legions-released', force });
      },
    }),

    pay: payUpkeep(({ board }) => upkeepOf(board)),
  },
};

const affordable = (board: Board) => Math.floor(board.treasury / UPKEEP);

export function faultInKeeping({ board }: View, answer: Answers['keep-legions']): string | null {
  const most = affordable(board);
  return unitsIn(forceOf(answer)) > most ? `The State can pay for only ${most} of them.` : null;
}

/** The HRAO takes on, at the State's cost, any of the units that the rebel let go [1.06.53]. */
export const releasedLegions: Procedure<'released-legions'> = {
  stages: {
    keep: ask('keep-legions', {
      sealed: true,
      who: ({ board }) => hraoSeat(board),
      form({ board }) {
        const { legions, veterans, fleets } = revoltOf(board).released;
        const most = affordable(board);
        const offered = forceOf({ legions: Math.min(legions, most), veterans: most > 0 ? veterans : [] });
        if (fleets === 0) return { fields: legionFields(offered), fallback: { legions: 0, veterans: [] } };
        return { fields: forceFields({ ...offered, fleets: Math.min(fleets, most) }), fallback: noForce() };
      },
      answer(play, _step, _seat, answer) {
        const { released } = revoltOf(play.board);
        const kept = forceOf(answer);
        pay(play, 'state', 'bank', UPKEEP * unitsIn(kept), 'released-legions');
        moveUnits(released, play.board.reserve, kept);
        loseUnits(play, { at: 'civil-war', force: released }, released, 'released-legions');
      },
    }),
  },
};
