import { couldBeHeld, seatsWithCards } from '../../common/hands.ts';
import type { CardId } from '../../data/cards/decks.ts';
import type { Pause, WindowKind } from '../../engine/procedure.ts';
import { speakerFor } from '../../model/control.ts';
import type { Step } from '../../model/state.ts';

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
