import type { Amounts } from '../../../../games/republic/pages/model.ts';
import { getSenator, inRome } from '../../../../games/republic/pages/model.ts';
import { senatorName } from '../../../../games/republic/pages/text.ts';
import type { Field } from '../../../../kernel/decision.ts';
import { Amount } from '../../../ui/Amount.tsx';
import { Button } from '../../../ui/Button.tsx';
import { placed, type Typed } from '../general/answers.ts';
import { AmountRow, Fields } from '../general/Fields.tsx';
import { Submit } from '../general/GeneralForm.tsx';
import type { Asked, FormProps } from '../general/wording.ts';

const wholeIn = (fields: readonly Field[]) => fields.find((field) => field.kind === 'allocation')?.min ?? 0;

const withRest = (purses: Amounts, whole: number): Amounts => ({ ...purses, faction: whole - placed(purses) });

/** The Faction Treasury holds whatever the senators are not given, even if a gift has changed the whole meanwhile. */
export function restToTreasury({ decision, answers }: Asked<'redistribute'>): Typed {
  const { faction: _, ...purses } = answers.talents ?? {};
  return { talents: withRest(purses, wholeIn(decision.fields)) };
}

export function SharingForm(form: FormProps<'redistribute'>) {
  const { board, answers, fields } = form;
  const { faction: rest = 0, ...purses } = answers.talents ?? {};
  const whole = wholeIn(fields);
  const ids = Object.keys(purses);
  const share = (amounts: Amounts) => form.set('talents', withRest(amounts, whole));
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
