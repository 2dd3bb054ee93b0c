import { BATTLE_DICE, BATTLE_RESULTS, COUNTERS } from '../../../../games/republic/pages/data.ts';
import { total } from '../../../../games/republic/pages/model.ts';
import { BATTLE_RESULT_NAMES, type BattleForecast, forecastBattle } from '../../../../games/republic/pages/tools.ts';
import { counted, percent, signed } from '../../../../kernel/words.ts';
import { Modifiers, Odds } from '../../shared/odds/Odds.tsx';
import { BATTLE_TONES } from '../../shared/odds/rolls.tsx';
import { AdvicePanel, Calculator } from '../calculator/Calculator.tsx';
import { gains } from '../calculator/gains.ts';
import { useKeptInputs } from '../calculator/inputs.ts';
import { EnemyForm, numbersInWords, RomeForm } from './BattleForm.tsx';
import { type BattleSetup, tidyBattle } from './battle-inputs.ts';
import { battleOutcome } from './battle-outcome.ts';

const REINFORCEMENTS_SHOWN = 6;

export function BattlePage() {
  const { inputs, change, reset } = useKeptInputs('battle', tidyBattle);
  const forecast = forecastBattle(inputs);
  return (
    <Calculator
      name="Battle"
      title="Fight a battle"
      lead="Weigh the force, roll, and count the cost."
      odds={<Chances forecast={forecast} />}
      advice={<Reinforcements inputs={inputs} />}
      dice={BATTLE_DICE}
      waiting="Rome waits for news. What follows will be set out here."
      settle={(natural) => battleOutcome(inputs, natural)}
      onReset={reset}
    >
      <EnemyForm inputs={inputs} change={change} />
      <RomeForm inputs={inputs} change={change} warnings={forecast.warnings} />
    </Calculator>
  );
}

function Chances({ forecast }: { forecast: BattleForecast }) {
  const added = total(forecast.modifiers);
  const prospects = BATTLE_RESULTS.map((key) => ({
    key,
    label: BATTLE_RESULT_NAMES[key],
    chance: forecast[key],
    tone: BATTLE_TONES[key],
  }));
  return (
    <Odds prospects={prospects}>
      <Modifiers modifiers={forecast.modifiers} sum={added === 0 ? 'Three dice +0' : `Three dice ${signed(added)}`} />
      <p className="soft">{numbersInWords(forecast.disasterOn, forecast.standoffOn)}</p>
    </Odds>
  );
}

function Reinforcements({ inputs }: { inputs: BattleSetup }) {
  const [key, unit] = inputs.naval ? (['fleets', 'fleet'] as const) : (['legions', 'legion'] as const);
  const present = inputs[key];
  const most = inputs.naval ? COUNTERS : COUNTERS - inputs.veterans;
  const better = gains(present, most, (amount) => forecastBattle({ ...inputs, [key]: amount }).victory);
  const best = better.at(-1);
  const more = (amount: number) => counted(amount - present, `more ${unit}`);
  return (
    <AdvicePanel title={`With more ${key}`}>
      {best ? (
        <>
          <Odds
            title="The chance of victory"
            prospects={better
              .slice(0, REINFORCEMENTS_SHOWN)
              .map(({ amount, chance }) => ({ key: more(amount), label: more(amount), chance, tone: 'good' }))}
          />
          <p>
            The best that Rome can reach is <b>{percent(best.chance)}</b>, with {more(best.amount)}.
          </p>
        </>
      ) : (
        <p>No {unit} that Rome could add would make victory likelier.</p>
      )}
    </AdvicePanel>
  );
}
