import { isAmong } from '../../../../kernel/lists.ts';
import { roman } from '../../../../kernel/words.ts';
import { OTHER_IDS, PROVINCE_IDS } from '../../data/cards/ids.ts';
import type { EventOf } from '../../model/events.ts';
import { forceInWords } from '../business.ts';
import { inAList, type Phrase, say, topic, who } from '../phrase.ts';
import { card, enemy, station, WAR_STATES } from '../things.ts';
import { battle } from './battle.ts';
import type { ByCause } from './sentence.ts';
import { detail, headline, inRun, normal, type Tellers } from './sentence.ts';

const LEADER_MOVES: Readonly<Record<EventOf<'enemy-leader-moved'>['to'], Phrase>> = {
  war: say`took the field against Rome`,
  curia: say`waited in the ${topic('curia')} for a war`,
  refuge: say`escaped, and found ${topic('refuge', 'refuge')}`,
  ally: say`took Rome’s side`,
  discards: say`troubled Rome no more`,
};

const LOSSES: ByCause<string> = {
  scrapped: 'The Senate disbanded',
  'storm-at-sea': 'The storm sank',
  'rhodian-alliance': 'Rhodes took back',
  bankruptcy: 'For want of pay, Rome lost',
  'released-legions': 'The Senate disbanded',
};

export const WARS: Tellers<
  | 'war-changed'
  | 'war-ended'
  | 'war-unprosecuted'
  | 'enemy-leader-moved'
  | 'units-raised'
  | 'units-lost'
  | 'veteran-made'
  | 'veterans-moved'
  | 'units-moved'
  | 'dispatched'
  | 'battle'
> = {
  'war-changed'({ war, status }) {
    if (war === 'civil-war') return null;
    if (status === 'rebel-held') return normal(say`${topic(war)} ${WAR_STATES[status]}.`);
    if (isAmong(PROVINCE_IDS, war)) return headline(say`${topic(war)} rose in revolt.`);
    return (status === 'active' ? headline : normal)(say`${card(war)} ${WAR_STATES[status]}.`);
  },
  'war-ended'({ war, defeated, cause }) {
    return headline(
      cause === 'victory'
        ? say`Rome ${isAmong(PROVINCE_IDS, war) ? 'put down' : 'won'} ${enemy(war)}.`
        : say`Rome made peace in ${enemy(war)}${defeated ? ', for good' : ', but its card went back into the deck'}.`,
    );
  },
  'war-unprosecuted'({ war }, reading) {
    const all = [war, ...reading.run('war-unprosecuted').map((one) => one.war)];
    return normal(say`${inAList(all.map(enemy))} went ${topic('unprosecuted', 'unprosecuted')}.`);
  },
  'enemy-leader-moved': ({ leader, to }) => normal(say`${topic(leader)} ${LEADER_MOVES[to]}.`),
  'units-raised'({ force, cause }) {
    const units = forceInWords(force);
    if (cause === 'setup') return normal(say`Rome began with ${units}.`);
    if (cause === 'rhodian-alliance') return normal(say`Rhodes sent ${units}.`);
    return normal(say`Rome raised ${units}${cause !== 'levy' && say` through ${card(cause)}`}.`);
  },
  'units-lost'({ force, at, cause }) {
    const units = forceInWords(force);
    const loss = LOSSES[cause];
    if (!loss) return normal(say`${station(at)} lost ${units}.`);
    return normal(say`${loss} ${units}${at !== 'reserve' && say` from ${station(at)}`}.`);
  },
  'veteran-made': ({ legion, allegiance }) =>
    normal(
      say`Legion ${roman(legion)} became a ${topic('veterans', 'veteran legion')}${allegiance && say`, loyal to ${who(allegiance)}`}.`,
    ),
  'veterans-moved': ({ veterans, to }) =>
    normal(
      say`The veterans of ${inAList(veterans.map((legion) => `Legion ${roman(legion)}`))} went over to ${station(to)}.`,
    ),
  'units-moved': ({ force, from, to }) =>
    detail(say`${forceInWords(force)} moved from ${station(from)} to ${station(to)}.`),
  dispatched({ commander, target, force }) {
    const errand = isAmong(OTHER_IDS, target) ? say`to fetch ${card(target)}` : say`for ${enemy(target)}`;
    const left = say`${who(commander)} set out ${errand} with ${forceInWords(force)}.`;
    return inRun('dispatches', normal(left), left);
  },
  battle,
};
