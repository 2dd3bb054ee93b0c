import { useState } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { GeneralForm } from '../general/GeneralForm.tsx';
import type { FormProps } from '../general/wording.ts';

/** Where nobody can be won over it says so, and spares the player a list of hopeless targets. */
export function PersuasionForm(form: FormProps<'persuade'>) {
  const { fields, manner, decision, answers, busy } = form;
  const [insisting, setInsisting] = useState(false);
  const targets = fields.flatMap((field) => (field.name === 'target' && field.kind === 'choice' ? field.options : []));
  const hopeless = targets.length > 0 && targets.every(({ value }) => manner.merit?.('target', value, form) === 0);
  if (!hopeless || insisting || answers.target) return <GeneralForm {...form} />;
  return (
    <>
      <p className="soft small">
        Nobody is within reach this year, even if your best man spends all he has. It takes more Influence, a fuller
        purse, or a senator who is in no faction.
      </p>
      <div className="answers">
        <Button look="primary" disabled={busy} onClick={() => form.send({ ...decision.fallback })}>
          {manner.decline}
        </Button>
        <Button onClick={() => setInsisting(true)}>See who is there</Button>
      </div>
    </>
  );
}
