import { MOB_CHITS, UNIT_COST } from '../../../../games/republic/pages/data.ts';
import type { Speech } from '../../../../games/republic/pages/rules.ts';
import { SPEECH_TROUBLE_NAMES, settleSpeech } from '../../../../games/republic/pages/tools.ts';
import { arithmetic, type Outcome, step } from '../calculator/outcome.ts';

const REVOLT = step(
  'The game is over.',
  'Everybody loses, unless a senator is in revolt: then the Primary Rebel has met a winning condition.',
);
const SHORTAGE = step(
  'There is a Manpower Shortage.',
  `Until the next Forum Phase a legion or fleet costs ${UNIT_COST} talents more, on top of any shortage already in force.`,
);
const NO_RECRUITMENT = step('The Senate can raise no legion or fleet this turn.');
const MOB = step(`Draw ${MOB_CHITS} mortality chits for the mob.`, 'Any senator in Rome can die, however popular.');

/** [1.08.2] */
export function speechOutcome(speech: Speech, natural: number): Outcome {
  const { unrest, revolt, mob, noRecruitment, shortage, modifiers } = settleSpeech(speech, natural);
  const reading = arithmetic(natural, modifiers);
  if (revolt) return { title: SPEECH_TROUBLE_NAMES.revolt, tone: 'bad', reading, consequences: [REVOLT] };

  const { title, tone, verb } = moodOf(unrest - speech.unrest);
  return {
    title: mob ? SPEECH_TROUBLE_NAMES.mob : title,
    tone,
    reading,
    consequences: [
      step(`Unrest ${verb} ${unrest}.`),
      shortage && SHORTAGE,
      noRecruitment && NO_RECRUITMENT,
      mob && MOB,
    ].filter((consequence) => consequence !== false),
  };
}

export function moodOf(change: number): Pick<Outcome, 'title' | 'tone'> & { verb: string } {
  if (change > 0) return { title: 'The people are angered', tone: 'bad', verb: 'rises to' };
  if (change < 0) return { title: 'The people are calmed', tone: 'good', verb: 'falls to' };
  return { title: 'Nothing changes', tone: 'even', verb: 'stays at' };
}
