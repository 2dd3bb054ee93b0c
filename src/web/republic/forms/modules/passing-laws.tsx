import { SPONSORS_INFLUENCE } from '../../../../games/republic/pages/data.ts';
import type { Board, StepOf } from '../../../../games/republic/pages/model.ts';
import { enclosing } from '../../../../games/republic/pages/model.ts';
import type { Phrase } from '../../../../games/republic/pages/text.ts';
import { card, faction, say, topic, who } from '../../../../games/republic/pages/text.ts';
import { at } from '../../../../kernel/lists.ts';
import type { ConsentRequest, FormSpecs } from '../general/form-spec.ts';
import { helpOn, ownFirst, showing } from '../general/notes.ts';

const isInPlay = ({ options }: Board) => options.advanced.includes('passing-laws');

/** Null where a law needs no vote. */
export function whyPassLaw(board: Board): Phrase | null {
  return isInPlay(board)
    ? say`A law needs two sponsors, whom you name next, and must then ${topic('passing-laws', 'pass a vote')}. Nobody can veto it.`
    : null;
}

export function noteOnDiscardingLaws(board: Board): string | false {
  return isInPlay(board) && ' A law that could still be passed goes only when nothing else can.';
}

export function askToSponsor({ consents, sponsors, seat, law, repeal }: StepOf<'sponsor-law'>): ConsentRequest {
  const senator = at(consents, 0);
  const part = senator === sponsors[0] ? 'sponsor' : 'cosponsor';
  return {
    why: say`${faction(seat)} asks ${who(senator)} to ${part === 'sponsor' ? 'sponsor' : 'co-sponsor'} ${repeal ? say`the repeal of ${card('acilian-law')}` : card(law)}. He gains ${SPONSORS_INFLUENCE[part]} Influence if it passes, and can still vote as he likes.`,
    preview: <p className="soft small">{helpOn(law)}</p>,
  };
}

export const passingLawForms: FormSpecs<'name-sponsors'> = {
  'name-sponsors': {
    title: 'Who sponsors the law?',
    why: ({ view }) =>
      say`Two senators must put their names to ${card(enclosing(view, 'sponsor-law').law)}. If it passes they gain ${SPONSORS_INFLUENCE.sponsor} and ${SPONSORS_INFLUENCE.cosponsor} Influence. If it fails, the card is lost.`,
    words: { sponsor: 'Sponsor', cosponsor: 'Co-sponsor' },
    merit: ownFirst,
    note: showing('influence'),
    preview: ({ view }) => <p className="soft small">{helpOn(enclosing(view, 'sponsor-law').law)}</p>,
    submit: 'Put it to the vote',
    decline: 'Keep the card',
  },
};
