import { COUNTERS, ERAS, type Era, LEADERS, SERIES, WAR_IDS, WARS } from '../../../../games/republic/pages/data.ts';
import { leadersOf, mostMatching } from '../../../../games/republic/pages/tools.ts';
import { isAmong, times } from '../../../../kernel/lists.ts';
import { listed, signed } from '../../../../kernel/words.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Section.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import { Count } from '../calculator/Count.tsx';
import { type KeptInputs, MOST_OMENS } from '../calculator/inputs.ts';
import { type BattleSetup, MOST_MILITARY } from './battle-inputs.ts';

const ERA_NAMES: Readonly<Record<Era, string>> = {
  early: 'Early Republic',
  middle: 'Middle Republic',
  late: 'Late Republic',
};

const KINDS = [
  { value: 'sea', label: 'At sea' },
  { value: 'land', label: 'On land' },
] as const;

type FormProps = Omit<KeptInputs<BattleSetup>, 'reset'>;

/** The natural rolls that strike, as in "Disaster on 13, Standoff on 11 or 14". */
export function numbersInWords(disaster: readonly number[], standoff: readonly number[]): string {
  const on = (name: string, rolls: readonly number[]) =>
    rolls.length > 0 ? `${name} on ${listed(rolls.map(String), 'or')}` : [];
  return [on('Disaster', disaster), on('Standoff', standoff)].flat().join(', ') || 'No Disaster or Standoff';
}

export function EnemyForm({ inputs, change }: FormProps) {
  const { war, naval, matching, leaders } = inputs;
  const { landStrength, fleetStrength, fleetSupport, series } = WARS[war];
  const figures = [
    `Strength ${landStrength}`,
    fleetStrength > 0 && `fleet ${fleetStrength}`,
    fleetSupport > 0 && `Fleet Support ${fleetSupport}`,
  ];

  function chooseWar(id: string) {
    if (isAmong(WAR_IDS, id)) change({ war: id, naval: true, matching: 1, voids: false });
  }

  return (
    <Section number={1} title="The enemy">
      <div className="field">
        <label className="field">
          <span className="field-label">War</span>
          <select className="input" value={war} onChange={({ target }) => chooseWar(target.value)}>
            {ERAS.map((era) => (
              <optgroup key={era} label={ERA_NAMES[era]}>
                {WAR_IDS.filter((id) => WARS[id].era === era).map((id) => (
                  <option key={id} value={id}>
                    {WARS[id].name}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        </label>
        <span className="field-hint">{figures.filter(Boolean).join(', ')}</span>
      </div>
      {fleetStrength > 0 && (
        <Segmented
          label="The battle is fought"
          hint="Its fleet must be beaten before its army"
          value={naval ? 'sea' : 'land'}
          options={KINDS}
          onChange={(kind) => change({ naval: kind === 'sea' })}
        />
      )}
      {series && (
        <Segmented
          label={`Active ${SERIES[series].name}`}
          hint="Counting this one. They multiply its strength"
          value={matching}
          options={times(mostMatching(war), (index) => ({ value: index + 1, label: index + 1 }))}
          onChange={(value) => change({ matching: value })}
        />
      )}
      {leadersOf(war).map((id) => (
        <Switch
          key={id}
          label={`${LEADERS[id].name} is with it`}
          hint={`${signed(LEADERS[id].strength)}. ${numbersInWords(LEADERS[id].disaster, LEADERS[id].standoff)}`}
          checked={leaders.includes(id)}
          onChange={(on) => change({ leaders: on ? [...leaders, id] : leaders.filter((other) => other !== id) })}
        />
      ))}
    </Section>
  );
}

export function RomeForm({ inputs, change, warnings }: FormProps & { warnings: readonly string[] }) {
  const { naval, legions, veterans } = inputs;
  const count = (key: 'legions' | 'veterans' | 'fleets' | 'military' | 'omens') => ({
    min: 0,
    value: inputs[key],
    onChange: (value: number) => change({ [key]: value }),
  });
  const bystanders = 'They add nothing, but can be lost';

  return (
    <Section number={2} title="Rome">
      <Count
        label="Legions"
        hint={naval ? bystanders : 'Not counting veterans'}
        max={COUNTERS - veterans}
        {...count('legions')}
      />
      <Count
        label="Veteran legions"
        hint={naval ? bystanders : 'Each counts double'}
        max={COUNTERS - legions}
        {...count('veterans')}
      />
      <Count label="Fleets" hint={naval ? '+1 each' : bystanders} max={COUNTERS} {...count('fleets')} />
      <Count
        label="Military"
        hint="With any Master of Horse’s. It can at most double the force"
        max={MOST_MILITARY}
        {...count('military')}
      />
      <Switch
        label="The commander voids this war’s numbers"
        hint="A leader’s Disaster and Standoff still strike"
        checked={inputs.voids}
        onChange={(voids) => change({ voids })}
      />
      <Count label="Evil Omens" hint="−1 each" max={MOST_OMENS} {...count('omens')} />
      {warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
    </Section>
  );
}
