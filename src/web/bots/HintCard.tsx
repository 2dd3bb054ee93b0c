import './hints.css';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import type { Hinting } from './useHint.ts';

export function HintButton({ hinting: { hint, busy, toggle } }: { hinting: Hinting }) {
  return (
    <Button look="quiet" data-hint aria-expanded={hint !== null} aria-busy={busy} onClick={busy ? undefined : toggle}>
      {busy ? 'Thinking…' : hint ? 'Hide hint' : 'Hint'}
    </Button>
  );
}

/** The children say what the bot would do. */
export function HintCard({ reason, ways, children }: { reason: string; ways: ReactNode; children: ReactNode }) {
  return (
    <section className="hint-card" aria-label="Hint">
      <p className="eyebrow">What a cunning bot would do</p>
      {children}
      {reason && <p className="hint-reason">{reason}</p>}
      <div className="row tight">{ways}</div>
    </section>
  );
}
