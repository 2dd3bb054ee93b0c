import type { StepOf } from '../../../../games/republic/pages/model.ts';
import { nearest } from '../../../../games/republic/pages/model.ts';
import type { View } from '../../../../games/republic/pages/rules.ts';
import {
  businessInWords,
  enemy,
  faction,
  type Phrase,
  say,
  topic,
  who,
} from '../../../../games/republic/pages/text.ts';
import { Button } from '../../../ui/Button.tsx';
import type { FormSpec } from '../general/form-spec.ts';
import { Remedies } from '../general/Remedies.tsx';
import { pickInWords } from '../modules/neutrals/council.tsx';

/** A moment at which the game has stopped for acts out of turn. */
interface Opening {
  readonly heading: string;
  readonly why: Phrase;
  /** The button for doing nothing, which says what then happens. */
  readonly pass: string;
}

function afterTribune(view: View, { seat, motion }: StepOf<'tribune'>): Opening {
  const tribune = say`A ${topic('tribune')} of ${faction(seat)}`;
  const unless = 'Unless he is bought off or killed';
  if (motion) {
    return {
      heading: 'A Tribune puts a motion',
      why: say`${tribune} moves to ${businessInWords(motion)}. ${unless}, the Senate must vote on it.`,
      pass: 'Let his motion go to the vote',
    };
  }
  const vote = nearest(view, 'vote');
  if (!vote) {
    return {
      heading: 'A Tribune stands in the way',
      why: say`${pickInWords(view)} ${tribune} stands in the way. ${unless}, that is undone.`,
      pass: 'Let the Tribune undo it',
    };
  }
  return {
    heading: 'A Tribune vetoes the motion',
    why: say`${tribune} vetoes the motion to ${businessInWords(vote.business)}. ${unless}, it fails with no count.`,
    pass: 'Let the veto kill the motion',
  };
}

function inVote(view: View, { business, called, declared }: StepOf<'vote'>): Opening {
  const last = view.board.seats - view.board.out.length - declared.length <= 1;
  if (business.kind === 'consul-for-life' && last) {
    return {
      heading: 'The last faction is called',
      why: say`This is the last chance to stop ${who(business.nominee)} with a dagger before the count.`,
      pass: 'Let the vote go to the count',
    };
  }
  const motion = say`the motion to ${businessInWords(business)}`;
  return view.window === 'called' && called !== null
    ? {
        heading: 'Act before this vote?',
        why: say`${faction(called)} has been called to vote on ${motion}.`,
        pass: 'Let the vote go on',
      }
    : {
        heading: 'Act before the vote?',
        why: say`The Senate is about to vote on ${motion}.`,
        pass: 'Let the vote begin',
      };
}

function openingIn(view: View): Opening {
  const step = view.steps.at(-1);
  switch (step?.type) {
    case 'tribune':
      return afterTribune(view, step);
    case 'vote':
      return inVote(view, step);
    case 'spoils':
      return step.pick
        ? {
            heading: 'Raise a Tribune?',
            why: say`${pickInWords(view)} A ${topic('tribune')} could undo that.`,
            pass: step.pick.item ? 'Let the pick stand' : 'Let the pass stand',
          }
        : {
            heading: 'Act before the next pick?',
            why: say`The spoils wait, in case you want to act out of turn.`,
            pass: 'Let the sharing go on',
          };
    case 'council':
      return {
        heading: 'Act before the armies march?',
        why: say`The spoils are shared out. This is your last moment to play a card or call for a dagger before the armies march.`,
        pass: 'Let the armies march',
      };
    case 'backlash':
      return {
        heading: 'Avenge the Tribune?',
        why: say`${faction(step.against)} has attacked a Tribune. A mob could be roused against them.`,
        pass: 'Let the attack go unavenged',
      };
    case 'eve-of-battle':
      return {
        heading: 'Act before the battle?',
        why: say`${who(step.commander)} is about to fight ${enemy(step.war)}.`,
        pass: 'Let the battle begin',
      };
    case 'after-civil-war':
      return {
        heading: 'Play a Proscription?',
        why: say`The battle for Rome is over, and a ${topic('proscription')} could follow.`,
        pass: 'Play no Proscription',
      };
    default:
      return view.window === 'adjourned'
        ? {
            heading: 'Reopen the Senate?',
            why: say`The chair has adjourned. A ${topic('tribune')} could reopen the Senate for one motion.`,
            pass: 'Let the Senate close',
          }
        : {
            heading: 'Step in?',
            why: say`The Senate waits, in case you want to act out of turn.`,
            pass: 'Let the Senate go on',
          };
  }
}

export const passing: FormSpec<'pass'> = {
  title: 'Step in?',
  heading: ({ view }) => openingIn(view).heading,
  why: ({ view }) => openingIn(view).why,
  submit: ({ view }) => openingIn(view).pass,
  // Doing nothing is one answer among the others, and no more inviting than they are.
  Form: ({ view, busy, submit }) => (
    <>
      <Remedies />
      <div className="answers">
        <Button disabled={busy} onClick={() => submit()}>
          {openingIn(view).pass}
        </Button>
      </div>
    </>
  ),
};
