import { couldBeHeld, seatsWithCards } from '../basics/hands.ts';
import type { CardId } from '../cards/decks.ts';
import { speakerFor } from '../flow/control.ts';
import type { Pause, WindowKind } from '../flow/procedure.ts';
import type { Step } from '../state/state.ts';

/** A window for one card. It opens, for all who hold any card, if that one could be among them. */
export function cardWindow<S extends Step>(
  kind: WindowKind,
  card: CardId,
  fits: (step: S) => boolean = () => true,
): Pause<S> {
  return {
    questions: [],
    sealed: true,
    window: {
      kind: (state, step) => (fits(step) && couldBeHeld(state, card) ? kind : null),
      concerns: (state) => ({
        stop: 'answer',
        seats: seatsWithCards(state).map((seat) => speakerFor(state.board, seat)),
      }),
    },
  };
}
