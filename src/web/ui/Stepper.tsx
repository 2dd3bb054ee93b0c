import './Stepper.css';
import { useId } from 'react';

interface StepperProps {
  label: string;
  hint?: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

/** A small count, changed one at a time. */
export function Stepper({ label, hint, value, min, max, onChange }: StepperProps) {
  const id = useId();
  return (
    <div className="setting">
      <div>
        <label className="field-label" htmlFor={id}>
          {label}
        </label>
        {hint && <span className="field-hint">{hint}</span>}
      </div>
      <div className="stepper">
        <button
          type="button"
          aria-label={`${label}: fewer`}
          disabled={value <= min}
          onClick={() => onChange(value - 1)}
        >
          −
        </button>
        <output id={id}>{value}</output>
        <button type="button" aria-label={`${label}: more`} disabled={value >= max} onClick={() => onChange(value + 1)}>
          +
        </button>
      </div>
    </div>
  );
}
