import { type ReactNode, useState } from 'react';
import { UPKEEP, VICTORY_FROM } from '../../../../games/republic/pages/data.ts';
import type { Board, Province } from '../../../../games/republic/pages/model.ts';
import { copyBoard, enclosing, nearest, total } from '../../../../games/republic/pages/model.ts';
import type { Army, View } from '../../../../games/republic/pages/rules.ts';
import {
  advantage,
  battleOdds,
  findCommand,
  findProvince,
  getProvince,
  goesBySea,
  interceptionOf,
  joinMarch,
  postOf,
  provincialArmy,
  rebelArmy,
  rebelBill,
  revoltOf,
  scoreParts,
  sideStrength,
  skillOf,
  strongholdOf,
  unitsIn,
  withOmens,
} from '../../../../games/republic/pages/rules.ts';
import type { Phrase } from '../../../../games/republic/pages/text.ts';
import { forceInWords, say, senatorName, talents, titleOf, topic, who } from '../../../../games/republic/pages/text.ts';
import type { Choice } from '../../../../kernel/decision.ts';
import { counted, listed, signed } from '../../../../kernel/words.ts';
import { Button } from '../../../ui/Button.tsx';
import { Figures, figure, partsOf } from '../../shared/odds/Figures.tsx';
import type { Prospect } from '../../shared/odds/Odds.tsx';
import { Modifiers, Odds } from '../../shared/odds/Odds.tsx';
import { placed } from '../general/answers.ts';
import type { FormProps, FormSpecs, FormState } from '../general/form-spec.ts';
import { GeneralForm } from '../general/GeneralForm.tsx';
import { fromFallback, showing } from '../general/notes.ts';

function forcesOf({ garrison, militia: { armies, fleets } }: Province): string {
  const parts = [
    unitsIn(garrison) > 0 && forceInWords(garrison),
    armies > 0 && counted(armies, 'army', 'armies'),
    fleets > 0 && counted(fleets, 'fleet'),
  ];
  return listed(parts.filter((part) => part !== false)) || 'no forces';
}

function governorNote(field: string, value: Choice, form: FormState<'declare-rising'>): string | undefined {
  const military = showing('military')(field, value, form);
  const province = postOf(form.board, { id: String(value) });
  return province ? `${military} · ${titleOf(province.id)}, with ${forcesOf(province)}` : military;
}

function Score({ view, board, answers: { primary, governors = [], veterans = true } }: FormState<'declare-rising'>) {
  if (!primary) return null;
  const parts = scoreParts(board, { primary, governors, veterans });
  const { declarer, claim } = enclosing(view, 'declarations');
  const standing = declarer === null ? [] : [figure(`To beat: ${senatorName(board, declarer)}`, claim)];
  return (
    <Figures figures={[...partsOf(parts), figure('Your score', total(parts), true), ...standing]}>
      <p className="soft">
        Only the highest score of the year revolts. Rome has {forceInWords(board.reserve)} at home, and{' '}
        {talents(board.treasury)}.
      </p>
    </Figures>
  );
}

const landStrength = (board: Board, army: Army) =>
  total(sideStrength(army, 'land', skillOf(board, army.officers, 'land')));

/** What the rebel would have in Italy once this province's forces were there. */
function strengthWith(board: Board, { id }: Province): number {
  const after = copyBoard(board);
  joinMarch(after, getProvince(after, id));
  return landStrength(after, rebelArmy(after));
}

/** One bill for the whole revolt, less what giving up units has `saved`. */
function RebelBill({ board, saved = 0 }: { board: Board; saved?: number }) {
  const bill = rebelBill(board);
  const saving = saved > 0 ? [figure('Units given up', `−${saved} T`)] : [];
  return (
    <Figures
      title="The rebels’ bill"
      figures={[...partsOf(bill, ' T'), ...saving, figure('In all', `${total(bill) - saved} T`, true)]}
    />
  );
}

function whyGiveUp({ view, decision }: FormState<'give-up-units'>): Phrase {
  const step = view.steps.at(-1);
  const count = 'units' in decision.fallback ? placed(decision.fallback.units) : 0;
  if (step?.type === 'interception')
    return say`The Senate’s ships have sunk ${counted(count, 'provincial fleet')}. Choose whose.`;
  return step?.stage === 'release'
    ? say`The ${topic('rebel', 'rebels')} cannot pay ${UPKEEP} talents for every unit, and must release ${counted(count, 'Roman unit')}. The State may take on any that they let go.`
    : say`The ${topic('rebel', 'rebels')} cannot pay ${UPKEEP} talents for every unit, and must disband ${counted(count, 'provincial unit')}.`;
}

/** A governor is asked every year, so treason is never the button that lies under the thumb. */
function RisingForm(form: FormProps<'declare-rising'>) {
  const { view, board, spec, decision, fields, busy } = form;
  const { primary, governors = [] } = form.answers;
  const score = (veterans: boolean) => primary && total(scoreParts(board, { primary, governors, veterans }));
  const telling = fields.filter(({ name }) => name !== 'veterans' || score(true) !== score(false));
  const [plotting, setPlotting] = useState(false);
  if (plotting || enclosing(view, 'rising').victor !== null) return <GeneralForm {...form} fields={telling} />;
  return (
    <div className="answers">
      <Button look="primary" disabled={busy} onClick={() => form.send({ ...decision.fallback })}>
        {spec.decline}
      </Button>
      <Button onClick={() => setPlotting(true)}>Weigh a revolt</Button>
    </div>
  );
}

/** As the rebel sees it, though it is the Senate that rolls. */
function InterceptionOdds({ board, province }: { board: Board; province: Province }) {
  if (board.reserve.fleets === 0)
    return (
      <p className="soft small">They go by sea. Rome has no fleets at home to stop them, but can build some first.</p>
    );
  const battle = interceptionOf(board, province);
  const stopped = battleOdds(battle).victory;
  const prospects: Prospect[] = [
    { key: 'lands', label: 'They land', chance: 1 - stopped, tone: 'good' },
    { key: 'stopped', label: 'Turned back', chance: stopped, tone: 'bad' },
  ];
  const rebels = battle.enemy.map(({ source, amount }) => ({ source, amount: -amount }));
  const edge = advantage(battle);
  return (
    <Odds title="The crossing, against the fleets now in Rome" prospects={prospects}>
      <Modifiers
        modifiers={withOmens(board, [...battle.rome, ...rebels])}
        sum={`The Senate rolls three dice${edge === 0 ? '' : ` ${signed(edge)}`}; ${VICTORY_FROM} stops them`}
      />
    </Odds>
  );
}

/** How upkeep is put to rebels who pay one bill for their whole revolt. Null in a revolt of the basic game. */
export function jointUpkeep(view: View): { why: Phrase; bill: ReactNode } | null {
  if (!nearest(view, 'rebel-revenue')) return null;
  return {
    why: say`Each unit, and each point of a province’s base strength, costs ${UPKEEP} talents. Veterans loyal to a ${topic('rebel', 'rebel')} serve for nothing.`,
    bill: <RebelBill board={view.board} />,
  };
}

export const rebelGovernorForms: FormSpecs<'declare-rising' | 'march-on-rome' | 'reinforce-rebel' | 'give-up-units'> = {
  'declare-rising': {
    title: 'Rise against Rome?',
    why({ view, board, decision }) {
      const { victor } = enclosing(view, 'rising');
      const [leaders] = decision.fields;
      if (leaders?.kind === 'choice' && leaders.options.length === 1)
        return say`Too few would follow ${victor ? who(victor) : 'your governors'} for a revolt to stand.`;
      const army = findCommand(board, victor)?.force;
      return victor && army
        ? say`${who(victor)} has ${forceInWords(army)} behind him, and your governors can rise with him. If he beats the Senate’s army next year, or none meets him, Rome is his. If he loses, he dies.`
        : say`A ${topic('rebel-governors', 'governor can revolt')} with his garrison and his province’s forces. He wins Rome by marching on it, and dies if he is beaten.`;
    },
    words: {
      primary: 'Who leads it?',
      governors: 'Governors who rise with him',
      veterans: 'Count the veterans who are loyal to them?',
      fleets: 'Fleets to keep',
    },
    start: ({ view }) => ({
      veterans: true,
      fleets: findCommand(view.board, enclosing(view, 'rising').victor)?.force.fleets,
    }),
    note: (field, value, form) =>
      field === 'fleets' ? `${UPKEEP} T a year each; Rome has the rest` : governorNote(field, value, form),
    preview: (form) => <Score {...form} />,
    Form: RisingForm,
    submit: 'Revolt',
    decline: 'Stay loyal',
  },
  'march-on-rome': {
    title: 'March, or stay?',
    why: ({ board }) =>
      say`If ${who(revoltOf(board).primary)} marches, he takes Rome by beating the Senate’s army or meeting none, and can never go back. If he stays, he wins only if the State goes bankrupt or the people rise.`,
    preview({ view, board }) {
      const province = strongholdOf(board);
      if (!province) return null;
      const figures = [
        figure(`His strength in ${titleOf(province.id)}`, landStrength(board, provincialArmy(board, province))),
        figure('His strength in Italy', strengthWith(board, province)),
        figure('Rome has at home', forceInWords(board.reserve)),
      ];
      const sails = !enclosing(view, 'march-or-stay').atOnce && goesBySea(province);
      return (
        <>
          <Figures figures={figures} />
          {sails ? (
            <InterceptionOdds board={board} province={province} />
          ) : (
            <p className="soft small">Nothing can stop him from reaching Italy now.</p>
          )}
        </>
      );
    },
    buttons: { true: 'March on Rome', false: 'Stay' },
  },
  'reinforce-rebel': {
    title: 'Reinforce the rebel?',
    why: ({ board }) =>
      say`${who(revoltOf(board).primary)} has fought to a Stalemate. One rebel governor can send him all his forces, and stay behind without them.`,
    words: { from: 'From where?' },
    note(_, value, { board }) {
      const province = findProvince(board, String(value));
      return province && forcesOf(province);
    },
    preview({ board, answers }) {
      const province = findProvince(board, answers.from ?? '');
      if (!province) return null;
      const figures = [
        figure('His strength now', landStrength(board, rebelArmy(board))),
        figure('With them', strengthWith(board, province), true),
      ];
      return (
        <>
          <Figures figures={figures} />
          {goesBySea(province) ? (
            <InterceptionOdds board={board} province={province} />
          ) : (
            <p className="soft small">They go by land, and join him at once.</p>
          )}
        </>
      );
    },
    submit: 'Send them',
    decline: 'Send none',
  },
  'give-up-units': {
    title: 'Give up units',
    heading: ({ view }) => (view.steps.at(-1)?.type === 'interception' ? 'Choose the losses' : 'Give up units'),
    why: whyGiveUp,
    words: { units: 'Which?' },
    // Only in releasing units are the fleets Rome's own.
    name(_, value, { view, board }) {
      const [at = '', kind] = String(value).split('/');
      const provincial = kind === 'fleets' && view.steps.at(-1)?.stage !== 'release';
      const province = findProvince(board, at);
      return provincial ? say`${province ? topic(province.id) : who(at)}: Provincial fleets` : undefined;
    },
    start: fromFallback,
    preview: ({ view, board, answers }) =>
      view.steps.at(-1)?.type === 'rebel-revenue' && <RebelBill board={board} saved={UPKEEP * placed(answers.units)} />,
    submit: 'Give them up',
  },
};
