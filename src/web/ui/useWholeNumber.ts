import { useState } from 'react';

/**
 * The text of a field for a whole number. Anything else stays in view as it was typed, and is not passed on: dropping the
 * point from 1.5 would make it 15.
 */
export function useWholeNumber(value: number | null, onChange: (value: number | null) => void, max = Infinity) {
  // While he types, "1" may be on its way to "12", so it is not yet pulled into range.
  const [typing, setTyping] = useState<string | null>(null);
  const isWhole = (text: string) => /^\s*\d*\s*$/.test(text);
  const kept = value === null ? '' : ` It stays at ${value}.`;
  return {
    text: typing ?? String(value ?? ''),
    fault: typing === null || isWhole(typing) ? null : `Whole numbers only.${kept}`,
    type(text: string): void {
      setTyping(isWhole(text) && Number(text) > max ? null : text);
      if (isWhole(text)) onChange(text.trim() === '' ? null : Number(text));
    },
    finish: () => setTyping(null),
  };
}
