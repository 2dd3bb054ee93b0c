import { type Barred, choice, type Decision } from '../../kernel/decision.ts';
import { frozen } from '../../kernel/json.ts';
import { at, times } from '../../kernel/lists.ts';
import { barOn, CAESARS_SPACE, legalSteps, MOTIVES, STEPS, type Step } from './rules.ts';
import type { CaesarAction, CaesarState } from './state.ts';

export const DEFAULT_MOTIVE = 'republic';

const MOTIVE_DECISION: Decision<CaesarAction> = frozen({
  id: 'motive',
  type: 'motive',
  required: false,
  fields: [choice('motive', MOTIVES)],
  fallback: { type: 'motive', motive: DEFAULT_MOTIVE },
});

const LAST_PICKS = [null, ...STEPS];

// A pick's form depends only on the space and the last pick, so all of them are made once and shared.
const PICK_FORMS = frozen(times(CAESARS_SPACE, (space) => LAST_PICKS.map((lastPick) => pickForm(space, lastPick))));

function pickForm(space: number, lastPick: Step | null): Pick<Decision<CaesarAction>, 'fields' | 'fallback'> {
  const barred = STEPS.flatMap((step): Barred[] => {
    const reason = barOn(step, space, lastPick);
    return reason === null ? [] : [{ value: step, reason }];
  });
  // The fallback never strikes: on the last space but one, a senator who cannot wait steps back.
  const step = lastPick !== 0 ? 0 : space === CAESARS_SPACE - 1 ? -1 : 1;
  return { fields: [choice('step', legalSteps(space, lastPick), barred)], fallback: { type: 'pick', step } };
}

export function decisions(state: CaesarState, seat: number): Decision<CaesarAction>[] {
  const { fields, fallback } = at(
    at(PICK_FORMS, at(state.spaces, seat)),
    LAST_PICKS.indexOf(at(state.lastPicks, seat)),
  );
  const pick: Decision<CaesarAction> = {
    id: `pick-${state.game}-${state.round}`,
    type: 'pick',
    // A pick that has been made stays open, to be changed.
    required: state.picks[seat] === null,
    fields,
    fallback,
  };
  return [pick, MOTIVE_DECISION];
}
