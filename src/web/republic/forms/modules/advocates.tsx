import { APPEAL, pleaFor, SIDES, TRIAL_DICE, TRIAL_STAKE } from '../../../../games/republic/pages/data.ts';
import type { Board, Senator, StepOf } from '../../../../games/republic/pages/model.ts';
import { findSenator, getSenator, nearest, total } from '../../../../games/republic/pages/model.ts';
import type { View } from '../../../../games/republic/pages/rules.ts';
import { chanceOf, trialIn, trialModifiers, withOmens } from '../../../../games/republic/pages/rules.ts';
import type { Phrase } from '../../../../games/republic/pages/text.ts';
import { say, topic, who } from '../../../../games/republic/pages/text.ts';
import type { Choice } from '../../../../kernel/decision.ts';
import { at, range, sumOf } from '../../../../kernel/lists.ts';
import { signed } from '../../../../kernel/words.ts';
import type { Prospect } from '../../shared/odds/Odds.tsx';
import { Modifiers, Odds } from '../../shared/odds/Odds.tsx';
import type { ConsentRequest, FormSpecs, FormState } from '../general/form-spec.ts';
import { naming, showing } from '../general/notes.ts';

interface Speakers {
  board: Board;
  advocate: Senator;
  prosecutor: Senator;
}

const speechModifiers = ({ board, advocate, prosecutor }: Speakers) =>
  withOmens(board, trialModifiers(board, advocate, prosecutor));

/** The votes to acquit that the speeches win on average. */
function averagePlea(speakers: Speakers): number {
  const edge = total(speechModifiers(speakers));
  return sumOf(
    range(TRIAL_DICE * SIDES + 1),
    (roll) => chanceOf(TRIAL_DICE, (natural) => natural === roll) * pleaFor(roll + edge),
  );
}

function pleaInWords(votes: number): string {
  const whole = Math.round(votes);
  return whole === 0
    ? 'no votes either way'
    : `${Math.abs(whole)} ${Math.abs(whole) === 1 ? 'vote' : 'votes'} ${whole > 0 ? 'for' : 'against'} the accused`;
}

function TrialOdds(speakers: Speakers) {
  const modifiers = speechModifiers(speakers);
  const prospect = (key: string, tone: Prospect['tone'], sign: number) => ({
    key,
    label: key,
    tone,
    chance: chanceOf(TRIAL_DICE, (natural) => Math.sign(pleaFor(natural + total(modifiers))) === sign),
  });
  const prospects = [
    prospect('Votes to acquit', 'good', 1),
    prospect('Nothing', 'even', 0),
    prospect('Votes to convict', 'bad', -1),
  ];
  return (
    <Odds title="The speeches" prospects={prospects}>
      <Modifiers
        modifiers={modifiers}
        sum={`Two dice; ${APPEAL.votesPerPoint} votes for each point from ${APPEAL.even}`}
      />
      <p className="soft">On average, {pleaInWords(averagePlea(speakers))}.</p>
    </Odds>
  );
}

/** With no Advocate, the accused speaks for himself. */
function speakersIn({ view, board }: Pick<FormState, 'view' | 'board'>, advocate: Choice | undefined): Speakers {
  const { accused, prosecutor } = trialIn(view);
  return {
    board,
    advocate: findSenator(board, String(advocate)) ?? getSenator(board, accused),
    prosecutor: getSenator(board, prosecutor),
  };
}

/** What the floor shows of the speeches at a trial, before and after they are made. */
export function noteOnSpeeches(view: View, vote: StepOf<'vote'>): Phrase | null {
  const { board } = view;
  const { business } = vote;
  if (business.kind !== 'prosecution' || !board.options.advanced.includes('advocates')) return null;
  const advocate = findSenator(board, vote.advocate) ?? findSenator(board, business.accused);
  const prosecutor = findSenator(board, business.prosecutor);
  if (!advocate || !prosecutor || nearest(view, 'find-advocate')) return null;
  const speaker =
    advocate.id === business.accused
      ? say`He has no ${topic('advocate')}.`
      : say`${who(advocate.id)} is his ${topic('advocate')}.`;
  return vote.plea === 0
    ? say`${speaker} The speeches follow the vote, and on average add ${pleaInWords(averagePlea({ board, advocate, prosecutor }))}.`
    : say`${speaker} The speeches have added ${pleaInWords(vote.plea)}.`;
}

export function askToBeAdvocate(view: View, { asked }: StepOf<'find-advocate'>): ConsentRequest {
  const advocate = at(asked, asked.length - 1);
  return {
    why: say`${who(trialIn(view).accused)} asks ${who(advocate)} to be his ${topic('advocate')}. He would gain ${TRIAL_STAKE} Influence by an acquittal, and lose ${TRIAL_STAKE} by a conviction. If an appeal ends in a riot, the mob may kill him too.`,
    preview: <TrialOdds {...speakersIn({ view, board: view.board }, advocate)} />,
  };
}

export const advocateForms: FormSpecs<'name-advocate'> = {
  'name-advocate': {
    title: 'Name an Advocate?',
    why({ view }) {
      const { accused, prosecutor } = trialIn(view);
      return say`An ${topic('advocate')} sets his Oratory against that of ${who(prosecutor)}, to win votes for ${who(accused)}. He gains ${TRIAL_STAKE} Influence by an acquittal and loses ${TRIAL_STAKE} by a conviction. Another faction’s senator can refuse.`;
    },
    words: { senator: 'Who speaks?' },
    merit: (_, value, form) => averagePlea(speakersIn(form, value)),
    note(field, value, form) {
      const votes = Math.round(averagePlea(speakersIn(form, value)));
      return `${showing('oratory')(field, value, form)} · ${signed(votes)} ${Math.abs(votes) === 1 ? 'vote' : 'votes'} on average`;
    },
    preview: (form) => <TrialOdds {...speakersIn(form, form.answers.senator)} />,
    submit: naming('senator', (name) => `Name ${name} Advocate`),
    decline: 'He speaks for himself',
  },
};
