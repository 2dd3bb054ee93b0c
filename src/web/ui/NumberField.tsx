import './Stepper.css';
import { TextField } from './TextField.tsx';
import { useWholeNumber } from './useWholeNumber.ts';

interface NumberFieldProps {
  label: string;
  placeholder: string;
  value: number | null;
  max: number;
  /** Without it the field is only read. */
  onChange?(value: number | null): void;
}

/** A whole number that is typed, and may be left empty. */
export function NumberField({ value, max, onChange, ...field }: NumberFieldProps) {
  const { text, fault, type, finish } = useWholeNumber(value, (typed) => (typed ?? 0) <= max && onChange?.(typed), max);
  return (
    <div className="number-field">
      <TextField
        {...field}
        inputMode="numeric"
        readOnly={!onChange}
        aria-invalid={fault !== null}
        value={text}
        onChange={type}
        onBlur={finish}
      />
      {fault && (
        <span className="number-fault" role="alert">
          {fault}
        </span>
      )}
    </div>
  );
}
