import { sumOf } from '../../../../kernel/lists.ts';
import { counted } from '../../../../kernel/words.ts';
import type { Business } from '../../model/business.ts';
import type { EventOf } from '../../model/events.ts';
import { total } from '../../model/modifiers.ts';
import type { AgendaItem } from '../../model/session.ts';
import { arithmetic } from '../arithmetic.ts';
import { businessInWords, landBillTitle } from '../business.ts';
import { faction, inAList, joined, type Phrase, say, topic, who } from '../phrase.ts';
import { effects } from './effects.ts';
import type { Reading } from './reading.ts';
import { detail, headline, normal, type Sentence, type Tellers } from './sentence.ts';

const AGENDA: Readonly<Record<AgendaItem, string>> = {
  consuls: 'met to elect its Consuls',
  pontifex: 'turned to electing a Pontifex Maximus',
  dictator: 'turned to the question of a Dictator',
  censor: 'turned to electing a Censor',
  prosecutions: 'turned to prosecutions',
  governors: 'turned to the provinces',
  other: 'turned to other business',
  adjourned: 'adjourned',
  closed: 'closed for the year',
};

const TRIBUNES: Readonly<Record<EventOf<'tribune-used'>['use'], string>> = {
  propose: 'to put a motion',
  claim: 'to claim the next motion',
  suspend: 'to hold up the vote and put a motion first',
  reopen: 'to call the Senate back for one more motion',
  veto: 'to cry veto',
};

const isTrial = (business: Business) => business.kind === 'prosecution' || business.kind === 'special-prosecution';

/** With Neutrals these are ordered without a vote. Otherwise only an election can be unopposed. */
const DECREES: readonly Business['kind'][] = ['raise', 'scrap', 'troops', 'refuse-rhodes'];

/** It is `briefly` when it comes straight after its motion. */
function closing(alone: Phrase, briefly: Phrase, note?: Phrase): Sentence {
  return { ...normal(alone, note), sequel: { to: ['motion'], phrase: briefly, note, ends: true } };
}

function declaration({ seat, ballots }: EventOf<'voted'>): Sentence | null {
  if (ballots.length === 0) return null;
  const sides = Object.entries({ yes: 'for', no: 'against' }).flatMap(([stance, side]) => {
    const cast = ballots.filter((ballot) => ballot.stance === stance);
    return cast.length > 0 ? `${sumOf(cast, ({ votes }) => votes)} ${side}` : [];
  });
  const bought = sumOf(ballots, (ballot) => ballot.bought);
  const votes = sides.length > 0 && say`${inAList(sides)}${bought > 0 && ` (${bought} bought)`}`;
  const phrase = say`${faction(seat)} ${votes ? say`voted ${votes}` : 'abstained'}`;
  const note = say`${faction(seat)} ${votes || 'abstained'}`;
  return { ...normal(say`${phrase}.`), run: 'ballots', sequel: { to: ['motion', 'ballots'], note } };
}

function assassination(event: EventOf<'assassination-ended'>, reading: Reading): Sentence {
  const { assassin, target, killed, caught, modifiers, extraDice } = event;
  const blow = reading.before('blow-struck')?.dice ?? [];
  const die = (face: number, black = false) =>
    arithmetic({ dice: [face], modifiers, total: face + total(modifiers) }, black);
  const labels = blow.length > 1 ? ['To kill', 'to escape'] : ['The blow'];
  const rolls = [
    ...blow.map((face, place) => say`${labels[place]}: ${die(face, blow.length > 1 && place === 0)}`),
    ...extraDice.map((face) => say`past a bodyguard: ${die(face)}`),
  ];
  const deed = say`${who(assassin)} ${killed ? say`cut ${who(target)} down` : say`failed to kill ${who(target)}`}`;
  const fate = `${killed === caught ? 'but' : 'and'} ${caught ? 'was caught' : 'got away'}`;
  return headline(say`${deed}, ${fate}.`, rolls.length > 0 ? joined(rolls, '; ') : undefined);
}

export const SENATE: Tellers<
  | 'agenda-moved'
  | 'consent-given'
  | 'tabled'
  | 'called'
  | 'voted'
  | 'appealed'
  | 'counted'
  | 'vetoed'
  | 'lapsed'
  | 'unopposed'
  | 'chair-given-up'
  | 'named'
  | 'tribune-used'
  | 'tribune-cancelled'
  | 'land-bill-changed'
  | 'assassination-began'
  | 'blow-struck'
  | 'assassination-ended'
> = {
  'agenda-moved': ({ agenda }, reading) =>
    reading.leadsTo('agenda-moved')
      ? null
      : (agenda === 'adjourned' ? normal : detail)(say`The Senate ${AGENDA[agenda]}.`),
  'consent-given': ({ senator, agreed }) =>
    agreed
      ? detail(say`${who(senator)} agreed to play his part.`)
      : normal(say`${who(senator)} refused to play his part.`),
  tabled({ business, mover }) {
    const other = business.kind === 'special-prosecution' ? 'The Senate' : 'A Tribune';
    const unnamed = business.kind === 'law' ? faction(business.seat) : other;
    return { ...normal(say`${mover ? who(mover) : unnamed} moved to ${businessInWords(business)}.`), run: 'motion' };
  },
  // The faction's vote follows.
  called: () => null,
  voted: declaration,
  appealed({ senator, votes, verdict }, reading) {
    const appealed = say`${who(senator)} ${topic('appeal', 'appealed')} to the people`;
    const note = reading.rollBehind('appeal');
    if (verdict)
      return headline(say`${appealed}, who ${verdict === 'freed' ? 'set him free' : 'turned on him'}.`, note);
    if (votes === 0) return normal(say`${appealed}, who were unmoved.`, note);
    return normal(
      say`${appealed}, who cast ${counted(Math.abs(votes), 'vote')} ${votes > 0 ? 'for' : 'against'} him.`,
      note,
    );
  },
  counted({ business, yes, no, passed }) {
    const short = business.kind === 'depose' && yes > no ? ', short of the two thirds needed' : '';
    const count = passed ? `${yes} to ${no}` : `${yes} for and ${no} against${short}`;
    const [won, lost] = isTrial(business) ? ['Guilty', 'Acquitted'] : ['Passed', 'Rejected'];
    return closing(
      say`The motion to ${businessInWords(business)} ${passed ? 'passed' : 'failed'}, ${count}.`,
      say`${passed ? won : lost}, ${count}.`,
      isTrial(business) ? say`${who(business.accused)}’s Influence counts as votes to acquit` : undefined,
    );
  },
  vetoed: ({ business }) => normal(say`The ${topic('veto', 'veto')} ended the motion to ${businessInWords(business)}.`),
  lapsed: ({ business }) => closing(say`The motion to ${businessInWords(business)} lapsed.`, say`The motion lapsed.`),
  unopposed: ({ business }) =>
    DECREES.includes(business.kind)
      ? normal(say`The ${topic('dominant-player')} decided to ${businessInWords(business)}.`)
      : normal(say`The Senate had no choice but to ${businessInWords(business)}.`),
  'chair-given-up': ({ senator }) =>
    normal(say`With every rival against him, ${who(senator)} gave up the ${topic('chair', 'chair')}.`),
  named: ({ seat, senator, office }) =>
    normal(say`${faction(seat)} put forward ${senator ? who(senator) : 'nobody'} for ${topic(office)}.`),
  'tribune-used': ({ seat, use }) => ({
    ...normal(say`${faction(seat)} used a ${topic('tribune')} ${TRIBUNES[use]}.`),
    run: use,
  }),
  'tribune-cancelled': ({ seat }) => normal(say`${faction(seat)}’s Tribune was silenced.`),
  'land-bill-changed'({ bill, inForce }, reading) {
    const title = say`A ${topic('land-bill', landBillTitle(bill))}`;
    if (inForce) return normal(say`${title} came into force.${effects(reading, 'land-bill')}`);
    return normal(say`${title} came to an end.${effects(reading, 'repeal')}`);
  },
  'assassination-began': ({ assassin, target }) =>
    normal(say`${who(assassin)} drew a ${topic('assassination', 'dagger')} against ${who(target)}.`),
  'blow-struck': ({ dice }, reading) =>
    reading.leadsTo('assassination-ended') ? null : detail(say`The blow fell.`, [{ dice, black: dice.length > 1 }]),
  'assassination-ended': assassination,
};
