import { z } from 'zod';
import type { LawId, ProvinceId } from '../../data/cards/ids.ts';
import { LAW_IDS } from '../../data/cards/ids.ts';
import type { Amounts } from '../actions.ts';
import type { Cause } from '../events.ts';
import type { EnemyId, Militia, SenatorId } from '../parts.ts';
import { count, enemyId, provinceId, seat, senatorId, senatorIds, step } from '../parts.ts';

/** What the advanced rules' decisions are answered with. */
export interface AdvancedAnswers {
  // Pontifex Maximus
  /** `instead` is a priest who is to lose his place. */
  'name-priest': { senator: null } | { senator: SenatorId; instead: SenatorId | null };
  'pontifex-veto': Record<never, never>;

  // Provincial wars
  /** The governor pays for whatever the local taxes do not. */
  'build-militia': { units: Amounts<keyof Militia> };
  pursue: { attack: boolean };

  // Rebel governors
  /** `governors` join the `primary`, a commander keeps `fleets`, and `veterans` counts the rebels' own in the score. */
  'declare-rising':
    | { primary: null }
    | { primary: SenatorId; governors: SenatorId[]; veterans: boolean; fleets?: number };
  'march-on-rome': { march: boolean };
  'reinforce-rebel': { from: ProvinceId | null };
  /** By place and kind, as in `sicilia/armies`. A veteran legion is `sicilia/3`, by its number. */
  'give-up-units': { units: Amounts };

  // Disbandment and recall
  disband: { veterans: number[] };
  /** The Faction Treasury pays whatever `own` does not. */
  'recall-disbanded': { senator: null } | { senator: SenatorId; legions: number; own: number };

  // Advocates
  /** With null he defends himself. */
  'name-advocate': { senator: SenatorId | null };

  // Passing laws
  /** With null the card stays in his hand. */
  'name-sponsors': { sponsor: null } | { sponsor: SenatorId; cosponsor: SenatorId };
}

/** What their events say. */
export interface AdvancedFacts {
  'priest-changed': { senator: SenatorId; priest: boolean; cause: Cause };
  deposed: { senator: SenatorId; cause: Cause };
  /** His faction could not pay for its Pontifex's omens. */
  defaulted: { senator: SenatorId };
  'pontifex-vetoed': { senator: SenatorId };
  /** `at` is a province, or the rebel who has brought them to Italy. */
  'militia-changed': { at: string; armies: number; fleets: number; cause: Cause };
  'province-fell': { province: ProvinceId; war: EnemyId };
  'province-regained': { province: ProvinceId; cause: Cause };
  /** What became of a rebel governor's forces. */
  expedition: { province: ProvinceId; senator: SenatorId; course: 'stays' | 'sails' | 'lands' | 'turned-back' };
  /** `legions` is negative when he recalls them, or the Senate drafts them. */
  disbanded: { senator: SenatorId; legions: number; cause: Cause };
  'advocate-named': { accused: SenatorId; advocate: SenatorId | null };
  /** Votes to acquit, negative to convict. */
  pleaded: { advocate: SenatorId; prosecutor: SenatorId; votes: number };
  'law-rejected': { law: LawId };
  /** The Senate closed before it could vote. */
  'law-returned': { law: LawId; seat: number };
}

const provinces = z.array(provinceId);

export const advancedSteps = [
  step('elect-pontifex', ['elect'], {}),
  step('offer-priest', ['name'], {}),
  step('tithe', ['roll'], {}),
  step('expiate', ['pay'], { level: count }),

  step('local-taxes', ['list', 'build'], { provinces }),
  step('provincial-battles', ['list', 'next'], { wars: z.array(enemyId) }),
  step('provincial-battle', ['ransoms', 'fight', 'pursue'], { province: provinceId, war: enemyId }),

  /** `victor` has tested his army, and would be the Primary Rebel. */
  step('rising', ['declare'], { seat, victor: senatorId.nullable() }),
  step('raise-provinces', ['raise'], {}),
  /** `atOnce` is in the phase of his declaration, when nothing opposes his landing. */
  step('march-or-stay', ['choose'], { atOnce: z.boolean() }),
  step('reinforce-rebel', ['choose', 'forget'], {}),
  /** `sunk` is how many provincial fleets the rebels have yet to give up. */
  step('interception', ['fight', 'sink', 'arrive'], { province: provinceId, sunk: count, lands: z.boolean() }),
  step('note-sieges', ['note'], {}),
  step('rebel-revenue', ['collect', 'release', 'disband', 'pay', 'list', 'build'], { provinces }),

  step('disband', ['choose'], { seat }),
  step('offer-recall', ['list', 'recall'], { senators: senatorIds }),

  step('find-advocate', ['name', 'consent'], { asked: senatorIds }),
  step('speeches', ['roll'], {}),
  /** `appeal` is the total of a Popular Appeal that ended the trial. */
  step('verdict', ['reward'], {
    advocate: senatorId.nullable(),
    prosecutor: senatorId,
    guilty: z.boolean(),
    appeal: z.int().nullable(),
  }),

  step('sponsor-law', ['name', 'consent', 'play'], {
    seat,
    law: z.enum(LAW_IDS),
    repeal: z.boolean(),
    sponsors: senatorIds,
    /** Those of them who have yet to be asked. */
    consents: senatorIds,
    refused: senatorIds,
  }),
  step('table-law', ['table'], {}),
] as const;
