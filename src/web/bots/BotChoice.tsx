import { useState } from 'react';
import { readStored, store } from '../storage.ts';
import { Segmented } from '../ui/Segmented.tsx';

const STRENGTHS = [
  { value: 'steady', label: 'Steady', hint: 'Sensible, and good to learn against.' },
  { value: 'cunning', label: 'Cunning', hint: 'Stronger: it looks ahead, and plays to win.' },
];
const RANDOM = { value: 'random', label: 'At random', hint: 'Any legal move, by chance.' };

/** A bot's name, which begins as the strength last chosen on this device. */
export function useBot(): [string, (bot: string) => void] {
  const [bot, setBot] = useState(() => (readStored('bot') === 'cunning' ? 'cunning' : 'steady'));
  function choose(next: string) {
    store('bot', next);
    setBot(next);
  }
  return [bot, choose];
}

interface BotChoiceProps {
  label?: string;
  value: string;
  withRandom?: boolean;
  onChange(bot: string): void;
}

export function BotChoice({ label = 'The bots play', value, withRandom, onChange }: BotChoiceProps) {
  const options = withRandom ? [...STRENGTHS, RANDOM] : STRENGTHS;
  const hint = options.find((option) => option.value === value)?.hint;
  return <Segmented label={label} hint={hint} value={value} options={options} onChange={onChange} />;
}
