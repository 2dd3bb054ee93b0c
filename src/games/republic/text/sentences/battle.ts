import { sum, sumOf } from '../../../../kernel/lists.ts';
import { listed } from '../../../../kernel/words.ts';
import { forceOf } from '../../common/forces.ts';
import type { BattleResult } from '../../data/battles.ts';
import { TABLE } from '../../data/battles.ts';
import type { Cause } from '../../model/causes.ts';
import type { EventOf } from '../../model/events.ts';
import { arithmetic } from '../arithmetic.ts';
import { militiaParts, unitParts } from '../business.ts';
import { type Phrase, say, topic, who } from '../phrase.ts';
import { enemy } from '../things.ts';
import { type Change, changesInWords, unrestInWords } from './effects.ts';
import type { Reading } from './reading.ts';
import { causedBy, headline, type Sentence } from './sentence.ts';

type Battle = EventOf<'battle'>;

const VICTORY_FROM = TABLE.stalemate + 1;

const FIGHTS: Readonly<Record<BattleResult, string>> = {
  victory: 'won a victory',
  stalemate: 'fought to a stalemate',
  standoff: 'was held to a standoff',
  disaster: 'met with disaster',
  defeat: 'was defeated',
};

/** What each side lost, in words, or nothing. Of a foreign enemy's losses only its provincial allies' are counted. */
function tolls({ commander, province }: Battle, civil: boolean, reading: Reading): [ours: string, theirs: string] {
  const romans = reading.allLater('units-lost', causedBy('battle'));
  const provincials = reading.allLater('militia-changed', causedBy('battle'));
  const isOurs = (at: string) => at === commander || at === province || at === 'reserve';
  const toll = (ours: boolean) => {
    const forces = romans.filter(({ at }) => (!civil || isOurs(at)) === ours).map(({ force }) => force);
    const militias = provincials.filter(({ at }) => isOurs(at) === ours);
    const force = forceOf({
      legions: sumOf(forces, ({ legions }) => legions),
      veterans: forces.flatMap(({ veterans }) => veterans),
      fleets: sumOf(forces, ({ fleets }) => fleets),
    });
    const militia = { armies: sumOf(militias, (one) => one.armies), fleets: sumOf(militias, (one) => one.fleets) };
    return listed([...unitParts(force), ...militiaParts(militia)]);
  };
  return [toll(true), toll(false)];
}

function deed({ commander, province, war, kind, result }: Battle, civil: boolean): Phrase {
  if (!commander && !province) {
    return say`Rome’s navy ${topic('interception', 'intercepted')} the rebels at sea and ${FIGHTS[result]}`;
  }
  const side = commander
    ? say`${who(commander)}${province && say`, with the forces of ${topic(province)},`}`
    : say`${province && topic(province)}, with no governor to lead it,`;
  const where = civil && war !== 'civil-war' ? say`against the rebels of ${topic(war)}` : say`in ${enemy(war)}`;
  return say`${side} ${FIGHTS[result]} ${kind === 'sea' && 'at sea '}${where}`;
}

export function battle(event: Battle, reading: Reading): Sentence {
  const { commander, war, dice, modifiers, result } = event;
  const civil = war === 'civil-war' || modifiers.some(({ source }) => source.startsWith('rebel-'));
  const [ours, theirs] = tolls(event, civil, reading);
  const his = (cause: Cause) => (change: Change) => change.cause === cause && change.senator === commander;
  const changes = [
    reading.later('popularity-changed', his('losses')),
    reading.later('influence-changed', his('victory')),
    reading.later('popularity-changed', his('victory')),
  ].filter((change) => change !== undefined);
  const unrest = reading.later('unrest-changed', causedBy(result));
  const phrase = [
    ...say`${deed(event, civil)}, ${ours ? `losing ${ours}` : 'without loss'}.`,
    ...say`${changes.length > 0 && say` ${changesInWords(changes, commander ?? undefined)}.`}`,
    ...say`${theirs && ` The ${civil ? 'rebels' : 'enemy'} lost ${theirs}.`}${unrest && say` ${unrestInWords(unrest)}.`}`,
  ];
  const struck = (result === 'disaster' || result === 'standoff') && `, since the dice alone showed ${sum(dice)}`;
  const stranded =
    result === 'stalemate' && event.total >= VICTORY_FROM && say`, for want of ${topic('fleet-support')}`;
  return headline(phrase, say`${arithmetic(event, true)}: ${topic(result)}${struck}${stranded}`);
}
