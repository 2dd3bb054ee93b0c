import { distinct } from '../../../kernel/lists.ts';
import { ADVANCED_ACTS } from '../advanced/registry.ts';
import { cleopatra } from '../combat/eve.ts';
import { proscribe } from '../combat/proscription.ts';
import { conspire } from '../forum/conspiracy.ts';
import { ransom } from '../mortality/captivity.ts';
import { NEUTRAL_ACTS } from '../neutrals/registry.ts';
import { influencePeddling } from '../revolution/peddling.ts';
import { callVeterans } from '../revolution/veterans.ts';
import { assassinate } from '../senate/assassination.ts';
import { claimConcession } from '../senate/claim-concession.ts';
import { fineGovernor } from '../senate/fine.ts';
import { playLaw } from '../senate/laws.ts';
import { useTribune, veto } from '../senate/tribunes.ts';
import { inciteMob, murderTribune, offerGraft } from '../senate/violence.ts';
import type { Act, WindowKind } from './procedure.ts';

/** Everything that can be done out of turn. */
export const ACTS: readonly Act[] = [
  veto,
  useTribune,
  offerGraft,
  murderTribune,
  inciteMob,
  assassinate,
  playLaw,
  fineGovernor,
  claimConcession,
  conspire,
  influencePeddling,
  ransom,
  callVeterans,
  cleopatra,
  proscribe,
  ...ADVANCED_ACTS,
  ...NEUTRAL_ACTS,
];

const BY_WINDOW = new Map(
  distinct(ACTS.flatMap(({ windows }) => windows)).map((window) => [
    window,
    ACTS.filter(({ windows }) => windows.includes(window)),
  ]),
);

export function actsIn(window: WindowKind | 'any'): readonly Act[] {
  return BY_WINDOW.get(window) ?? [];
}
