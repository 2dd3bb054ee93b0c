import { type Barred, choice, type Decision } from '../../kernel/decision.ts';
import { frozen } from '../../kernel/json.ts';
import { barOn, CAESARS_SPACE, DEFAULT_MOTIVE, FIRST_SPACE, legalSteps, MOTIVES, STEPS, type Step } from './rules.ts';
import type { CaesarAction, CaesarState } from './state.ts';

const MOTIVE_DECISION: Decision<CaesarAction> = frozen({
  id: 'motive',
  type: 'motive',
  required: false,
  fields: [choice('motive', MOTIVES)],
  fallback: { type: 'motive', motive: DEFAULT_MOTIVE },
});

/** Stands for no last pick in a form's key, clear of every step. */
const NO_PICK = 5;

type PickForm = Pick<Decision<CaesarAction>, 'fields' | 'fallback'>;

// Making a pick's form and id afresh at every call would be most of a simulation's work, so they are kept.
const forms = new Map<number, PickForm>();
let latest = { game: 0, round: 0, id: '' };

function pickId({ game, round }: CaesarState): string {
  if (latest.game !== game || latest.round !== round) latest = { game, round, id: `pick-${game}-${round}` };
  return latest.id;
}

function pickForm(space: number, lastPick: Step | null): PickForm {
  const barred = STEPS.flatMap((step): Barred[] => {
    const reason = barOn(step, space, lastPick);
    return reason === null ? [] : [{ value: step, reason }];
  });
  // The fallback never strikes: on the last space but one, a senator who cannot wait steps back.
  const step = lastPick !== 0 ? 0 : space === CAESARS_SPACE - 1 ? -1 : 1;
  return { fields: [choice('step', legalSteps(space, lastPick), barred)], fallback: { type: 'pick', step } };
}

function sharedForm(space: number, lastPick: Step | null): PickForm {
  const key = space * 10 + (lastPick ?? NO_PICK);
  let form = forms.get(key);
  if (!form) {
    form = frozen(pickForm(space, lastPick));
    forms.set(key, form);
  }
  return form;
}

export function decisions(state: CaesarState, seat: number): Decision<CaesarAction>[] {
  const { fields, fallback } = sharedForm(state.spaces[seat] ?? FIRST_SPACE, state.lastPicks[seat] ?? null);
  const pick: Decision<CaesarAction> = {
    id: pickId(state),
    type: 'pick',
    // A pick that has been made stays open, to be changed.
    required: state.picks[seat] === null,
    fields,
    fallback,
  };
  return [pick, MOTIVE_DECISION];
}
