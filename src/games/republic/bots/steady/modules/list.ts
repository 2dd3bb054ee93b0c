import { advocatePolicies } from './advocates.ts';
import { disbandmentPolicies } from './disbandment.ts';
import type { SteadyModule } from './module.ts';
import { neutralPolicies } from './neutrals.ts';
import { passingLawPolicies } from './passing-laws.ts';
import { pontifexPolicies } from './pontifex.ts';
import { provincialWarPolicies } from './provincial-wars.ts';
import { rebelGovernorPolicies } from './rebel-governors.ts';

/** Where several have a policy for one decision, the last speaks first. */
export const MODULE_POLICIES: readonly SteadyModule[] = [
  pontifexPolicies,
  provincialWarPolicies,
  rebelGovernorPolicies,
  disbandmentPolicies,
  advocatePolicies,
  passingLawPolicies,
  neutralPolicies,
];
