import { MILITIA_COST } from '../../../../games/republic/pages/data.ts';
import type { Province } from '../../../../games/republic/pages/model.ts';
import { enclosing, getSenator, total } from '../../../../games/republic/pages/model.ts';
import type { View } from '../../../../games/republic/pages/rules.ts';
import {
  getProvince,
  getWar,
  localTaxesOf,
  provincialArmy,
  provincialBattleOf,
  sideOf,
  unitParts,
} from '../../../../games/republic/pages/rules.ts';
import { enemy, say, senatorName, topic, who } from '../../../../games/republic/pages/text.ts';
import { Figures, figure } from '../../shared/odds/Figures.tsx';
import { BattleOdds } from '../../shared/odds/rolls.tsx';
import { placed } from '../general/answers.ts';
import type { FormSpecs, FormState } from '../general/form-spec.ts';
import { fromFallback } from '../general/notes.ts';

function provinceBuilding({ board, steps }: View): Province {
  const step = steps.findLast((one) => one.type === 'local-taxes' || one.type === 'rebel-revenue');
  return getProvince(board, step?.provinces[0] ?? '');
}

function Building({ view, board, answers: { units = {} } }: FormState<'build-militia'>) {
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

export const provincialWarForms: FormSpecs<'build-militia' | 'pursue'> = {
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
    preview: (form) => <Building {...form} />,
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
};
