import { MOST_POPULARITY, SPEECH_DICE } from '../../../../games/republic/pages/data.ts';
import type { Speech } from '../../../../games/republic/pages/rules.ts';
import { forecastSpeech, SPEECH_TROUBLE_NAMES, SPEECH_TROUBLES } from '../../../../games/republic/pages/tools.ts';
import { Section } from '../../../ui/Section.tsx';
import { Stepper } from '../../../ui/Stepper.tsx';
import { Odds, type Prospect } from '../../shared/odds/Odds.tsx';
import { SpeechOdds } from '../../shared/odds/rolls.tsx';
import { Advice } from '../calculator/Advice.tsx';
import { Calculator } from '../calculator/Calculator.tsx';
import { Count } from '../calculator/Count.tsx';
import { type Loose, MOST_OMENS, upTo, useKeptInputs, within } from '../calculator/inputs.ts';
import { moodOf, speechOutcome } from './speech-outcome.ts';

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
    <Advice title="After the speech">
      {levels.length > 0 && <Odds title="The new level" prospects={levels} />}
      {troubles.length > 0 && <Odds title="What else may come" prospects={troubles} />}
    </Advice>
  );
}
