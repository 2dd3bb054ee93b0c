import { GIFTS, OPEN_BODYGUARD, UPKEEP } from '../../../../games/republic/pages/data.ts';
import type { Amounts } from '../../../../games/republic/pages/model.ts';
import { enclosing, getSenator, inRome, nearest, total } from '../../../../games/republic/pages/model.ts';
import { debitsOf, findProvince, influenceFor, sideOf } from '../../../../games/republic/pages/rules.ts';
import { say, senatorName, talents, topic, who } from '../../../../games/republic/pages/text.ts';
import type { Field } from '../../../../kernel/decision.ts';
import { at } from '../../../../kernel/lists.ts';
import { counted, listed } from '../../../../kernel/words.ts';
import { Amount } from '../../../ui/Amount.tsx';
import { Button } from '../../../ui/Button.tsx';
import { spread } from '../../shared/odds/spread.ts';
import { placed, type Typed } from '../general/answers.ts';
import { AmountRow, Fields } from '../general/Fields.tsx';
import type { FormProps, FormSpecs, FormState } from '../general/form-spec.ts';
import { Submit } from '../general/GeneralForm.tsx';
import { lacksTalents, surchargeNote } from '../general/notes.ts';
import { jointUpkeep } from '../modules/rebel-governors.tsx';

const wholeIn = (fields: readonly Field[]) => fields.find((field) => field.kind === 'allocation')?.min ?? 0;

const withRest = (purses: Amounts, whole: number): Amounts => ({ ...purses, faction: whole - placed(purses) });

/** The Faction Treasury holds whatever the senators are not given, even if a gift has changed the whole meanwhile. */
export function restToTreasury({ decision, answers }: FormState<'redistribute'>): Typed {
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

type Types =
  | 'take-income'
  | 'cover-loss'
  | 'release-legions'
  | 'pay-upkeep'
  | 'keep-legions'
  | 'redistribute'
  | 'pay-bodyguard'
  | 'contribute';

export const revenueForms: FormSpecs<Types> = {
  'take-income': {
    title: 'Take more than your due?',
    why: () =>
      say`Your senators collect their income. Taking more pays well, but makes a senator ${topic('corrupt', 'corrupt')} or unpopular.`,
    words: { spoils: 'Provinces to plunder', surcharge: 'Extra harvests to charge for in the drought' },
    note(_, value, { board, answers }) {
      const province = findProvince(board, String(value));
      if (province) return spread(sideOf(province).spoils);
      return surchargeNote(value, answers.surcharge);
    },
    submit: 'Collect',
  },
  'cover-loss': {
    title: 'A province has lost money',
    why({ view }) {
      const { senator, province, loss } = enclosing(view, 'bad-spoils');
      return say`${topic(province)} is ${counted(loss, 'talent')} short. Whatever ${who(senator)} does not pay, the State must.`;
    },
    words: { talents: 'He pays' },
    submit: ({ answers: { talents } }) => (talents ? `Pay ${counted(talents, 'talent')}` : 'Leave it all to the State'),
  },
  'release-legions': {
    title: 'Release legions',
    why: () =>
      say`You cannot pay the whole rebel army. Choose any ${topic('veterans', 'veterans')} to let go; the rest will be ordinary legions.`,
    submit: 'Release them',
  },
  'pay-upkeep': {
    title: 'Pay the rebel army',
    why: ({ view }) =>
      jointUpkeep(view)?.why ??
      say`Each legion costs ${UPKEEP} talents, unless it is a veteran loyal to a ${topic('rebel', 'rebel')}.`,
    preview: ({ view }) => jointUpkeep(view)?.bill,
    words: { talents: 'Who pays?' },
    start: ({ decision }) => ({ ...decision.fallback }),
    submit: 'Pay',
  },
  'keep-legions': {
    title: 'Take on the rebel’s legions?',
    heading: ({ board }) => `Take on the rebel’s ${board.revolt?.released.fleets ? 'forces' : 'legions'}?`,
    why: ({ board }) =>
      say`He could not pay them. The State has ${counted(board.treasury, 'talent')}, and can keep any of them for ${UPKEEP} each. The rest disband.`,
    submit: 'Keep these, and disband the rest',
  },
  redistribute: {
    title: 'Share out your talents',
    heading: ({ view }) => (nearest(view, 'last-transfers') ? 'Move any talents?' : 'Share out your talents'),
    why: ({ view, board }) =>
      nearest(view, 'last-transfers')
        ? say`The ${topic('neutral', 'Neutrals')} have placed their money and made their gifts. Having seen that, you can move talents between your senators and your ${topic('faction-treasury')} once more.`
        : say`A senator’s own money buys ${!board.neutrals && 'votes, '}knights, games and persuasion, and makes him harder to persuade, but dies with him. The ${topic('faction-treasury')} is secret, and pays for counter-bribes.`,
    words: { rebels: 'The rebels’ purses', bodyguard: 'Give an Open Bodyguard to', 'bodyguard:null': 'Nobody' },
    start: ({ decision }) => ({ ...decision.fallback }),
    derive: restToTreasury,
    Form: SharingForm,
  },
  'pay-bodyguard': {
    title: 'Keep the bodyguard?',
    why: ({ view }) =>
      say`The ${topic('open-bodyguard')} of ${who(at(enclosing(view, 'redistribution').guarded, 0))} costs him ${talents(OPEN_BODYGUARD.talents)} and ${OPEN_BODYGUARD.popularity} Popularity a year.`,
    buttons: { true: 'Pay him', false: 'Dismiss him' },
  },
  contribute: {
    title: 'Give to the State?',
    why({ board }) {
      const rates = GIFTS.toReversed().map(({ talents, influence }) => `${influence} for ${talents}`);
      return say`The ${topic('state-treasury')} holds ${board.treasury} and is about to pay ${total(debitsOf(board))}. A gift earns its giver ${topic('influence')}: ${listed(rates)} talents.`;
    },
    words: { talents: 'Gifts' },
    note(_, value, { board, answers }) {
      const earned = influenceFor(answers.talents?.[String(value)] ?? 0);
      return `has ${getSenator(board, String(value)).talents} T${earned > 0 ? `, gains ${earned} Influence` : ''}`;
    },
    lacks: lacksTalents,
    submit: 'Give',
    decline: 'Give nothing',
  },
};
