import type { ActionOf, ActionType } from '../actions.ts';
import type { State } from '../state/state.ts';
import type { Play } from './play.ts';
import type { Form } from './procedure.ts';

/** Something that a seat may do at any time, because it moves nothing on the board. */
export interface Aside<Type extends ActionType = ActionType> {
  readonly type: Type;
  form(state: State, seat: number): Form<Type> | null;
  take(play: Play, seat: number, action: ActionOf<Type>): void;
  /** Whether somebody is waiting for it. */
  invited?(state: State, seat: number): boolean;
  /** Without one, its id is its type. */
  id?(state: State, seat: number): string;
}

export function aside<Type extends ActionType>(
  type: Type,
  { form, take, invited, id }: Omit<Aside<Type>, 'type'>,
): Aside {
  return { type, form, take, invited, id };
}
