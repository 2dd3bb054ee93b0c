import {
  ASSASSINATION_RULES,
  type AssassinationRule,
  FACES,
  MOST_POPULARITY,
} from '../../../../games/republic/pages/data.ts';
import type { Circumstances } from '../../../../games/republic/pages/rules.ts';
import { isAmong } from '../../../../kernel/lists.ts';
import { readStored } from '../../../storage.ts';
import { type Loose, MOST_OMENS, upTo, useKeptInputs, within } from '../calculator/inputs.ts';
import { MOST_ASSASSINS, MOST_BODYGUARDS, NOT_BEGUN, type Progress, type Setup } from './attempt.ts';

const MOST_STEPS = 50;

/** All that the page has been told. */
export interface AttemptInputs extends Setup, Progress, Circumstances {
  readonly rule: AssassinationRule;
}

const UNDO_LABELS = [
  'a die',
  'the roll',
  'the defence',
  'the reveal',
  'a correction',
  'the new rule',
  'the new start',
] as const;
export type UndoLabel = (typeof UNDO_LABELS)[number];

interface Kept {
  readonly told: AttemptInputs;
  /** Oldest first, each with what had been told before it. */
  readonly steps: readonly { readonly step: UndoLabel; readonly before: AttemptInputs }[];
}

const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const fieldsIn = <Shape>(value: unknown): Loose<Shape> => value ?? {};

function tidyInputs(loose: Loose<AttemptInputs>): AttemptInputs {
  const rule = loose.rule ?? readStored('assassination-rule');
  return {
    rule: isAmong(ASSASSINATION_RULES, rule) ? rule : 'ides',
    assassins: within(upTo(MOST_ASSASSINS), loose.assassins),
    held: within(upTo(MOST_BODYGUARDS), loose.held),
    openBodyguard: loose.openBodyguard === true,
    omens: within(upTo(MOST_OMENS), loose.omens),
    assassinator: loose.assassinator === true,
    lucky: loose.lucky === true,
    faces: listIn(loose.faces).filter((face) => isAmong(FACES, face)),
    played: typeof loose.played === 'number' ? within(upTo(MOST_BODYGUARDS), loose.played) : null,
    leader: isAmong(['assassin', 'away', 'none'] as const, loose.leader) ? loose.leader : 'in-rome',
    familyCard: loose.familyCard !== false,
    alone: loose.alone === true,
    landBill: loose.landBill === true,
    targetPopularity: within({ min: -MOST_POPULARITY, max: MOST_POPULARITY }, loose.targetPopularity),
  };
}

function tidy({ told, steps }: Loose<Kept>): Kept {
  return {
    told: tidyInputs(fieldsIn(told)),
    steps: listIn(steps)
      .slice(-MOST_STEPS)
      .map(fieldsIn<Kept['steps'][number]>)
      .flatMap(({ step, before }) =>
        isAmong(UNDO_LABELS, step) ? { step, before: tidyInputs(fieldsIn(before)) } : [],
      ),
  };
}

/** The attempt on the page. It outlasts a reload, and each step of it can be taken back. */
export function useAttempt() {
  const { inputs, change } = useKeptInputs('assassination', tidy);
  const { told, steps } = inputs;
  const last = steps.at(-1);
  const begun = told.faces.length > 0;
  const take = (step: UndoLabel, changes: Partial<AttemptInputs>) =>
    change({ told: { ...told, ...changes }, steps: [...steps, { step, before: told }] });
  /** Before the first die there is nothing to lose, and so nothing to undo. */
  const amend = (step: UndoLabel, changes: Partial<AttemptInputs>) =>
    begun ? take(step, changes) : change({ told: { ...told, ...changes }, steps: [] });

  return {
    told,
    lastStep: last?.step ?? null,
    take,
    correct: (changes: Partial<AttemptInputs>) => amend('a correction', changes),
    changeRule: (rule: AssassinationRule) => amend('the new rule', { ...NOT_BEGUN, rule }),
    startAgain: () => amend('the new start', tidyInputs({ rule: told.rule })),
    undo: () => last && change({ told: last.before, steps: steps.slice(0, -1) }),
  };
}

export type PageAttempt = ReturnType<typeof useAttempt>;
