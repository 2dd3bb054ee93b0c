import type { Stop } from '../../../../games/republic/flow/stops.ts';
import { STOPS, USUAL_STOPS } from '../../../../games/republic/flow/stops.ts';
import { Switch } from '../../../ui/Switch.tsx';
import { Submit } from '../GeneralForm.tsx';
import type { FormProps } from '../manner.ts';

const STOP_WORDS: Readonly<Record<Stop, string>> = {
  accused: 'When my senator is charged',
  'consul-for-life': 'Before a vote for Consul for Life closes',
  answer: 'When a card could answer what has happened',
  adjourned: 'When the chair adjourns',
  persuasion: 'At persuasions of senators who are not mine',
  contributions: 'For gifts, even if the State can pay its way',
  auction: 'At auctions of initiatives',
  trading: 'For trading cards',
  priest: 'When my Pontifex could name a priest',
  rising: 'When my governor could revolt',
  idle: 'Before every motion',
  tabled: 'When any motion is put',
  called: 'Whenever a faction is called to vote',
};

export function StopsForm(form: FormProps<'set-stops'>) {
  const { stops = [] } = form.answers;
  return (
    <>
      <div className="stack tight stops">
        {STOPS.toSorted((a, b) => Number(USUAL_STOPS.includes(b)) - Number(USUAL_STOPS.includes(a))).map((stop) => (
          <Switch
            key={stop}
            label={STOP_WORDS[stop]}
            checked={stops.includes(stop)}
            onChange={(on) => form.set('stops', on ? [...stops, stop] : stops.filter((other) => other !== stop))}
          />
        ))}
      </div>
      <Submit form={form} label="Keep these" />
    </>
  );
}
