import type { BattleKind } from '../../../../games/republic/pages/data.ts';
import type { Province } from '../../../../games/republic/pages/model.ts';
import { total } from '../../../../games/republic/pages/model.ts';
import {
  isLoyalProvince,
  provincialArmy,
  sideOf,
  sideStrength,
  skillOf,
} from '../../../../games/republic/pages/rules.ts';
import { useSetting } from '../../shared/context.ts';
import { Topic } from '../../shared/words/Topic.tsx';

/** A province's own units against its limits and, while it is Rome's, the strength that it would fight at. */
export function ProvincialForces({ province }: { province: Province }) {
  const { board } = useSetting();
  const { maxArmies, maxFleets } = sideOf(province);
  const army = provincialArmy(board, province);
  const strength = (kind: BattleKind) => total(sideStrength(army, kind, skillOf(board, army.officers, kind)));
  const figures = [
    { label: 'Armies', value: province.militia.armies, limit: maxArmies },
    { label: 'Fleets', value: province.militia.fleets, limit: maxFleets },
    ...(isLoyalProvince(board, province)
      ? [
          { label: 'Land', value: strength('land'), limit: null },
          { label: 'Sea', value: strength('sea'), limit: null },
        ]
      : []),
  ];
  return (
    <dl className="ratings">
      {figures.map(({ label, value, limit }) => (
        <div key={label}>
          <dt>
            <Topic id="militia" plain tabStop={false}>
              {label}
            </Topic>
          </dt>
          <dd key={value}>
            {value}
            {limit !== null && <small> of {limit}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
