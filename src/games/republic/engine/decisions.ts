import type { Decision } from '../../../kernel/decision.ts';
import type { Wanted } from '../../../kernel/game.ts';
import type { ActionType, RepublicAction } from '../model/actions.ts';
import { isControlled } from '../model/control.ts';
import { playersIn } from '../model/factions.ts';
import type { State } from '../model/state.ts';
import { actionOf, formFor, type Halt, seatsAsked } from './pause.ts';
import type { Form } from './procedure.ts';
import type { Rulebook } from './rulebook.ts';

const PASS: Form<'pass'> = { fields: Object.freeze([]), fallback: {} };

const EVERY: Wanted = () => true;

/** What the seat must do comes first, then its acts out of turn, then its asides. */
export function decisions(
  rules: Rulebook,
  state: State,
  halt: Halt,
  seat: number,
  wanted = EVERY,
): Decision<RepublicAction>[] {
  const found: Decision<RepublicAction>[] = [];
  if (state.board.out.includes(seat)) return found;
  const { step, window, askings } = halt;
  const { number, holding, intents } = state.pause;
  const isFound = (type: ActionType) => found.some((one) => one.type === type);

  if (holding.includes(seat)) found.push(decision('pass', `pass-${number}`, true, PASS));
  for (const asking of holding.length === 0 ? askings : []) {
    const { question, faction } = asking;
    if (asking.seat !== seat || (question.optional && !wanted(question.type)) || isFound(question.type)) continue;
    const id = `${question.id?.(step, state, faction) ?? `${question.type}-${number}`}-${faction}`;
    const asked = decision(question.type, id, !question.optional, formFor(rules, state, asking));
    // What is played for him if his time runs out.
    const fallback = rules.standingAnswer(state, asking, true);
    found.push(fallback ? { ...asked, fallback } : asked);
  }

  if (window && !intents.some((intent) => intent.seat === seat)) {
    const free = !isControlled(state.board, seat);
    for (const act of rules.actsIn(window)) {
      const form = wanted(act.type) && (free || act.personal) && act.form(state, seat, window, rules);
      if (form) found.push(decision(act.type, `${act.type}-${number}`, false, form));
    }
  }

  for (const aside of rules.asides) {
    // An early vote gives way to the call itself. Only an aside with an id of its own can be such a twin.
    if (!(aside.invited || wanted(aside.type)) || (aside.id && isFound(aside.type))) continue;
    const form = aside.form(state, seat, rules);
    if (!form) continue;
    const open = decision(aside.type, aside.id?.(state, seat) ?? aside.type, false, form);
    found.push(aside.invited?.(state).includes(seat) ? { ...open, invited: true } : open);
  }
  return found;
}

function decision(type: ActionType, id: string, required: boolean, form: Form<ActionType>): Decision<RepublicAction> {
  return { id, type, required, fields: form.fields, fallback: actionOf(type, form.fallback) };
}

export function awaited({ pause: { holding } }: State, { askings }: Halt): number[] {
  return holding.length > 0 ? holding.slice() : seatsAsked(askings, true);
}

export function invited(rules: Rulebook, state: State): number[] {
  const guests: number[] = [];
  for (const aside of rules.inviting) for (const seat of aside.invited?.(state) ?? []) guests.push(seat);
  return guests.length === 0 ? guests : playersIn(state.board).filter((seat) => guests.includes(seat));
}
