import { useState } from 'react';
import { enclosing } from '../../../../games/republic/flow/play.ts';
import { Button } from '../../../ui/Button.tsx';
import { GeneralForm } from '../GeneralForm.tsx';
import type { FormProps } from '../manner.ts';

/** A governor is asked every year, so treason is never the button that lies under the thumb. */
export function RisingForm(form: FormProps<'declare-rising'>) {
  const { view, manner, decision, busy } = form;
  const [plotting, setPlotting] = useState(false);
  if (plotting || enclosing(view, 'rising').victor !== null) return <GeneralForm {...form} />;
  return (
    <div className="answers">
      <Button look="primary" disabled={busy} onClick={() => form.send({ ...decision.fallback })}>
        {manner.decline}
      </Button>
      <Button onClick={() => setPlotting(true)}>Weigh a revolt</Button>
    </div>
  );
}
