import type { LandBillType } from '../../../../games/republic/pages/data.ts';
import {
  LAND_BILLS,
  MINOR_PENALTY,
  OFFICE_INFLUENCE,
  SPONSORS_INFLUENCE,
  UPKEEP,
} from '../../../../games/republic/pages/data.ts';
import type { Board, Business } from '../../../../games/republic/pages/model.ts';
import {
  armyOf,
  battleAt,
  findCommand,
  findWar,
  legionsIn,
  levyOf,
  nextBattle,
  rehearse,
  unitCost,
  unitsIn,
} from '../../../../games/republic/pages/rules.ts';
import { enemy, helpFor, say, who } from '../../../../games/republic/pages/text.ts';
import { distinct } from '../../../../kernel/lists.ts';
import { counted } from '../../../../kernel/words.ts';
import { BattleOdds } from '../odds/rolls.tsx';
import { Words } from '../words/Words.tsx';

export function landBillEffect(bill: LandBillType): string {
  const { unrest, cost, once, sponsor, cosponsor } = LAND_BILLS[bill];
  return `Unrest falls by ${unrest}, for ${cost} talents ${once ? 'next year' : 'every year'}. The sponsors gain ${sponsor} and ${cosponsor} Popularity.`;
}

function effectInWords(board: Board, business: Business): string | null {
  switch (business.kind) {
    case 'raise': {
      const units = business.legions + business.fleets;
      const cost = units * unitCost(board);
      return `It costs ${cost} of the State’s ${board.treasury} talents now, and ${units * UPKEEP} a year.`;
    }
    case 'scrap':
      return `It saves ${counted(unitsIn(business.force) * UPKEEP, 'talent')} a year.`;
    case 'land-bill':
      return landBillEffect(business.bill);
    case 'draft':
      return `${effectInWords(board, levyOf(business))} Drafted legions are veterans no longer, and loyal to nobody.`;
    case 'law': {
      const effect = business.repeal ? 'The Acilian Law ends.' : helpFor(business.law)?.lines.join(' ');
      return `${effect} The sponsors gain ${SPONSORS_INFLUENCE.sponsor} and ${SPONSORS_INFLUENCE.cosponsor} Influence.`;
    }
    case 'pontifex':
      return `The office brings ${OFFICE_INFLUENCE.pontifex} Influence, a die of talents and a veto each year, and double votes on sending armies. He must pay for Evil Omens.`;
    case 'depose':
      return `It takes two thirds of the votes cast. He loses the office and ${OFFICE_INFLUENCE.pontifex} Influence.`;
    case 'repeal': {
      const { unrest, cost, sponsor } = LAND_BILLS[business.bill];
      return `It saves ${cost} talents a year. Unrest rises by ${unrest}, and the sponsor loses ${sponsor} Popularity.`;
    }
    case 'consuls':
    case 'censor':
    case 'dictator':
      return `The office brings ${OFFICE_INFLUENCE[business.kind === 'consuls' ? 'rome-consul' : business.kind]} Influence.`;
    case 'consul-for-life':
      return 'If he lives to the end of this year, his faction wins the game.';
    case 'prosecution':
      return business.major
        ? 'If guilty, he dies.'
        : `If guilty, he loses ${MINOR_PENALTY} Influence, ${MINOR_PENALTY} Popularity and his concessions.`;
    default:
      return null;
  }
}

/** What the business would cost and bring, and the odds of each battle that it leads to. */
export function Consequences({ board, business }: { board: Board; business: Business }) {
  if (business.kind !== 'troops') {
    const effect = effectInWords(board, business);
    return effect && <p className="soft small">{effect}</p>;
  }
  const { after, fault } = rehearse(board, business.items);
  const concerned = business.items.flatMap((item) =>
    'commander' in item ? item.commander : 'proconsul' in item ? item.proconsul : [],
  );
  return (fault ? [] : distinct(concerned)).map((id) => {
    const command = findCommand(after, id);
    const war = command && findWar(after, command.target);
    if (!command || !war) return null;
    const army = armyOf(after, command);
    const title = (where: string) => <Words phrase={say`${who(id)} against ${enemy(war.id)}, ${where}`} />;
    return (
      <div key={id} className="stack tight">
        {nextBattle(board, war) === 'sea' && (
          <BattleOdds battle={battleAt(after, army, war, 'sea')} title={title('at sea')} />
        )}
        {legionsIn(command.force) > 0 && (
          <BattleOdds
            battle={battleAt(after, army, war, 'land')}
            title={title(nextBattle(board, war) === 'sea' ? 'then on land, before losses' : 'on land')}
          />
        )}
      </div>
    );
  });
}
