import { ADVANCED_RULES, type AdvancedRule, faultInAdvanced } from '../../../../games/republic/pages/data.ts';
import { faultInSetup } from '../../../../games/republic/pages/model.ts';
import { RULE_SUMMARIES } from '../../../../games/republic/pages/text.ts';
import { quote } from '../../../../kernel/words.ts';
import { Switch } from '../../../ui/Switch.tsx';

/** The engine names the rules by their ids, as a program would write them. */
function withTitles(fault: string): string {
  return ADVANCED_RULES.reduce((text, rule) => text.replaceAll(quote(rule), RULE_SUMMARIES[rule].title), fault);
}

/** Those of the wanted rules that can be played. Each comes after any that it needs. */
export function allowedAmong(wanted: readonly AdvancedRule[], seats: number): AdvancedRule[] {
  const allowed: AdvancedRule[] = [];
  for (const rule of ADVANCED_RULES.filter((one) => wanted.includes(one))) {
    const advanced = [...allowed, rule];
    if (!faultInSetup(seats, { advanced }) && !faultInAdvanced(advanced)) allowed.push(rule);
  }
  return allowed;
}

interface AdvancedRulesProps {
  seats: number;
  chosen: readonly AdvancedRule[];
  onChange(chosen: AdvancedRule[]): void;
}

export function AdvancedRules({ seats, chosen, onChange }: AdvancedRulesProps) {
  // What follows its first sentence is advice on which to leave out, and here none is in.
  const barred = faultInSetup(seats, { advanced: [...ADVANCED_RULES] })?.replace(/\. .*/, '.');
  return (
    <fieldset className="field">
      <legend className="field-label">Advanced rules</legend>
      <p className={barred ? 'field-hint unavailable' : 'field-hint'} role="status">
        {barred ?? 'For a table that knows the basic game.'}
      </p>
      <div className="stack tight advanced-rules">
        {ADVANCED_RULES.map((rule) => {
          const { title, summary } = RULE_SUMMARIES[rule];
          const fault = faultInAdvanced([...chosen, rule]);
          return (
            <Switch
              key={rule}
              label={title}
              hint={barred ? undefined : fault ? `Unavailable: ${withTitles(fault)}.` : summary}
              checked={chosen.includes(rule)}
              disabled={!!(barred ?? fault)}
              onChange={(on) => onChange(on ? [...chosen, rule] : chosen.filter((one) => one !== rule))}
            />
          );
        })}
      </div>
    </fieldset>
  );
}
