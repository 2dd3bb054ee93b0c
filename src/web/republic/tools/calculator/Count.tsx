import { Amount } from '../../../ui/Amount.tsx';
import type { Span } from './inputs.ts';

interface CountProps extends Span {
  label: string;
  hint?: string;
  value: number;
  onChange(value: number): void;
}

/** A labelled count that can be typed. */
export function Count({ hint, ...amount }: CountProps) {
  return (
    <div className="setting">
      <div>
        <span className="field-label">{amount.label}</span>
        {hint && <span className="field-hint">{hint}</span>}
      </div>
      <Amount {...amount} />
    </div>
  );
}
