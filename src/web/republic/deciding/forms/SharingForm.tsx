import type { Amounts } from '../../../../games/republic/actions.ts';
import { getSenator, inRome } from '../../../../games/republic/basics/senators.ts';
import { senatorName } from '../../../../games/republic/words/names.ts';
import { Amount } from '../../../ui/Amount.tsx';
import { Button } from '../../../ui/Button.tsx';
import { placed } from '../answers.ts';
import { AmountRow, Fields } from '../fields/Fields.tsx';
import { Submit } from '../GeneralForm.tsx';
import type { FormProps } from '../manner.ts';

/** The Faction Treasury holds whatever the senators are not given. */
export function SharingForm(form: FormProps<'redistribute'>) {
  const { board, answers, fields } = form;
  const { faction: rest = 0, ...purses } = answers.talents ?? {};
  const whole = fields.find((field) => field.kind === 'allocation')?.min ?? 0;
  const ids = Object.keys(purses);
  const share = (amounts: Amounts) => form.set('talents', { ...amounts, faction: whole - placed(amounts) });
  const each = (amount: number) => share(Object.fromEntries(ids.map((id) => [id, amount])));

  return (
    <>
      <div className="stack tight">
        {ids.map((id) => {
          const name = senatorName(board, id);
          const held = purses[id] ?? 0;
          const senator = getSenator(board, id);
          return (
            <AmountRow
              key={id}
              name={<b>{name}</b>}
              note={
                inRome(senator) ? `Ora ${senator.oratory} · Inf ${senator.influence} · Loy ${senator.loyalty}` : 'away'
              }
            >
              <Button look="quiet" aria-label={`All to ${name}`} onClick={() => share({ [id]: whole })}>
                All
              </Button>
              <Amount
                label={name}
                value={held}
                min={0}
                max={held + rest}
                onChange={(next) => share({ ...purses, [id]: next })}
              />
            </AmountRow>
          );
        })}
        <p className="row apart sharing-rest">
          <span>Faction Treasury</span>
          <output>{rest} T</output>
        </p>
        <div className="row">
          <Button look="quiet" onClick={() => each(0)}>
            All to the treasury
          </Button>
          <Button look="quiet" onClick={() => each(Math.floor(whole / ids.length))}>
            Share evenly
          </Button>
        </div>
      </div>
      <Fields form={form} except={['talents']} />
      <Submit form={form} label="Done" />
    </>
  );
}
