import type { ComponentProps } from 'react';

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'onChange' | 'value'> {
  label: string;
  value: string;
  onChange(value: string): void;
}

export function TextField({ label, onChange, ...rest }: TextFieldProps) {
  return (
    <label className="field">
      <span className="field-label">{label}</span>
      <input className="input" autoComplete="off" onChange={(event) => onChange(event.target.value)} {...rest} />
    </label>
  );
}
