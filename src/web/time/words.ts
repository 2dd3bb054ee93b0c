import { counted } from '../../kernel/words.ts';
import type { TableState } from '../../protocol/answers.ts';
import { DAY_SECONDS } from '../../protocol/limits.ts';

const UNITS = [
  { size: DAY_SECONDS, say: (count: number) => counted(count, 'day') },
  { size: 3600, say: (count: number) => counted(count, 'hour') },
  { size: 60, say: (count: number) => `${count} min` },
  { size: 1, say: (count: number) => `${count} s` },
];

/** In its two largest units, rounded down: "2 days 5 hours", "3 min", "45 s". */
export function spanInWords(seconds: number): string {
  const [large, small] = UNITS.filter(({ size }) => size <= seconds);
  if (!large || !small || seconds <= 60) return `${seconds} s`;
  const rest = Math.floor((seconds % large.size) / small.size);
  const whole = large.say(Math.floor(seconds / large.size));
  return rest > 0 ? `${whole} ${small.say(rest)}` : whole;
}

/** By this device's calendar, with the day unless that is today. */
export function momentInWords(at: number): string {
  const time = new Date(at);
  const today = time.toDateString() === new Date().toDateString();
  const day = today ? {} : ({ weekday: 'short', day: 'numeric', month: 'short' } as const);
  return time.toLocaleString([], { ...day, hour: 'numeric', minute: '2-digit' });
}

export function clockInWords({ clock, timer }: Pick<TableState, 'clock' | 'timer'>): string {
  if (clock === 'none') return 'No deadlines: the table waits as long as it takes.';
  if (timer === null) return 'Played live, with no timer.';
  return `${clock === 'live' ? 'Played live, with ' : 'Everybody has '}${spanInWords(timer)} for each decision.`;
}
