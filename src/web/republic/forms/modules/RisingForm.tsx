import { useState } from 'react';
import { enclosing, total } from '../../../../games/republic/pages/model.ts';
import { scoreParts } from '../../../../games/republic/pages/rules.ts';
import { Button } from '../../../ui/Button.tsx';
import { GeneralForm } from '../general/GeneralForm.tsx';
import type { FormProps } from '../general/wording.ts';

/** A governor is asked every year, so treason is never the button that lies under the thumb. */
export function RisingForm(form: FormProps<'declare-rising'>) {
  const { view, board, manner, decision, fields, busy } = form;
  const { primary, governors = [] } = form.answers;
  const score = (veterans: boolean) => primary && total(scoreParts(board, { primary, governors, veterans }));
  const telling = fields.filter(({ name }) => name !== 'veterans' || score(true) !== score(false));
  const [plotting, setPlotting] = useState(false);
  if (plotting || enclosing(view, 'rising').victor !== null) return <GeneralForm {...form} fields={telling} />;
  return (
    <div className="answers">
      <Button look="primary" disabled={busy} onClick={() => form.send({ ...decision.fallback })}>
        {manner.decline}
      </Button>
      <Button onClick={() => setPlotting(true)}>Weigh a revolt</Button>
    </div>
  );
}
