import './Segmented.css';
import { type ReactNode, useId } from 'react';

interface SegmentedProps<T> {
  label: string;
  hint?: string;
  value: T;
  options: readonly { value: T; label: ReactNode }[];
  onChange(value: T): void;
}

/** One of a few choices, all in view. */
export function Segmented<T extends string | number | null>(props: SegmentedProps<T>) {
  const name = useId();
  return (
    <fieldset className="field">
      <legend className="field-label">{props.label}</legend>
      <div className="segmented">
        {props.options.map(({ value, label }) => (
          <label key={String(value)}>
            <input
              className="radio-cover"
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
      {props.hint && <span className="field-hint">{props.hint}</span>}
    </fieldset>
  );
}
