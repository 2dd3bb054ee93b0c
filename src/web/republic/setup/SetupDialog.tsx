import { useState } from 'react';
import type { AssassinationRule } from '../../../games/republic/assassination/rules.ts';
import { ASSASSINATION_RULES } from '../../../games/republic/assassination/rules.ts';
import { RULE_NAMES } from '../../../games/republic/assassination/words.ts';
import type { ScenarioId } from '../../../games/republic/scenarios.ts';
import { SCENARIO_IDS, SCENARIOS, SEATS } from '../../../games/republic/scenarios.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { useRequest } from '../../useRequest.tsx';
import type { Plan } from './open-game.ts';
import { ASSASSINATION_BLURBS, DESIGNS_BLURB, SCENARIO_BLURBS } from './option-words.ts';

const REFUNDS = [null, 0, 1, 2, 3];

export function SetupDialog({ onOpen, onClose }: { onOpen(plan: Plan): Promise<void>; onClose(): void }) {
  const [scenario, setScenario] = useState<ScenarioId>('early');
  const [seats, setSeats] = useState<number>(SEATS.max);
  const [assassination, setAssassination] = useState<AssassinationRule>('ides');
  const [designedStatesmen, setDesigned] = useState(true);
  const [maxRefund, setMaxRefund] = useState<number | null>(null);
  const { run, busy, failure } = useRequest();
  const options = {
    scenario,
    assassination,
    designedStatesmen,
    ...(designedStatesmen && maxRefund !== null && { maxRefund }),
  };

  return (
    <Dialog title="Set up the Republic" onClose={onClose}>
      <fieldset className="field">
        <legend className="field-label">Scenario</legend>
        <div className="choices">
          {SCENARIO_IDS.map((id) => (
            <label key={id}>
              <input
                className="radio-cover"
                type="radio"
                name="scenario"
                checked={id === scenario}
                onChange={() => setScenario(id)}
              />
              <b>{SCENARIOS[id].title}</b>
              <span className="field-hint">{SCENARIO_BLURBS[id]}</span>
            </label>
          ))}
        </div>
      </fieldset>
      <Stepper
        label="Factions"
        hint="Five or six play best. Bots can take any seat."
        value={seats}
        min={SEATS.min}
        max={SEATS.max}
        onChange={setSeats}
      />
      <Segmented<AssassinationRule>
        label="Assassination"
        hint={ASSASSINATION_BLURBS[assassination]}
        value={assassination}
        options={ASSASSINATION_RULES.map((value) => ({ value, label: RULE_NAMES[value] }))}
        onChange={setAssassination}
      />
      <Switch label="Designed statesmen" hint={DESIGNS_BLURB} checked={designedStatesmen} onChange={setDesigned} />
      {designedStatesmen && (
        <Segmented<number | null>
          label="Points back for drawbacks"
          hint="A cap stops a statesman from piling up flaws to afford the dearest abilities."
          value={maxRefund}
          options={REFUNDS.map((value) => ({ value, label: value ?? 'No cap' }))}
          onChange={setMaxRefund}
        />
      )}
      {failure}
      <div className="launcher-buttons">
        <Button look="primary" disabled={busy} onClick={() => run(() => onOpen({ seats, options, alone: false }))}>
          Open the table and invite
        </Button>
        <Button disabled={busy} onClick={() => run(() => onOpen({ seats, options, alone: true }))}>
          Start against bots
        </Button>
      </div>
    </Dialog>
  );
}
