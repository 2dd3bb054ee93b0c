import type { Decision } from '../../../kernel/decision.ts';
import type { ActionType, RepublicAction } from '../actions.ts';
import { playersIn } from '../basics/factions.ts';
import { hasDeals } from '../deals/terms.ts';
import { orderedAnswer } from '../orders/following.ts';
import type { State } from '../state/state.ts';
import { actsIn } from './acts.ts';
import { ASIDES } from './asides.ts';
import { isControlled } from './control.ts';
import { factionAskedOf, pauseOf, seatsAsked, topStep, windowAt } from './pause.ts';
import type { Form } from './procedure.ts';

const PASS: Form<'pass'> = { fields: Object.freeze([]), fallback: {} };

/** What the seat must do comes first, then its acts out of turn, then its asides. */
export function decisions(state: State, seat: number, only?: string): Decision<RepublicAction>[] {
  const found: Decision<RepublicAction>[] = [];
  if (state.board.out.includes(seat)) return found;
  const step = topStep(state);
  const pause = pauseOf(step);
  const { number, holding, intents } = state.pause;
  const all = only === undefined;

  if (holding.includes(seat)) found.push(decision('pass', `pass-${number}`, true, PASS));
  for (const question of holding.length === 0 ? pause.questions : []) {
    const faction = all || only === question.type ? factionAskedOf(state, step, question, seat) : undefined;
    if (faction === undefined) continue;
    const id = `${question.id?.(step, state, faction) ?? `${question.type}-${number}`}-${faction}`;
    const asked = decision(question.type, id, !question.optional, question.form(state, step, faction));
    // What is played for him if his time runs out.
    const fallback = orderedAnswer(state, step, question, faction, true);
    found.push(fallback ? { ...asked, fallback } : asked);
  }

  // The validator asks for one type, and no act or aside can displace a question.
  if (!all && found.some(({ type }) => type === only)) return found;

  const window = windowAt(state, step, pause);
  if (window && !intents.some((intent) => intent.seat === seat)) {
    const free = !isControlled(state.board, seat);
    for (const act of actsIn(window)) {
      const form = (all || only === act.type) && (free || act.personal) && act.form(state, seat, window);
      if (form) found.push(decision(act.type, `${act.type}-${number}`, false, form));
    }
  }

  for (const aside of ASIDES) {
    const form = (all || only === aside.type) && aside.form(state, seat);
    // An early vote gives way to the call itself. Only an aside with an id of its own can be such a twin.
    if (!form || (aside.id && found.some(({ type }) => type === aside.type))) continue;
    const open = decision(aside.type, aside.id?.(state, seat) ?? aside.type, false, form);
    found.push(aside.invited?.(state, seat) ? { ...open, invited: true } : open);
  }
  return found;
}

function decision(type: ActionType, id: string, required: boolean, form: Form<ActionType>): Decision<RepublicAction> {
  return { id, type, required, fields: form.fields, fallback: { type, ...form.fallback } as RepublicAction };
}

export function awaited(state: State): number[] {
  if (state.pause.holding.length > 0) return state.pause.holding.slice();
  const step = topStep(state);
  return seatsAsked(state, step, pauseOf(step), true).sort();
}

export function invited(state: State): number[] {
  return hasDeals(state)
    ? playersIn(state.board).filter((seat) => ASIDES.some((aside) => aside.invited?.(state, seat)))
    : [];
}
