import { figure } from '../../../../kernel/words.ts';
import type { EventOf } from '../../model/events.ts';
import { total } from '../../model/modifiers.ts';
import { arithmetic, modifiersInWords } from '../arithmetic.ts';
import { faction, inAList, say, topic, who } from '../phrase.ts';
import { purse, talents } from '../things.ts';
import { drawing } from './cards.ts';
import { effects } from './effects.ts';
import type { Reading } from './reading.ts';
import { causedBy, detail, headline, inRun, normal, type Sentence, type Tellers } from './sentence.ts';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];

function persuasion(
  { persuader, target, base, failsFrom, success }: EventOf<'persuasion-ended'>,
  reading: Reading,
): Sentence {
  const roll = reading.before('rolled', causedBy('persuasion'));
  const needed = total(base);
  const tooHigh =
    roll && needed - total(roll.modifiers) >= failsFrom && `, but a natural ${failsFrom} or more always fails`;
  const note =
    roll && say`${arithmetic(roll)}, needing ${figure(needed)} or less (${modifiersInWords(base)})${tooHigh}`;
  if (!success) return normal(say`${who(target)} refused ${who(persuader)}.`, note);
  const seat = reading.next('senator-joined', causedBy('persuasion'))?.seat ?? null;
  return headline(
    say`${who(persuader)} won ${who(target)} over${seat !== null && say` to ${faction(seat)}’s faction`}.`,
    note,
  );
}

function speech({ shortage, noRecruitment, mob, revolt }: EventOf<'speech'>, reading: Reading): Sentence {
  const senator = reading.before('rolled', causedBy('speech'))?.senator;
  const spoke = say`${senator ? who(senator) : 'The Senate'} ${topic('speech', 'spoke to the people')}`;
  const note = reading.rollBehind('speech');
  if (revolt) return headline(say`${spoke}, and they rose in revolt.`, note);
  const unrest = effects(reading, 'speech');
  if (shortage) reading.next('event-came');
  const troubles = [
    ...(shortage ? [say`a ${topic('manpower-shortage')}`] : []),
    ...(noRecruitment ? [say`${topic('no-recruitment')}`] : []),
    ...(mob ? [say`a mob at the Senate’s doors`] : []),
  ];
  if (troubles.length > 0) return headline(say`${spoke}.${unrest} There followed ${inAList(troubles)}.`, note);
  return normal(say`${spoke}${unrest.length > 0 ? say`.${unrest}` : ', and Unrest stayed as it was.'}`, note);
}

export const FORUM: Tellers<
  | 'initiative-began'
  | 'bid'
  | 'persuasion-began'
  | 'bribed'
  | 'persuasion-ended'
  | 'conspiracy-struck'
  | 'speech'
  | 'province-created'
  | 'province-turned'
  | 'governor-changed'
  | 'province-overrun'
> = {
  'initiative-began'({ seat, number }, reading) {
    const took = say`${faction(seat)} took the ${ORDINALS[number - 1] ?? 'next'} ${topic('initiative', 'initiative')}`;
    const roll = reading.next('rolled', causedBy('initiative'));
    const drawn = reading.later('card-drawn');
    if (drawn) return drawing(say`${took} and`, drawn, reading);
    if (!reading.leadsTo('rolled')) return normal(say`${took}.`);
    return normal(say`${took} and rolled an event.`, roll && arithmetic(roll));
  },
  bid: ({ seat, senator, talents: bid }) =>
    senator === null
      ? null
      : inRun(
          'bids',
          normal(say`${faction(seat)} bid ${talents(bid)} for the next initiative.`),
          say`, ${faction(seat)} ${bid}.`,
        ),
  'persuasion-began'({ persuader, target }, reading) {
    const bribe = reading.next('bribed', ({ against }) => !against);
    const offering = bribe && `, with a bribe of ${talents(bribe.talents)}`;
    const phrase = say`${who(persuader)} set out to ${topic('persuasion', 'persuade')} ${who(target)}${offering}.`;
    return { ...normal(phrase), run: 'bribes' };
  },
  bribed({ from, talents: bribe, against }) {
    const phrase = against
      ? say`${purse(from)} countered with ${talents(bribe)}.`
      : say`${purse(from)} added ${talents(bribe)}.`;
    return inRun('bribes', normal(phrase), phrase);
  },
  'persuasion-ended': persuasion,
  'conspiracy-struck': ({ senator, seat }) =>
    headline(say`${senator ? who(senator) : 'The Senate'} accused ${faction(seat)}’s faction of conspiracy.`),
  speech,
  'province-created'({ province, cause }, reading) {
    const first = cause === 'setup' && reading.next('province-turned', causedBy(cause));
    const name = say`${topic(province)}${first && ' (developed)'}`;
    if (cause === 'setup') return inRun('provinces', detail(say`Rome held ${name}.`), say`, ${name}.`);
    const all = [province, ...reading.run('province-created', causedBy(cause)).map((one) => one.province)];
    return headline(
      say`${inAList(all.map((id) => topic(id)))} became ${all.length > 1 ? 'provinces' : 'a province'} of Rome.`,
    );
  },
  'province-turned': ({ province, developed }) =>
    normal(say`${topic(province)} ${developed ? 'became developed' : 'fell back to undeveloped'}.`),
  'governor-changed'({ province, senator, byLegate, cause }, reading) {
    if (senator === null) {
      const back = reading.next('came-home', causedBy(cause));
      if (!back) return normal(say`${topic(province)} was left without a governor.`);
      return normal(
        say`${who(back.senator)} ${cause === 'recalled' ? 'was recalled' : 'came home'} from ${topic(province)}.`,
      );
    }
    if (byLegate) return normal(say`${who(senator)} sent a legate to govern ${topic(province)}.`);
    const went = normal(say`${who(senator)} left to ${topic('governor', 'govern')} ${topic(province)}.`);
    return inRun('governors', went, say`, ${who(senator)} to govern ${topic(province)}.`);
  },
  'province-overrun': ({ province }) => normal(say`Barbarians overran ${topic(province)}.`),
};
