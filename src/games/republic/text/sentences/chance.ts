import { isAmong } from '../../../../kernel/lists.ts';
import { counted, figure } from '../../../../kernel/words.ts';
import { ABILITY_IDS } from '../../data/abilities/catalogue.ts';
import { CONCESSION_IDS, PROVINCE_IDS, WAR_IDS } from '../../data/cards/ids.ts';
import { KNIGHT_COMES_ON } from '../../data/figures.ts';
import { isRating } from '../../effects/abilities.ts';
import type { EventOf } from '../../model/events.ts';
import type { Chit } from '../../model/parts.ts';
import { arithmetic } from '../arithmetic.ts';
import { faction, inAList, joined, type Phrase, say, topic, who } from '../phrase.ts';
import { card, talents } from '../things.ts';
import { effects } from './effects.ts';
import type { Reading } from './reading.ts';
import type { ByCause } from './sentence.ts';
import { causedBy, detail, inRun, normal, type Sentence, type Tellers } from './sentence.ts';

interface Roll extends EventOf<'rolled'> {
  /** The senator who rolled, what it was about, and the arithmetic. */
  readonly he: Phrase;
  readonly it: Phrase;
  readonly sum: Phrase;
}

const toldWithItsOutcome = () => null;

/** Only a rebel rolls for the State's share himself. */
function rebelIncome({ he, it, about }: Roll, rolls: Phrase, reading: Reading): Sentence {
  const kept = reading.next('paid', ({ cause }) => cause === about);
  return normal(
    say`${he} kept all that ${it} yielded, which was ${kept ? talents(kept.talents) : 'nothing'}.`,
    say`${rolls}; and the ${topic('local-taxes', 'local taxes')}`,
  );
}

const ROLLS: ByCause<(roll: Roll, reading: Reading) => Sentence | null> = {
  event: toldWithItsOutcome,
  persuasion: toldWithItsOutcome,
  speech: toldWithItsOutcome,
  appeal: toldWithItsOutcome,
  knight({ he, sum, modifiers }, reading) {
    const spent = modifiers.find(({ source }) => source === 'talents')?.amount;
    const paying = spent !== undefined && ` spent ${talents(spent)} and`;
    const note = say`${sum}, needing ${KNIGHT_COMES_ON}`;
    if (reading.next('knights-changed'))
      return normal(say`${he}${paying} attracted a ${topic('knights', 'knight')}.`, note);
    return normal(say`${he}${paying} failed to attract a ${topic('knights', 'knight')}.`, note);
  },
  spoils(roll, reading) {
    const { he, it, sum, about, total } = roll;
    const taxes = reading.next('rolled', ({ cause, senator }) => cause === 'state-income' && senator !== null);
    if (taxes) return rebelIncome(roll, say`Spoils: ${sum}; the State’s share: ${arithmetic(taxes)}`, reading);
    const taken = reading.next('paid', ({ cause, from }) => cause === about && from === 'bank');
    if (taken)
      return normal(say`${he} took ${talents(taken.talents)} in ${topic('spoils', 'spoils')} from ${it}.`, sum);
    return normal(say`${he} squeezed ${it} ${total < 0 ? `at a loss of ${talents(-total)}` : 'for nothing'}.`, sum);
  },
  'state-income'(roll, reading) {
    const { it, sum, about, total, senator } = roll;
    if (senator !== null) return rebelIncome(roll, say`The State’s share: ${sum}`, reading);
    const taxes = reading.next('paid', ({ cause }) => cause === about);
    if (taxes) return detail(say`${it} paid the State ${talents(taxes.talents)}.`, sum);
    return detail(say`${it} ${total < 0 ? 'ran at a loss' : 'paid the State nothing'}.`, sum);
  },
  development: ({ he, it, sum, senator }, reading) =>
    reading.next('province-turned')
      ? normal(say`${he} developed ${it}.${effects(reading, 'development', senator ?? undefined)}`, sum)
      : detail(say`${he} failed to develop ${it}.`, sum),
  curia({ it, sum }, reading) {
    const curia = topic('curia');
    if (reading.next('senator-joined')) return normal(say`A new ${it} came to the Forum, unaligned.`, sum);
    if (reading.next('concession-moved')) return normal(say`${it} was restored, for the Senate to grant.`, sum);
    if (reading.next('enemy-leader-moved')) return normal(say`${it} died of old age.`, sum);
    if (reading.leadsTo('family-claimed')) return detail(say`The family of ${it} left the ${curia}.`, sum);
    return inRun('curia', detail(say`Still in the ${curia}: ${it} (${sum}).`), say`, ${it} (${sum}).`);
  },
  'tax-farmers'({ it, sum, about }, reading) {
    const ruined = reading.next('concession-moved');
    const raider = isAmong(WAR_IDS, about) ? it : say`${it}’s army`;
    if (ruined) return normal(say`${raider} ruined ${topic(ruined.concession)}.`, sum);
    return detail(say`${raider} found no Tax Farmer to ruin.`, sum);
  },
  'natural-disaster'({ sum }, reading) {
    const ruined = reading.next('concession-moved');
    return normal(say`The disaster destroyed ${ruined ? topic(ruined.concession) : 'no concession'}.`, sum);
  },
  'barbarian-raids': ({ he, it, sum }, reading) =>
    reading.next('province-overrun')
      ? normal(say`${topic('barbarian-raids', 'Barbarians')} overran ${it}.`, sum)
      : normal(say`${he} held ${it} against the ${topic('barbarian-raids', 'barbarians')}.`, sum),
  'internal-disorder'({ he, it, sum }, reading) {
    const failed = reading.leadsTo('units-lost', 'died', 'governor-changed', 'war-changed');
    return normal(
      say`${he} ${failed ? 'could not put' : 'put'} down ${topic('internal-disorder', 'disorder')} in ${it}.`,
      sum,
    );
  },
  'catilinarian-conspiracy': ({ sum }) => detail(say`The die said how many chits to draw.`, sum),
  'mob-violence': ({ sum }) => detail(say`The die said how many more chits to draw.`, sum),
  'legion-loyalty'({ he, sum }, reading) {
    const others = reading.run('rolled', causedBy('legion-loyalty')).map((roll) => arithmetic(roll));
    return detail(say`${he} put it to each unit in turn.`, joined([sum, ...others], '; '));
  },
  'storm-at-sea': ({ sum, total }) => normal(say`The storm could sink ${counted(Math.max(0, total), 'fleet')}.`, sum),
  graft: ({ he, sum, total }) => normal(say`${he} learned the Tribune’s price: ${talents(Math.max(0, total))}.`, sum),
  'murder-of-a-tribune': ({ he, sum, cause, senator }, reading) =>
    normal(say`${he} set his men on the Tribune.${effects(reading, cause, senator ?? undefined)}`, sum),
  'mob-incited-to-violence': ({ he, sum }) => normal(say`${he} roused the mob.`, sum),
  blackmail: ({ he, sum, cause, senator }, reading) =>
    normal(say`${he}’s secrets came out.${effects(reading, cause, senator ?? undefined)}`, sum),
  'calpurnian-law': ({ he, sum, total, cause }) =>
    normal(say`${he} was fined ${talents(Math.max(0, total))} under ${card(cause)}.`, sum),
  military: ({ he, sum }) => normal(say`${he} rolled for his ${topic('military')}.`, sum),
  allegiance: ({ he, sum }) => detail(say`${he} rolled for his veterans’ allegiance.`, sum),
};

const DICE_OFFS: ByCause<string> = {
  dispute: 'a dispute on which the others were split',
  brothers: 'which brother the chit meant',
  'rome-consul': 'who would name the Rome Consul',
  'order-of-attack': 'who would attack first',
  'order-of-wars': 'which war came first',
  repopulation: 'who would gain a senator',
  provinces: 'who would go without a province',
  'acilian-law': 'who would levy the fine',
  'consul-for-life': 'who would be Consul for Life',
  'era-ends': 'the winner',
  'assassination-check': 'who must send the assassin',
  tribune: 'whose Tribune was heard',
};

function party(id: string | number): Phrase {
  if (typeof id === 'number') return say`${faction(id)}`;
  const isCard = isAmong(WAR_IDS, id) || isAmong(PROVINCE_IDS, id) || isAmong(CONCESSION_IDS, id) || id === 'civil-war';
  return isCard ? card(id) : say`${who(id)}`;
}

export function chitsInWords(chits: readonly Chit[]): Phrase {
  const faces = chits.map((chit) => ({ none: 'blank', 'draw-2': 'draw two' })[String(chit)] ?? String(chit));
  return say`${topic('mortality-chit', chits.length === 1 ? 'Chit' : 'Chits')}: ${faces.join(', ')}`;
}

export const CHANCE: Tellers<'rolled' | 'dice-off' | 'chits-drawn' | 'ability-applied'> = {
  rolled(event, reading) {
    const { senator, about, cause } = event;
    const he = say`${senator ? who(senator) : 'Rome'}`;
    const roll = { ...event, he, it: about ? card(about) : [], sum: arithmetic(event) };
    const tell = ROLLS[cause];
    return tell ? tell(roll, reading) : detail(say`${he} rolled ${figure(event.total)} for ${card(cause)}.`, roll.sum);
  },
  'dice-off'({ cause, rolls }, reading) {
    const thrown = (round: typeof rolls) => inAList(round.map((roll) => say`${roll.total} for ${party(roll.party)}`));
    if (cause !== 'tie')
      return detail(say`The dice were thrown to settle ${DICE_OFFS[cause] ?? 'a tie'}.`, thrown(rolls));
    const parties = rolls.map((roll) => roll.party);
    const again = reading.run(
      'dice-off',
      (off) => off.cause === cause && off.rolls.every((one) => parties.includes(one.party)),
    );
    const rounds = [rolls, ...again.map((off) => off.rolls)].map(thrown);
    return { ...detail(say`Dice settled a tie.`, joined(rounds, ', then ')), explains: parties };
  },
  'chits-drawn'({ cause, chits }, reading) {
    const note = chitsInWords(chits);
    if (cause === 'battle') return detail(say`A chit was drawn for each unit lost.`, note);
    // A death carries the chits with it.
    if (reading.leadsTo('died')) return null;
    const struck = reading.leadsTo('dice-off', 'captured', 'revolt-failed', 'governor-changed');
    return struck ? detail(say`The chits were drawn.`, note) : normal(say`No senator died.`, note);
  },
  'ability-applied'({ senator, ability }, reading) {
    // The statesman's own sentence gives his ratings.
    if (isAmong(ABILITY_IDS, ability) && isRating(ability)) return null;
    while (reading.later('ability-applied', (again) => again.senator === senator && again.ability === ability));
    return detail(say`${who(senator)}’s ${topic(ability)} came into play.`);
  },
};
