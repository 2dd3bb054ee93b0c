import type { Decision } from '../../../kernel/decision.ts';
import type { ActionType, RepublicAction } from '../model/actions.ts';
import { isControlled } from '../model/control.ts';
import { playersIn } from '../model/factions.ts';
import type { State } from '../model/state.ts';
import { factionAskedOf, seatsAsked, topStep, windowAt } from './pause.ts';
import type { Form } from './procedure.ts';
import type { Rulebook } from './rulebook.ts';

const PASS: Form<'pass'> = { fields: Object.freeze([]), fallback: {} };

/** What the seat must do comes first, then its acts out of turn, then its asides. */
export function decisions(rules: Rulebook, state: State, seat: number, only?: string): Decision<RepublicAction>[] {
  const found: Decision<RepublicAction>[] = [];
  if (state.board.out.includes(seat)) return found;
  const step = topStep(state);
  const pause = rules.pauseOf(step);
  const { number, holding, intents } = state.pause;
  const all = only === undefined;

  if (holding.includes(seat)) found.push(decision('pass', `pass-${number}`, true, PASS));
  for (const question of holding.length === 0 ? pause.questions : []) {
    const faction = all || only === question.type ? factionAskedOf(state, step, question, seat) : undefined;
    if (faction === undefined) continue;
    const id = `${question.id?.(step, state, faction) ?? `${question.type}-${number}`}-${faction}`;
    const pending = { step, question, faction };
    const asked = decision(question.type, id, !question.optional, rules.formOf(state, pending));
    // What is played for him if his time runs out.
    const fallback = rules.standingAnswer(state, pending, true);
    found.push(fallback ? { ...asked, fallback } : asked);
  }

  // The validator asks for one type, and no act or aside can displace a question.
  if (!all && found.some(({ type }) => type === only)) return found;

  const window = windowAt(state, step, pause);
  if (window && !intents.some((intent) => intent.seat === seat)) {
    const free = !isControlled(state.board, seat);
    for (const act of rules.actsIn(window)) {
      const form = (all || only === act.type) && (free || act.personal) && act.form(state, seat, window, rules);
      if (form) found.push(decision(act.type, `${act.type}-${number}`, false, form));
    }
  }

  for (const aside of rules.asides) {
    const form = (all || only === aside.type) && aside.form(state, seat, rules);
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

export function awaited(rules: Rulebook, state: State): number[] {
  if (state.pause.holding.length > 0) return state.pause.holding.slice();
  const step = topStep(state);
  return seatsAsked(state, step, rules.pauseOf(step), true).sort();
}

export function invited(rules: Rulebook, state: State): number[] {
  const { inviting } = rules;
  return playersIn(state.board).filter((seat) => inviting.some((aside) => aside.invited?.(state, seat)));
}
