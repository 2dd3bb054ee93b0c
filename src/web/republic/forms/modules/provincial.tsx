import { MILITIA_COST, UPKEEP } from '../../../../games/republic/pages/data.ts';
import type { Board, Province } from '../../../../games/republic/pages/model.ts';
import { copyBoard, enclosing, getSenator, total } from '../../../../games/republic/pages/model.ts';
import type { Army, View } from '../../../../games/republic/pages/rules.ts';
import {
  findCommand,
  findProvince,
  getProvince,
  getWar,
  goesBySea,
  joinMarch,
  localTaxesOf,
  postOf,
  provincialArmy,
  provincialBattleOf,
  rebelArmy,
  rebelBill,
  revoltOf,
  scoreParts,
  sideOf,
  sideStrength,
  skillOf,
  strongholdOf,
  unitParts,
  unitsIn,
} from '../../../../games/republic/pages/rules.ts';
import type { Phrase } from '../../../../games/republic/pages/text.ts';
import {
  enemy,
  forceInWords,
  say,
  senatorName,
  talents,
  titleOf,
  topic,
  who,
} from '../../../../games/republic/pages/text.ts';
import type { Choice } from '../../../../kernel/decision.ts';
import { counted, listed } from '../../../../kernel/words.ts';
import { InterceptionOdds } from '../../shared/odds/advanced.tsx';
import { Figures, figure, partsOf } from '../../shared/odds/Figures.tsx';
import { BattleOdds } from '../../shared/odds/rolls.tsx';
import { placed } from '../general/answers.ts';
import { fromFallback, showing } from '../general/notes.ts';
import type { Asked, Manners } from '../general/wording.ts';
import { RisingForm } from './RisingForm.tsx';

type Types = 'build-militia' | 'pursue' | 'declare-rising' | 'march-on-rome' | 'reinforce-rebel' | 'give-up-units';

function provinceBuilding({ board, steps }: View): Province {
  const step = steps.findLast((one) => one.type === 'local-taxes' || one.type === 'rebel-revenue');
  return getProvince(board, step?.provinces[0] ?? '');
}

function Building({ view, board, answers: { units = {} } }: Asked<'build-militia'>) {
  const province = provinceBuilding(view);
  const { militia } = province;
  const governor = getSenator(board, province.governor ?? '');
  const price = MILITIA_COST * placed(units);
  const army = {
    ...provincialArmy(board, province),
    militia: { armies: militia.armies + (units.armies ?? 0), fleets: militia.fleets + (units.fleets ?? 0) },
  };
  const figures = [
    figure('They cost', `${price} T`),
    figure(
      `${senatorName(board, governor.id)} pays`,
      `${Math.max(0, price - localTaxesOf(board, province))} of his ${governor.talents} T`,
      true,
    ),
    figure(
      'Strength before Military',
      `${total(unitParts(army, 'land'))} on land, ${total(unitParts(army, 'sea'))} at sea`,
    ),
  ];
  return (
    <Figures figures={figures}>
      <p className="soft">Armies count half unless a legion is with them.</p>
    </Figures>
  );
}

function forcesOf({ garrison, militia: { armies, fleets } }: Province): string {
  const parts = [
    unitsIn(garrison) > 0 && forceInWords(garrison),
    armies > 0 && counted(armies, 'army', 'armies'),
    fleets > 0 && counted(fleets, 'fleet'),
  ];
  return listed(parts.filter((part) => part !== false)) || 'no forces';
}

function governorNote(field: string, value: Choice, asked: Asked<'declare-rising'>): string | undefined {
  const military = showing('military')(field, value, asked);
  const province = postOf(asked.board, { id: String(value) });
  return province ? `${military} · ${titleOf(province.id)}, with ${forcesOf(province)}` : military;
}

function Score({ view, board, answers: { primary, governors = [], veterans = true } }: Asked<'declare-rising'>) {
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
export function RebelBill({ board, saved = 0 }: { board: Board; saved?: number }) {
  const bill = rebelBill(board);
  const saving = saved > 0 ? [figure('Units given up', `−${saved} T`)] : [];
  return (
    <Figures
      title="The rebels’ bill"
      figures={[...partsOf(bill, ' T'), ...saving, figure('In all', `${total(bill) - saved} T`, true)]}
    />
  );
}

function whyGiveUp({ view, decision }: Asked<'give-up-units'>): Phrase {
  const step = view.steps.at(-1);
  const count = 'units' in decision.fallback ? placed(decision.fallback.units) : 0;
  if (step?.type === 'interception')
    return say`The Senate’s ships have sunk ${counted(count, 'provincial fleet')}. Choose whose.`;
  return step?.stage === 'release'
    ? say`The ${topic('rebel', 'rebels')} cannot pay ${UPKEEP} talents for every unit, and must release ${counted(count, 'Roman unit')}. The State may take on any that they let go.`
    : say`The ${topic('rebel', 'rebels')} cannot pay ${UPKEEP} talents for every unit, and must disband ${counted(count, 'provincial unit')}.`;
}

export const provincialManners: Manners<Types> = {
  'build-militia': {
    title: 'Build provincial forces',
    why({ view, board }) {
      const province = provinceBuilding(view);
      const taxes = localTaxesOf(board, province);
      const governor = who(province.governor ?? '');
      const purse =
        taxes > 0
          ? say`Its ${topic('local-taxes', 'local taxes')} of ${taxes} must be spent on them, and ${governor} may add his own money.`
          : say`It has no taxes to spend, so ${governor} pays for any himself.`;
      return say`An army or a fleet for ${topic(province.id)} costs ${MILITIA_COST} talents. ${purse}`;
    },
    words: { units: 'To build', 'units:armies': 'Armies', 'units:fleets': 'Fleets' },
    start: fromFallback,
    note(_, value, { view }) {
      const province = provinceBuilding(view);
      const { maxArmies, maxFleets } = sideOf(province);
      const [held, most] =
        value === 'armies' ? [province.militia.armies, maxArmies] : [province.militia.fleets, maxFleets];
      return `it has ${held}, and can keep ${most}`;
    },
    preview: (asked) => <Building {...asked} />,
    submit: ({ answers }) => (placed(answers.units) > 0 ? 'Build them' : 'Build nothing'),
  },
  pursue: {
    title: 'Pursue them on land?',
    why({ view }) {
      const { province, war } = enclosing(view, 'provincial-battle');
      return say`${topic(province)} has beaten ${enemy(war)} at sea, and is safe for this year. A Victory on land drives the war off. A Defeat loses the province, and its governor’s life if he is there.`;
    },
    preview({ view, board }) {
      const { province, war } = enclosing(view, 'provincial-battle');
      const battle = provincialBattleOf(board, getProvince(board, province), getWar(board, war));
      return battle && <BattleOdds battle={battle} />;
    },
    buttons: { true: 'Attack', false: 'Hold' },
  },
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
    note: (field, value, asked) =>
      field === 'fleets' ? `${UPKEEP} T a year each; Rome has the rest` : governorNote(field, value, asked),
    preview: (asked) => <Score {...asked} />,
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
