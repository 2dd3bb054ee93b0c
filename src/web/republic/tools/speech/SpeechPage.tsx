import { MOB_CHITS, MOST_POPULARITY, SPEECH_DICE, UNIT_COST } from '../../../../games/republic/pages/data.ts';
import type { Speech } from '../../../../games/republic/pages/rules.ts';
import {
  forecastSpeech,
  SPEECH_TROUBLE_NAMES,
  SPEECH_TROUBLES,
  settleSpeech,
} from '../../../../games/republic/pages/tools.ts';
import { Section } from '../../../ui/Section.tsx';
import { Stepper } from '../../../ui/Stepper.tsx';
import { Odds, type Prospect } from '../../shared/odds/Odds.tsx';
import { SpeechOdds } from '../../shared/odds/rolls.tsx';
import { AdvicePanel, Calculator } from '../calculator/Calculator.tsx';
import { Count } from '../calculator/Count.tsx';
import { type Loose, MOST_OMENS, upTo, useKeptInputs, within } from '../calculator/inputs.ts';
import { arithmetic, type RollOutcome, step } from '../calculator/outcome.ts';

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
export function speechOutcome(speech: Speech, natural: number): RollOutcome {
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

export function moodOf(change: number): Pick<RollOutcome, 'title' | 'tone'> & { verb: string } {
  if (change > 0) return { title: 'The people are angered', tone: 'bad', verb: 'rises to' };
  if (change < 0) return { title: 'The people are calmed', tone: 'good', verb: 'falls to' };
  return { title: 'Nothing changes', tone: 'even', verb: 'stays at' };
}

const SPANS = {
  unrest: upTo(99),
  popularity: { min: -MOST_POPULARITY, max: MOST_POPULARITY },
  omens: upTo(MOST_OMENS),
};

function tidy(loose: Loose<Speech>): Speech {
  const count = (key: keyof Speech) => within(SPANS[key], loose[key]);
  return { unrest: count('unrest'), popularity: count('popularity'), omens: count('omens') };
}

export function SpeechPage() {
  const { inputs, change, reset } = useKeptInputs('speech', tidy);
  const count = (key: keyof Speech) => ({
    ...SPANS[key],
    value: inputs[key],
    onChange: (value: number) => change({ [key]: value }),
  });

  return (
    <Calculator
      name="Speech"
      title="Address the people"
      lead="Hear how Rome takes the State of the Republic."
      odds={<SpeechOdds speech={inputs} />}
      advice={<Afterwards speech={inputs} />}
      dice={SPEECH_DICE}
      waiting="The crowd falls quiet. What follows will be set out here."
      settle={(natural) => speechOutcome(inputs, natural)}
      onReset={reset}
    >
      <Section number={1} title="The people">
        <Count label="Unrest" hint="First add 1 for each unprosecuted war and each drought" {...count('unrest')} />
        <Count label="Evil Omens" hint="−1 each" {...count('omens')} />
      </Section>
      <Section number={2} title="The speaker">
        <Stepper label="Popularity" hint="Of the highest official in Rome, the HRAO" {...count('popularity')} />
      </Section>
    </Calculator>
  );
}

function Afterwards({ speech }: { speech: Speech }) {
  const forecast = forecastSpeech(speech);
  const levels = forecast.levels.map(({ unrest, chance }) => ({
    key: String(unrest),
    label: `Unrest ${unrest}`,
    chance,
    tone: moodOf(unrest - speech.unrest).tone,
  }));
  const troubles = SPEECH_TROUBLES.filter((key) => forecast[key] > 0).map(
    (key): Prospect => ({ key, label: SPEECH_TROUBLE_NAMES[key], chance: forecast[key], tone: 'bad' }),
  );
  return (
    <AdvicePanel title="After the speech">
      {levels.length > 0 && <Odds title="The new level" prospects={levels} />}
      {troubles.length > 0 && <Odds title="What else may come" prospects={troubles} />}
    </AdvicePanel>
  );
}
