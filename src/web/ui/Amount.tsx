import './Stepper.css';
import { useState } from 'react';

interface AmountProps {
  /** What is being counted, for a screen reader. */
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

/** A count that may be large: stepped, or typed. */
export function Amount({ label, value, min, max, onChange }: AmountProps) {
  // While he types, "1" may be on its way to "12", so it is not yet pulled into range.
  const [typing, setTyping] = useState<string | null>(null);
  const set = (wanted: number) => onChange(Math.min(max, Math.max(min, wanted)));
  return (
    <div className="stepper compact">
      <button type="button" aria-label={`${label}: fewer`} disabled={value <= min} onClick={() => set(value - 1)}>
        −
      </button>
      <input
        aria-label={label}
        inputMode="numeric"
        autoComplete="off"
        value={typing ?? value}
        onFocus={({ target }) => target.select()}
        onBlur={() => setTyping(null)}
        onChange={({ target }) => {
          const digits = target.value.replace(/\D/g, '');
          setTyping(Number(digits) > max ? null : digits);
          set(Number(digits));
        }}
      />
      <button type="button" aria-label={`${label}: more`} disabled={value >= max} onClick={() => set(value + 1)}>
        +
      </button>
    </div>
  );
}
