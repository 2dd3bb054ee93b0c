import { useEffect, useEffectEvent, useRef } from 'react';
import type { RepublicAction } from '../../../../../games/republic/pages/model.ts';
import { useTable } from '../../../shared/context.ts';
import type { FormProps } from '../../general/form-spec.ts';

/** Long enough not to send a name letter by letter. */
const SETTLE_MS = 250;

/** Tells the server how far a design has got, so that it outlives this page. */
export function useSketch(type: 'sketch-statesman' | 'sketch-abilities', { answers, busy }: FormProps): void {
  const { table } = useTable();
  const written = JSON.stringify(answers);
  const sent = useRef<string | null>(written);

  const send = useEffectEvent(() => {
    const decision = table.state.decisions.find((open) => open.type === type);
    if (!decision || sent.current === written) return;
    sent.current = written;
    // The form shows whatever would have it refused, and the next change sends all of it again.
    table.act(decision.id, { type, ...answers } as RepublicAction).catch(() => {
      sent.current = null;
    });
  });

  useEffect(() => {
    if (busy || sent.current === written) return;
    const now = () => send();
    const settling = setTimeout(now, SETTLE_MS);
    document.addEventListener('visibilitychange', now);
    return () => {
      clearTimeout(settling);
      document.removeEventListener('visibilitychange', now);
    };
  }, [written, busy]);
}
