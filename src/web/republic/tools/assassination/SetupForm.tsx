import { OPEN_BODYGUARD } from '../../../../games/republic/pages/data.ts';
import { total } from '../../../../games/republic/pages/model.ts';
import { abilityModifiers } from '../../../../games/republic/pages/tools.ts';
import { signed } from '../../../../kernel/words.ts';
import { Stepper } from '../../../ui/Stepper.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import { MOST_OMENS } from '../calculator/inputs.ts';
import { MOST_ASSASSINS, MOST_BODYGUARDS, type Setup } from './attempt.ts';

export function SetupForm({ setup, onChange }: { setup: Setup; onChange(setup: Setup): void }) {
  const count = (key: 'assassins' | 'held' | 'omens') => ({
    min: 0,
    value: setup[key],
    onChange: (value: number) => onChange({ ...setup, [key]: value }),
  });
  const flag = (key: 'assassinator' | 'openBodyguard' | 'lucky') => ({
    checked: setup[key],
    onChange: (checked: boolean) => onChange({ ...setup, [key]: checked }),
  });

  return (
    <>
      <h3 className="eyebrow assassination-side">The assassin</h3>
      <Stepper label="Assassin cards" hint="+1 each" max={MOST_ASSASSINS} {...count('assassins')} />
      <Switch
        label="Assassinator"
        hint={`A designed statesman’s ability: ${signed(total(abilityModifiers({ assassinator: true })))}`}
        {...flag('assassinator')}
      />
      <h3 className="eyebrow assassination-side">The target</h3>
      <Stepper
        label="Secret Bodyguards held"
        hint="−1 and an extra die for each played"
        max={MOST_BODYGUARDS}
        {...count('held')}
      />
      <Switch
        label="Open Bodyguard"
        hint={`−${OPEN_BODYGUARD.protection} and an extra die`}
        {...flag('openBodyguard')}
      />
      <Switch
        label="Lucky"
        hint={`A designed statesman’s ability: ${signed(total(abilityModifiers({ lucky: true })))}`}
        {...flag('lucky')}
      />
      <h3 className="eyebrow assassination-side">The gods</h3>
      <Stepper label="Evil Omens" hint="−1 each" max={MOST_OMENS} {...count('omens')} />
    </>
  );
}
