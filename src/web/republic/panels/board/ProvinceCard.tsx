import { PROVINCES } from '../../../../games/republic/pages/data.ts';
import type { Board, Province } from '../../../../games/republic/pages/model.ts';
import { isInRevolt, isLoyalProvince, sideOf, unitsIn } from '../../../../games/republic/pages/rules.ts';
import type { Phrase } from '../../../../games/republic/pages/text.ts';
import { forceInWords, say, titleOf, who } from '../../../../games/republic/pages/text.ts';
import { counted } from '../../../../kernel/words.ts';
import { useSetting } from '../../shared/context.ts';
import { spread } from '../../shared/odds/spread.ts';
import { Topic } from '../../shared/words/Topic.tsx';
import { Words } from '../../shared/words/Words.tsx';
import { Piece } from './Piece.tsx';
import { attackOn, fallOf, hasProvincialWars, ProvincialForces } from './provincial-wars.tsx';
import { rebellionIn } from './rebels.ts';

/** Why a province is not paying its way, or null if nothing troubles it. */
function plightOf(board: Board, province: Province): Phrase | null {
  return (
    fallOf(board, province) ??
    rebellionIn(board, province) ??
    (isInRevolt(board, province) ? say`In revolt.` : attackOn(board, province))
  );
}

export function ProvinceCard({ province }: { province: Province }) {
  const { board } = useSetting();
  const { id, governor, term, byLegate, garrison, developed } = province;
  const side = sideOf(province);
  const loyal = isLoyalProvince(board, province);
  const plight = plightOf(board, province);
  const armed = hasProvincialWars(board);
  return (
    <Piece id={id} name={titleOf(id)} className={loyal ? 'province' : 'province province-lost'}>
      <h3>
        <Topic id={id} plain />
      </h3>
      {governor && (
        <p>
          <Words
            phrase={say`${who(governor)}${byLegate && ' by legate'}${loyal && `, ${counted(term, 'year')} left`}`}
          />
        </p>
      )}
      {!governor && loyal && (
        <p>
          <b>No governor</b>
        </p>
      )}
      {plight && (
        <p className="province-plight">
          <Words phrase={plight} />
        </p>
      )}
      {armed && <ProvincialForces province={province} />}
      {(loyal || governor) && (
        <p className="soft">
          Governor {spread(side.spoils)} · State {spread(side.stateIncome)}
          {armed && ` · Local taxes ${side.localTaxes}\u00a0T`}
        </p>
      )}
      <p className="badges">
        {developed && <span className="badge badge-holding">Developed</span>}
        {PROVINCES[id].frontier && <span className="badge badge-away">Frontier</span>}
        {unitsIn(garrison) > 0 && <span className="badge badge-honour">{forceInWords(garrison)}</span>}
      </p>
    </Piece>
  );
}
