import { playNumbered } from '../line-up.ts';
import { abilities } from './abilities/study.ts';
import { assassination } from './assassination/study.ts';
import type { Settings, Study, StudyId } from './study.ts';

export const STUDIES: Readonly<Record<StudyId, Study>> = { abilities, assassination };

export function playTrial({ settings, number }: { settings: Settings; number: number }): unknown {
  return playNumbered(settings.seed, number, (seed) => STUDIES[settings.study].play(settings, seed));
}
