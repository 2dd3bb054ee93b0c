import { OTHER_CARDS, PERSUASION_DICE } from '../../../../games/republic/pages/data.ts';
import { total } from '../../../../games/republic/pages/model.ts';
import type { Persuasion } from '../../../../games/republic/pages/rules.ts';
import { forecastPersuasion, settlePersuasion } from '../../../../games/republic/pages/tools.ts';
import { counted, percent } from '../../../../kernel/words.ts';
import { Button } from '../../../ui/Button.tsx';
import { Section } from '../../../ui/Section.tsx';
import { Stepper } from '../../../ui/Stepper.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import { Odds } from '../../shared/odds/Odds.tsx';
import { PersuasionOdds } from '../../shared/odds/rolls.tsx';
import { AdvicePanel, Calculator } from '../calculator/Calculator.tsx';
import { Count } from '../calculator/Count.tsx';
import { gains } from '../calculator/gains.ts';
import { type Loose, MOST_OMENS, upTo, useKeptInputs, within } from '../calculator/inputs.ts';
import { type RollOutcome, step } from '../calculator/outcome.ts';

/** [1.07.414] */
export function persuasionOutcome(persuasion: Persuasion, natural: number): RollOutcome {
  const { success, highest, modifiers } = settlePersuasion(persuasion, natural);
  const paid = persuasion.bribes + persuasion.counterBribes;
  const needed = highest < PERSUASION_DICE ? 'no roll would do' : `${highest} or less was needed`;
  const tooHigh = !success && natural <= total(modifiers) ? ' So high a roll fails whatever is paid.' : '';
  const move = success
    ? step('He joins the persuader’s faction.', 'He brings his money, knights, concessions, offices and veterans.')
    : step(persuasion.aligned ? 'He stays in his faction.' : 'He stays in the Forum.');
  const money = step(
    `Put ${counted(paid, 'talent')} in his Personal Treasury.`,
    `He keeps every bribe and counter-bribe, and now has ${counted(persuasion.talents + paid, 'talent')}.`,
  );
  return {
    title: success ? 'He comes over' : 'He refuses',
    tone: success ? 'good' : 'bad',
    reading: `A roll of ${natural}, where ${needed}.${tooHigh}`,
    consequences: paid > 0 ? [move, money] : [move],
  };
}

interface Setup extends Required<Omit<Persuasion, 'abilities'>> {
  /** What the two men's abilities come to. */
  readonly bonus: number;
}

const SPANS = {
  oratory: upTo(20),
  influence: upTo(99),
  bribes: upTo(999),
  bonus: { min: -9, max: 9 },
  loyalty: upTo(20),
  talents: upTo(400),
  counterBribes: upTo(400),
  omens: upTo(MOST_OMENS),
};

function tidy(loose: Loose<Setup>): Setup {
  const count = (key: keyof typeof SPANS, usual?: number) => within(SPANS[key], loose[key], usual);
  return {
    oratory: count('oratory', 3),
    influence: count('influence', 10),
    bribes: count('bribes'),
    bonus: count('bonus'),
    loyalty: count('loyalty', 7),
    aligned: loose.aligned === true,
    talents: count('talents'),
    counterBribes: count('counterBribes'),
    omens: count('omens'),
    eraEnds: loose.eraEnds === true,
  };
}

export function PersuasionPage() {
  const { inputs, change, reset } = useKeptInputs('persuasion', tidy);
  const persuasion: Persuasion = { ...inputs, abilities: [{ source: 'abilities', amount: inputs.bonus }] };
  const count = (key: keyof typeof SPANS) => ({
    ...SPANS[key],
    value: inputs[key],
    onChange: (value: number) => change({ [key]: value }),
  });

  return (
    <Calculator
      name="Persuasion"
      title="Persuade a senator"
      lead="Find his price, roll, and see whether he comes over."
      odds={<PersuasionOdds persuasion={persuasion} />}
      advice={<Price persuasion={persuasion} onBribe={(bribes) => change({ bribes })} />}
      dice={PERSUASION_DICE}
      waiting="He is thinking it over. What follows will be set out here."
      settle={(natural) => persuasionOutcome(persuasion, natural)}
      onReset={reset}
    >
      <Section number={1} title="The persuader">
        <Count label="Oratory" {...count('oratory')} />
        <Count label="Influence" {...count('influence')} />
        <Count label="Bribe" hint="All that he has offered from his own treasury" {...count('bribes')} />
        <Stepper label="Abilities" hint="Whatever a statesman’s card adds or takes away" {...count('bonus')} />
      </Section>
      <Section number={2} title="The target">
        <Count label="Loyalty" hint="0 for a statesman in a faction with his enemy" {...count('loyalty')} />
        <Switch
          label="He is already in a faction"
          checked={inputs.aligned}
          onChange={(aligned) => change({ aligned })}
        />
        <Count label="His own talents" hint="Before any bribe" {...count('talents')} />
        <Count label="Counter-bribes" hint="From all the other factions together" {...count('counterBribes')} />
        <h3 className="eyebrow assassination-side">The times</h3>
        <Count label="Evil Omens" hint="−1 each" {...count('omens')} />
        <Switch
          label="Era Ends has been drawn"
          hint={`A roll of ${OTHER_CARDS['era-ends'].persuasionFailsFrom} always fails too`}
          checked={inputs.eraEnds}
          onChange={(eraEnds) => change({ eraEnds })}
        />
      </Section>
    </Calculator>
  );
}

function Price({ persuasion, onBribe }: { persuasion: Persuasion; onBribe(bribes: number): void }) {
  const chanceWith = (bribes: number) => forecastPersuasion({ ...persuasion, bribes }).success;
  const best = gains(0, SPANS.bribes.max, chanceWith).at(-1) ?? { amount: 0, chance: chanceWith(0) };
  const prospects = gains(persuasion.bribes, best.amount, chanceWith).map(({ amount, chance }) => ({
    key: String(amount),
    label: counted(amount, 'talent'),
    chance,
    tone: 'good' as const,
  }));
  const price = best.amount === 0 ? 'no bribe' : `a bribe of ${counted(best.amount, 'talent')}`;
  return (
    <AdvicePanel title="His price">
      <p>
        The best chance is <b>{percent(best.chance)}</b>, and takes <b>{price}</b>. More only guards against
        counter-bribes.
      </p>
      <Button onClick={() => onBribe(best.amount)}>Offer {price}</Button>
      {prospects.length > 0 && <Odds title="With a larger bribe" prospects={prospects} />}
    </AdvicePanel>
  );
}
