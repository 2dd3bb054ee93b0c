import { Button } from '../../../../ui/Button.tsx';
import { Fields } from '../../general/Fields.tsx';
import { Submit } from '../../general/GeneralForm.tsx';
import type { FormProps } from '../../general/wording.ts';

export function CallingForm(form: FormProps<'call-factions'>) {
  const { order = [] } = form.answers;
  return (
    <>
      <Fields form={form} />
      <Submit form={form} label="Call in this order">
        {order.length > 2 && (
          <Button disabled={form.busy} onClick={() => form.send({ order: order.slice(0, 1) })}>
            Only the first
          </Button>
        )}
      </Submit>
    </>
  );
}
