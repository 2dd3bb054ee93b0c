import './Stepper.css';
import { useWholeNumber } from './useWholeNumber.ts';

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
  const set = (wanted: number | null) => onChange(Math.min(max, Math.max(min, wanted ?? 0)));
  const { text, fault, type, finish } = useWholeNumber(value, set, max);
  function step(by: number) {
    finish();
    set(value + by);
  }
  return (
    <div className="stepper compact">
      <button type="button" aria-label={`${label}: fewer`} disabled={value <= min} onClick={() => step(-1)}>
        −
      </button>
      <input
        aria-label={label}
        inputMode="numeric"
        autoComplete="off"
        aria-invalid={fault !== null}
        value={text}
        onFocus={({ target }) => target.select()}
        onBlur={finish}
        onChange={({ target }) => type(target.value)}
      />
      <button type="button" aria-label={`${label}: more`} disabled={value >= max} onClick={() => step(1)}>
        +
      </button>
      {fault && (
        <span className="number-fault" role="alert">
          {fault}
        </span>
      )}
    </div>
  );
}
