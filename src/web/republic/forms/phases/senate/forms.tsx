import { OFFICE_INFLUENCE, PRICE_OF_THE_CHAIR } from '../../../../../games/republic/pages/data.ts';
import { enclosing, getSenator } from '../../../../../games/republic/pages/model.ts';
import type { View } from '../../../../../games/republic/pages/rules.ts';
import {
  attemptModifiers,
  attemptOn,
  blowOf,
  isTrial,
  oddsAfterBlow,
  unpopularStance,
} from '../../../../../games/republic/pages/rules.ts';
import { businessInWords, say, topic, who } from '../../../../../games/republic/pages/text.ts';
import { at } from '../../../../../kernel/lists.ts';
import { counted } from '../../../../../kernel/words.ts';
import { Button } from '../../../../ui/Button.tsx';
import { AttemptDice } from '../../../shared/odds/AttemptDice.tsx';
import { AppealOdds, BlowOdds } from '../../../shared/odds/rolls.tsx';
import { Consequences } from '../../../shared/senate/Consequences.tsx';
import { Fields } from '../../general/Fields.tsx';
import type { ConsentRequest, FormProps, FormSpecs } from '../../general/form-spec.ts';
import { Submit } from '../../general/GeneralForm.tsx';
import { byMilitary, naming, showing, whose } from '../../general/notes.ts';
import { askToBeAdvocate } from '../../modules/advocates.tsx';
import { askToSponsor } from '../../modules/passing-laws.tsx';
import { MotionForm } from './MotionForm.tsx';
import { MOTION_WORDS, motionHeading, motionMerit, motionNote, motionStart, whyPropose } from './motion-words.ts';
import { VoteForm, votesStanding } from './VoteForm.tsx';

export function CallingForm(form: FormProps<'call-factions'>) {
  const { order = [] } = form.answers;
  return (
    <>
      <Fields form={form} />
      <Submit form={form} label="Call in this order">
        {order.length > 2 && (
          <Button disabled={form.busy} onClick={() => form.send({ order: order.slice(0, 1) })}>
            Only the first
          </Button>
        )}
      </Submit>
    </>
  );
}

type Types =
  | 'propose'
  | 'consent'
  | 'call-factions'
  | 'appeal'
  | 'vote'
  | 'unanimous-defeat'
  | 'name-rome-consul'
  | 'name-dictator'
  | 'name-master-of-horse'
  | 'take-province'
  | 'pick-senator'
  | 'pay-graft'
  | 'play-bodyguards';

function whatToAgreeTo(view: View): ConsentRequest {
  const step = view.steps.at(-1);
  switch (step?.type) {
    case 'sound-governors':
      return {
        why: say`${who(step.senator)} is just back from his province. Is he willing to be sent out again this year?`,
      };
    case 'test-legions':
      return {
        why: say`${who(step.victor)} is testing his legions for a revolt, and asks ${view.faction === view.seat ? 'your' : 'their'} Master of Horse for ${counted(step.borrowed, 'talent')} in bribes.`,
      };
    case 'assassination':
      return {
        why: say`${who(step.assassin)} wants to kill ${who(step.target)}, and needs the leave of the ${topic('consul-for-life')}.`,
      };
    case 'find-advocate':
      return askToBeAdvocate(view, step);
    case 'sponsor-law':
      return askToSponsor(step);
    case 'decree':
      return {
        why: say`${who(at(step.consents, 0))} must agree before the ${topic('dominant-player')} can ${step.draft && businessInWords(step.draft)}.`,
        preview: step.draft && <Consequences board={view.board} business={step.draft} />,
      };
    case 'floor':
      return {
        why: say`${who(at(step.consents, 0))} must agree before the Senate can vote to ${step.draft && businessInWords(step.draft)}.`,
        preview: step.draft && <Consequences board={view.board} business={step.draft} />,
      };
    default:
      return {
        why: say`The ${topic('consul-for-life')} wants your senators to vote against the Land Bill, which costs Popularity. If you refuse, they vote for it.`,
      };
  }
}

export const senateForms: FormSpecs<Types> = {
  propose: {
    title: 'Put a motion',
    heading: motionHeading,
    why: whyPropose,
    words: MOTION_WORDS,
    note: motionNote,
    merit: motionMerit,
    start: motionStart,
    lacks: ({ answers }) =>
      answers.business === 'raise' && !answers.legions && !answers.fleets ? 'Choose how many units.' : null,
    submit: 'Put it to the vote',
    Form: MotionForm,
  },
  consent: {
    title: 'Do you agree?',
    why: ({ view }) => whatToAgreeTo(view).why,
    preview: ({ view }) => whatToAgreeTo(view).preview,
    buttons: { true: 'Agree', false: 'Refuse' },
  },
  'call-factions': {
    title: 'Call the vote',
    why: () =>
      say`You choose the order. Those who are called late know more, and a faction that has voted can no longer ${topic('veto', 'veto')}.`,
    start: ({ decision }) => ({ ...decision.fallback }),
    Form: CallingForm,
  },
  appeal: {
    title: 'Appeal to the people?',
    why: () =>
      say`Before your faction votes, the accused can ${topic('appeal', 'appeal')} to the crowd, which may free him or kill him.`,
    preview({ view, board, decision }) {
      const { business } = enclosing(view, 'vote');
      const [field] = decision.fields;
      const dice = field?.kind === 'choice' ? field.options.map(({ value }) => Number(value)).filter(Boolean) : [];
      return (
        isTrial(business) && dice.map((count) => <AppealOdds key={count} board={board} trial={business} dice={count} />)
      );
    },
    buttons: { 2: 'Appeal', 3: 'Appeal with three dice', 0: 'Trust the Senate' },
  },
  vote: {
    title: 'Your vote',
    why({ view, decision }) {
      const land = unpopularStance(enclosing(view, 'vote').business);
      const cost =
        land &&
        `Nobody may abstain, and voting ${land.stance === 'yes' ? 'for' : 'against'} it costs each senator ${land.cost} Popularity. `;
      return say`${cost}${decision.required ? 'You are called.' : 'Vote now, and it is cast when you are called. Until then it is secret.'}`;
    },
    derive: votesStanding,
    Form: VoteForm,
  },
  'unanimous-defeat': {
    title: 'A unanimous defeat',
    why: ({ view }) =>
      say`Every other faction voted against ${who(enclosing(view, 'unanimous-defeat').senator)}. He must pay for it.`,
    buttons: { false: `Lose ${PRICE_OF_THE_CHAIR} Influence`, true: 'Give up the chair' },
  },
  'name-rome-consul': {
    title: 'Who is Rome Consul?',
    why: () =>
      say`The ${topic('rome-consul')} presides. The ${topic('field-consul')} is the first to go to war. If you two disagree, the dice decide.`,
    words: { senator: 'Rome Consul' },
    start: ({ decision }) => ({ ...decision.fallback }),
    note: showing('military', 'popularity'),
    submit: naming('senator', (name) => `Name ${name} Rome Consul`),
  },
  'name-dictator': {
    title: 'Appoint a Dictator?',
    why: () =>
      say`Rome is in danger. If both Consuls name the same man he is ${topic('dictator')}, with no vote. Otherwise the Senate may elect one.`,
    words: { senator: 'Your choice' },
    merit: byMilitary,
    start: ({ view }) => ({ senator: enclosing(view, 'name-dictator').wishes[0]?.senator }),
    note(field, value, form) {
      const named = enclosing(form.view, 'name-dictator').wishes.some(({ senator }) => senator === value);
      return `${showing('military', 'influence')(field, value, form)}${named ? ' · your colleague’s choice' : ''}`;
    },
    submit: naming('senator', (name) => `Name ${name} Dictator`),
    decline: 'Name nobody',
  },
  'name-master-of-horse': {
    title: 'Name a Master of Horse',
    why: () =>
      say`The ${topic('master-of-horse')} gains ${OFFICE_INFLUENCE['master-of-horse']} Influence, and adds his Military to the Dictator’s in battle.`,
    words: { senator: 'Who serves?' },
    merit: byMilitary,
    note: showing('military', 'influence'),
    submit: naming('senator', (name) => `Name ${name} Master of Horse`),
  },
  'take-province': {
    title: 'Govern in person?',
    why({ view }) {
      const { senator, province } = enclosing(view, 'take-province');
      return say`Under the ${topic('vatinian-law')}, ${who(senator)} can govern ${topic(province)} and stay in Rome.`;
    },
    buttons: { true: 'Send a legate', false: 'Go in person' },
  },
  'pick-senator': {
    title: 'Take a new senator',
    why: (form) =>
      say`The Senate has too few members, and ${whose(form)} faction is the smallest. Take a senator from the Forum.`,
    words: { senator: 'Whom?' },
    note: showing('military', 'oratory', 'influence'),
    submit: naming('senator', (name) => `Take ${name}`),
  },
  'pay-graft': {
    title: 'Pay the Tribune?',
    why({ view }) {
      const { senator, price } = enclosing(view, 'graft');
      return say`He will keep quiet for ${counted(price, 'talent')} from ${who(senator)}. Unpaid, he has his way.`;
    },
    buttons: { true: 'Pay him', false: 'Keep the money' },
  },
  'play-bodyguards': {
    title: 'A dagger is drawn',
    why({ view }) {
      const { assassin, target } = enclosing(view, 'assassination');
      return say`${who(assassin)} strikes at ${who(target)}. Each ${topic('secret-bodyguard')} takes 1 from the dice, and adds a roll to catch him.`;
    },
    words: { cards: 'Secret Bodyguards' },
    preview({ view, board, answers }) {
      const step = enclosing(view, 'assassination');
      const attempt = attemptOn(
        board,
        getSenator(board, step.assassin),
        getSenator(board, step.target),
        step.assassins,
      );
      const cards = answers.cards ?? 0;
      return (
        <>
          <AttemptDice rule={attempt.rule} faces={step.blow} played={0} />
          <BlowOdds odds={oddsAfterBlow(attempt, blowOf(step), cards)} modifiers={attemptModifiers(attempt, cards)} />
        </>
      );
    },
    submit: ({ answers: { cards } }) => (cards ? `Play ${counted(cards, 'bodyguard')}` : 'Play no bodyguard'),
  },
};
