import type { Play as KernelPlay, Run, SeatAction } from '../../../kernel/game.ts';
import { detached } from '../../../kernel/json.ts';
import type { RepublicAction } from '../model/actions.ts';
import type { RepublicEvent } from '../model/events.ts';
import type { State } from '../model/state.ts';
import { awaited, invited, openDecisions } from './decisions.ts';
import { lullsOn } from './lull.ts';
import { type Halt, haltOf } from './pause.ts';
import type { Play } from './play.ts';
import { repertoireOf } from './repertoire.ts';
import type { Rulebook } from './rulebook.ts';
import { runOn } from './run.ts';
import { peek, type RepublicTypes } from './view.ts';

export function playWith(rules: Rulebook, state: State, play: KernelPlay<RepublicEvent>): Play {
  const { dice, events, checkpoint, consulted, absent } = play;
  return { rules, state, board: state.board, dice, events, scheduled: [], checkpoint, consulted, absent };
}

/** The seats are asked from inside one `runOn`, and read the forms that it made on its way to each halt. */
export function running(rules: Rulebook, state: State): Run<RepublicTypes> {
  let reached: Halt | null = null;
  const halt = () => (reached ??= haltOf(rules, state));
  const lull = lullsOn(state.board);
  return {
    isOver: () => state.outcome !== null,
    awaited: () => awaited(state, halt()),
    invited: () => invited(rules, state),
    decisions: (seat, wanted) => openDecisions(repertoireOf(rules, wanted), state, halt(), seat),
    peek: (seat) => (lull.sight = peek(rules, state, seat, reached)),
    playOn(equipment, next) {
      const play = playWith(rules, state, { ...equipment, events: [] });
      let last: SeatAction<RepublicAction> | null = null;
      const ask = (now: Halt | null) => {
        const events = play.events.splice(0);
        if (last && (now?.step !== reached?.step || !rules.isIdle(last.action, events))) lull.kept = null;
        reached = now;
        last = next(events);
        return last && { seat: last.seat, action: detached(last.action) };
      };
      if (!runOn(play, ask, halt())) ask(null);
    },
  };
}
