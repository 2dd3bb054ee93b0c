import type { DiceFormula } from '../../../../games/republic/pages/data.ts';
import type { Board, Force, Militia, Province, War } from '../../../../games/republic/pages/model.ts';
import { findSenator } from '../../../../games/republic/pages/model.ts';
import {
  alliesOf,
  attackersOf,
  battleOdds,
  defenderAgainst,
  findProvince,
  getProvince,
  isActive,
  isInRevolt,
  provincialBattleOf,
  rangeOf,
  strongholdOf,
  unitsIn,
} from '../../../../games/republic/pages/rules.ts';
import type { TopicId } from '../../../../games/republic/pages/text.ts';
import { forceInWords, inAList, type Phrase, say, topic, who } from '../../../../games/republic/pages/text.ts';
import { counted, figure, listed, percent } from '../../../../kernel/words.ts';

export const hasProvincialWars = ({ options }: Board): boolean => options.advanced.includes('provincial-wars');

export function spread(formula: DiceFormula): string {
  const { least, most } = rangeOf(formula);
  return `${figure(least)} to ${figure(most)} T`;
}

const named = (things: readonly { id: TopicId }[]) => inAList(things.map(({ id }) => topic(id)));

function hostInWords(force: Force, { armies, fleets }: Militia): string {
  const local = [
    ...(armies > 0 ? [counted(armies, 'provincial army', 'provincial armies')] : []),
    ...(fleets > 0 ? [counted(fleets, 'provincial fleet')] : []),
  ];
  if (local.length === 0) return forceInWords(force);
  return unitsIn(force) > 0 ? `${forceInWords(force)}, besides ${listed(local)}` : listed(local);
}

/** Why a province is not paying its way, or null if nothing troubles it. */
export function plightOf(board: Board, province: Province): Phrase | null {
  const ally = board.allies.find((one) => one.province === province.id);
  if (ally) return say`Fallen, and allied to the ${topic(ally.war)}.`;
  if (findSenator(board, province.governor)?.rebel) {
    if (province.expedition === null) return say`Held by a rebel.`;
    return say`Held by a rebel. Its forces are ${province.expedition === 'at-sea' ? 'at sea' : 'in Italy'}.`;
  }
  if (isInRevolt(board, province)) return say`In revolt.`;
  const attackers = hasProvincialWars(board) ? attackersOf(board, province) : [];
  return attackers.length > 0 ? say`Under attack by the ${named(attackers)}: no income, and no building.` : null;
}

/** The battle that a province must fight against the war, unless a Senate army holds it off. */
function threatOf(board: Board, war: War): Phrase | null {
  const province = hasProvincialWars(board) && isActive(war) && defenderAgainst(board, war);
  if (!province) return null;
  if (war.held && board.phase === 'combat') return say`Held off from ${topic(province.id)} this year.`;
  const battle = provincialBattleOf(board, province, war);
  const odds = battle && battleOdds(battle);
  const fate = odds
    ? `${percent(odds.victory)} that the province wins${battle.kind === 'sea' ? ' at sea' : ''}, ${percent(odds.defeat)} that it falls`
    : 'with no fleet, the province will fall';
  return say`Unless an army holds it off, it strikes ${topic(province.id)}: ${fate}.`;
}

function marchOf(board: Board): Phrase | null {
  if (!board.revolt) return null;
  const { primary, army, militia } = board.revolt;
  const home = strongholdOf(board);
  if (home) return say`${who(primary)} stays in ${topic(home.id)}. An army can be sent against him there.`;
  const sails = board.provinces.some(({ governor, expedition }) => governor === primary && expedition === 'at-sea');
  return say`${who(primary)} ${sails ? 'sails for Italy' : 'marches on Rome'} with ${hostInWords(army, militia)}.`;
}

function reinforcementsOf(board: Board): Phrase[] {
  return board.provinces
    .filter(({ governor, expedition }) => expedition === 'at-sea' && governor !== board.revolt?.primary)
    .map(({ id, garrison, militia }) => say`At sea from ${topic(id)}: ${hostInWords(garrison, militia)}.`);
}

function holdOf({ governor, garrison, militia }: Province): Phrase | null {
  return governor ? say`${who(governor)} holds it with ${hostInWords(garrison, militia)}.` : null;
}

/** What a war's card says of rebels and provinces. */
export function reportsOf(board: Board, war: War): Phrase[] {
  const allies = alliesOf(board, war.id);
  const own = findProvince(board, war.id);
  const away = war.status === 'rebel-held' && own?.expedition;
  return [
    ...(war.id === 'civil-war' ? [marchOf(board), ...reinforcementsOf(board)] : []),
    war.status === 'rebel-held' && !away ? holdOf(getProvince(board, war.id)) : null,
    away ? say`Its forces have sailed, so no army can be sent here.` : null,
    allies.length > 0
      ? say`Its strength includes ${allies.length > 1 ? 'its allies' : 'its ally'} ${named(allies)}.`
      : null,
    threatOf(board, war),
  ].filter((report) => report !== null);
}
