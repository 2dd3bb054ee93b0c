import { counted } from '../../../../kernel/words.ts';
import type { EventOf } from '../../model/events.ts';
import type { AdvancedFacts } from '../../model/modules/advanced.ts';
import { militiaInWords } from '../business.ts';
import { faction, type Phrase, say, topic, who } from '../phrase.ts';
import { card, enemy, station } from '../things.ts';
import { effects, rollBehind } from './effects.ts';
import { causedBy, type Reading } from './reading.ts';
import { detail, headline, inRun, normal, type Sentence, type Tellers } from './sentence.ts';

function militia(event: EventOf<'militia-changed'>): Sentence {
  const { at, cause } = event;
  const units = militiaInWords(event);
  if (cause === 'local-taxes') {
    return inRun('building', detail(say`${topic(at)} built ${units}.`), say`; ${topic(at)} ${units}.`);
  }
  if (cause === 'rebel-upkeep') return normal(say`For want of pay, ${station(at)} lost ${units}.`);
  if (cause === 'battle' || cause === 'barbarian-raids') return normal(say`${station(at)} lost ${units}.`);
  return detail(say`${station(at)} stood down ${units}.`);
}

const COURSES: Readonly<Record<EventOf<'expedition'>['course'], (rebel: Phrase, province: Phrase) => Sentence>> = {
  stays: (rebel, province) => normal(say`${rebel} stayed in ${province}, and left the Senate to come for him.`),
  sails: (rebel, province) => headline(say`${rebel}’s forces sailed from ${province} for Italy.`),
  lands: (rebel, province) => headline(say`${rebel}’s forces from ${province} reached Italy.`),
  'turned-back': (rebel, province) => headline(say`${rebel}’s forces were driven back to ${province}.`),
};

function disbanded({ senator, legions, cause }: EventOf<'disbanded'>, reading: Reading): Sentence {
  const count = Math.abs(legions);
  const theirs = topic('disbanded-legion', counted(count, 'disbanded legion'));
  if (cause === 'draft') return normal(say`The Senate drafted ${theirs}, which ${who(senator)} had settled.`);
  const influence = reading.next('influence-changed', causedBy(cause));
  const change = `${count} Oratory${influence ? ` and ${Math.abs(influence.amount)} Influence` : ''}`;
  if (legions < 0) return normal(say`${who(senator)} called ${theirs} back to arms. He lost ${change}.`);
  return normal(
    say`${who(senator)} ${topic('disbanded-legion', 'disbanded')} ${counted(count, 'veteran legion')}. He gained ${change}.`,
  );
}

/** It carries on the line of its motion, if nothing has come between. */
function inTrial(phrase: Phrase, note?: Phrase): Sentence {
  return { ...normal(phrase, note), sequel: { to: ['motion'], phrase, note } };
}

export const ADVANCED: Tellers<keyof AdvancedFacts> = {
  'priest-changed'({ senator, priest, cause }, reading) {
    const change = reading.next('influence-changed', causedBy('priest'));
    const deed = priest ? 'was made' : `${cause === 'revolt' ? 'rebelled, and so ' : ''}ceased to be`;
    return normal(
      say`${who(senator)} ${deed} a ${topic('priest', 'priest')}${change && ` (${priest ? '+' : '−'}${Math.abs(change.amount)} Influence)`}.`,
    );
  },
  deposed: ({ senator, cause }, reading) =>
    headline(
      say`${cause === 'vote' ? 'The Senate' : 'The evil omens'} deposed ${who(senator)} as ${topic('pontifex')}.${effects(reading, 'deposed', senator)}`,
    ),
  defaulted: ({ senator }) =>
    normal(
      say`The faction could not pay for the omens, which laid its leader, ${who(senator)}, open to a capital charge.`,
    ),
  'pontifex-vetoed': ({ senator }) => normal(say`${who(senator)} used his veto as ${topic('pontifex')}.`),
  'militia-changed': militia,
  'province-fell'({ province, war }, reading) {
    const beaten = reading.before('battle', (one) => one.province === province && one.result === 'defeat');
    return headline(
      say`${topic(province)}${!beaten && ', with no ship to defend it,'} fell, and became the enemy’s ${topic('allied-province', 'ally')} in ${enemy(war)}.`,
    );
  },
  'province-regained': ({ province }) => normal(say`Rome regained ${topic(province)}.`),
  expedition: ({ province, senator, course }) => COURSES[course](say`${who(senator)}`, say`${topic(province)}`),
  disbanded,
  'advocate-named': ({ accused, advocate }) =>
    inTrial(
      advocate
        ? say`${who(advocate)} stood as ${topic('advocate')} for ${who(accused)}.`
        : say`${who(accused)} had no ${topic('advocate')}.`,
    ),
  pleaded({ advocate, prosecutor, votes }, reading) {
    const swayed = `won ${counted(Math.abs(votes), 'vote')} to ${votes > 0 ? 'acquit' : 'convict'}`;
    const roll = rollBehind(reading, 'trial');
    return inTrial(
      say`The ${topic('trial', 'speeches')} ${votes === 0 ? 'swayed nobody' : swayed}.`,
      say`${who(advocate)} against ${who(prosecutor)}${roll && say`: ${roll}`}`,
    );
  },
  'law-rejected': ({ law }) => detail(say`${card(law)} was discarded.`),
  'law-returned': ({ law, seat }) =>
    normal(say`The Senate closed before it could vote on ${card(law)}, which went back to ${faction(seat)}.`),
};
