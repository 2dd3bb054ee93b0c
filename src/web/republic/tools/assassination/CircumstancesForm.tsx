import type { AssassinationRule } from '../../../../games/republic/pages/data.ts';
import type { Circumstances } from '../../../../games/republic/pages/rules.ts';
import { Segmented } from '../../../ui/Segmented.tsx';
import { Stepper } from '../../../ui/Stepper.tsx';
import { Switch } from '../../../ui/Switch.tsx';

const LEADERS = [
  { value: 'in-rome', label: 'In Rome' },
  { value: 'away', label: 'Away' },
  { value: 'assassin', label: 'The assassin' },
  { value: 'none', label: 'Nobody' },
] as const;

interface CircumstancesFormProps {
  rule: AssassinationRule;
  circumstances: Circumstances;
  onChange(circumstances: Circumstances): void;
}

/** Asks only for the facts that can still change the punishment. */
export function CircumstancesForm({ rule, circumstances, onChange }: CircumstancesFormProps) {
  const { leader, familyCard, alone, landBill, targetPopularity } = circumstances;
  const change = (facts: Partial<Circumstances>) => onChange({ ...circumstances, ...facts });
  const leaderAnswers = rule === 'standard' && !landBill;
  const leads = leader === 'assassin';

  return (
    <>
      {rule === 'standard' && (
        <Switch
          label="The target was sponsoring a Land Bill"
          hint="It is on the floor, and both its sponsors are of one faction"
          checked={landBill}
          onChange={(checked) => change({ landBill: checked })}
        />
      )}
      <Switch
        label="The assassin was his faction’s only senator"
        checked={alone}
        onChange={(checked) => change({ alone: checked })}
      />
      {leaderAnswers && !alone && (
        <Segmented
          label="His Faction Leader is"
          value={leader}
          options={LEADERS}
          onChange={(value) => change({ leader: value })}
        />
      )}
      {leaderAnswers && !alone && (leads || leader === 'in-rome') && (
        <Stepper
          label="The target’s Popularity"
          hint="As it stood before the attempt"
          value={targetPopularity}
          min={-9}
          max={9}
          onChange={(value) => change({ targetPopularity: value })}
        />
      )}
      {!leaderAnswers && (
        <Switch
          label="He was the Faction Leader"
          checked={leads}
          onChange={(checked) => change({ leader: checked ? 'assassin' : 'in-rome' })}
        />
      )}
      {!leaderAnswers && leads && (
        <Switch
          label="He leaves a Family card"
          hint="Not if he had none, or if a brother in play takes it"
          checked={familyCard}
          onChange={(checked) => change({ familyCard: checked })}
        />
      )}
    </>
  );
}
