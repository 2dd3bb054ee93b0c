import type { Clock, TableState } from '../../protocol/answers.ts';
import { DAY_SECONDS } from '../../protocol/limits.ts';
import type { TimerRequest } from '../../protocol/requests.ts';
import { Segmented } from '../ui/Segmented.tsx';
import { spanInWords } from './words.ts';

export type Timekeeping = Pick<TableState, 'clock' | 'timer'>;

const CLOCKS = [
  { value: 'live', label: 'Live' },
  { value: 'days', label: 'Over days' },
  { value: 'none', label: 'No deadlines' },
] as const;

const HINTS: Record<Clock, string> = {
  live: 'Everybody plays at one sitting.',
  days: 'Everybody looks in when he can, and can be alerted when it is his turn.',
  none: 'Everybody looks in when he can, and the table waits as long as it takes.',
};

const SECONDS = { short: [null, 15, 30, 60], long: [null, 60, 180, 600] };
const DAYS = [1, 2, 3, 7, 14].map((days) => days * DAY_SECONDS);
const USUAL_DAYS = 2 * DAY_SECONDS;

export function timerRequestFor({ clock, timer }: Timekeeping): Partial<TimerRequest> {
  if (clock === 'days' && timer !== null) return { days: timer / DAY_SECONDS };
  return clock === 'none' ? { unhurried: true } : { timer };
}

interface TimeChoiceProps {
  value: Timekeeping;
  long: boolean;
  onChange(value: Timekeeping): void;
}

export function TimeChoice({ value: { clock, timer }, long, onChange }: TimeChoiceProps) {
  const inDays = clock === 'days';
  const offered = inDays ? DAYS : SECONDS[long ? 'long' : 'short'];
  const label = (seconds: number) => (inDays ? seconds / DAY_SECONDS : spanInWords(seconds));
  return (
    <>
      <Segmented<Clock>
        label="The table’s time"
        hint={HINTS[clock]}
        value={clock}
        options={CLOCKS}
        onChange={(next) => onChange({ clock: next, timer: next === 'days' ? USUAL_DAYS : null })}
      />
      {clock !== 'none' && (
        <Segmented
          label={`${inDays ? 'Days' : 'Time'} for each ${long ? 'decision' : 'round'}`}
          hint={
            long
              ? 'When it runs out, a player’s standing order is played, or else a harmless default.'
              : 'When it runs out, a bot picks for anyone who has not.'
          }
          value={timer}
          options={[...new Set([...offered, timer])].map((value) => ({ value, label: value ? label(value) : 'Off' }))}
          onChange={(next) => onChange({ clock, timer: next })}
        />
      )}
    </>
  );
}
