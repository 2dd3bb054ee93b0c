import type { Board, Force, Militia, Province, War } from '../../../../games/republic/pages/model.ts';
import { findSenator } from '../../../../games/republic/pages/model.ts';
import { findProvince, getProvince, strongholdOf, unitsIn } from '../../../../games/republic/pages/rules.ts';
import { forceInWords, type Phrase, say, topic, who } from '../../../../games/republic/pages/text.ts';
import { counted, listed } from '../../../../kernel/words.ts';

function hostInWords(force: Force, { armies, fleets }: Militia): string {
  const local = [
    ...(armies > 0 ? [counted(armies, 'provincial army', 'provincial armies')] : []),
    ...(fleets > 0 ? [counted(fleets, 'provincial fleet')] : []),
  ];
  if (local.length === 0) return forceInWords(force);
  return unitsIn(force) > 0 ? `${forceInWords(force)}, besides ${listed(local)}` : listed(local);
}

export function rebellionIn(board: Board, { governor, expedition }: Province): Phrase | null {
  if (!findSenator(board, governor)?.rebel) return null;
  if (expedition === null) return say`Held by a rebel.`;
  return say`Held by a rebel. Its forces are ${expedition === 'at-sea' ? 'at sea' : 'in Italy'}.`;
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

/** What a war's card says of the rebel commander, and of the governors who have risen. */
export function reportsOnRebels(board: Board, war: War): Phrase[] {
  const own = findProvince(board, war.id);
  const away = war.status === 'rebel-held' && own?.expedition;
  return [
    ...(war.id === 'civil-war' ? [marchOf(board), ...reinforcementsOf(board)] : []),
    war.status === 'rebel-held' && !away ? holdOf(getProvince(board, war.id)) : null,
    away ? say`Its forces have sailed, so no army can be sent here.` : null,
  ].filter((report) => report !== null);
}
