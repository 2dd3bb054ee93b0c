import { isAmong } from '../../../../kernel/lists.ts';
import type { BattleResult } from '../../data/battles.ts';
import { LEADER_IDS, WAR_IDS } from '../../data/cards/ids.ts';
import { LEADERS } from '../../data/cards/leaders.ts';
import { WARS } from '../../data/cards/wars.ts';
import type { Source } from '../../model/causes.ts';
import { sourceName } from '../../text/assassination.ts';
import type { SpeechTrouble } from './speech.ts';

export const BATTLE_RESULT_NAMES: Readonly<Record<BattleResult, string>> = {
  victory: 'Victory',
  stalemate: 'Stalemate',
  defeat: 'Defeat',
  standoff: 'Standoff',
  disaster: 'Disaster',
};

export const SPEECH_TROUBLE_NAMES: Readonly<Record<SpeechTrouble, string>> = {
  revolt: 'The people revolt',
  mob: 'A mob attacks the Senate',
  noRecruitment: 'No recruitment this turn',
  shortage: 'Manpower Shortage',
};

const SOURCE_NAMES = new Map<Source, string>([
  ['matching-wars', 'Matching wars'],
  ['aligned', 'Already in a faction'],
  ['talents', 'His own talents'],
  ['counter-bribes', 'Counter-bribes'],
]);

/** The words for the source of any calculator's modifier. */
export function modifierName(source: Source): string {
  if (isAmong(WAR_IDS, source)) return WARS[source].name;
  if (isAmong(LEADER_IDS, source)) return LEADERS[source].name;
  return SOURCE_NAMES.get(source) ?? sourceName(source);
}
