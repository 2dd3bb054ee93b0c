import { seat, senatorIds, step } from '../state/parts.ts';

export const mortalitySteps = [
  step('empty-faction', ['choose'], { seat }),
  step('last-ransom', ['offer'], { captives: senatorIds }),
] as const;
