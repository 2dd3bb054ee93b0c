import { counted } from '../../../../kernel/words.ts';
import { pleaFor, TRIAL_DICE, TRIAL_STAKE } from '../../data/advanced-rules.ts';
import { APPEAL } from '../../data/figures.ts';
import type { Phrase } from '../phrase.ts';
import { say, topic, who } from '../phrase.ts';
import { standing } from '../sentences/effects.ts';
import { normal, type Sentence } from '../sentences/sentence.ts';
import { RULE_SUMMARIES } from './summaries.ts';
import type { RuleWords } from './words.ts';

/** It carries on the line of its motion, if nothing has come between. */
function inTrial(phrase: Phrase, note?: Phrase): Sentence {
  return { ...normal(phrase, note), sequel: { to: ['motion'], phrase, note } };
}

export const advocateWords: RuleWords<'advocates', 'advocate' | 'trial'> = {
  titles: {
    advocate: 'Advocate',
    trial: 'Trial roll',
    acquittal: 'Acquittal',
    prosecutor: 'Prosecutor',
  },
  afterANumber: {
    advocate: 'Oratory for the defence',
    prosecutor: 'Oratory for the prosecution',
  },
  help: {
    advocates: [RULE_SUMMARIES.advocates.summary, `A Prosecutor who fails to convict loses ${TRIAL_STAKE} Influence.`],
    advocate: [
      'The accused may ask any senator in Rome but the Censor and the Prosecutor to speak for him in the trial roll.',
      `The Advocate gains ${TRIAL_STAKE} Influence for an acquittal, and loses ${TRIAL_STAKE} for a conviction. A mob that kills the accused may kill him too.`,
    ],
    trial: [
      `When all have voted, ${TRIAL_DICE} dice are rolled, plus the Advocate’s Oratory and less the Prosecutor’s. With no Advocate the accused uses his own.`,
      `Each point above ${APPEAL.even} is ${APPEAL.votesPerPoint} votes to acquit, and each below is ${APPEAL.votesPerPoint} to convict, up to ${pleaFor(APPEAL.freedFrom)}.`,
    ],
  },
  tellers: {
    'advocate-named': ({ accused, advocate }) =>
      inTrial(
        advocate
          ? say`${who(advocate)} stood as ${topic('advocate')} for ${who(accused)}.`
          : say`${who(accused)} had no ${topic('advocate')}.`,
      ),
    pleaded({ advocate, prosecutor, votes }, reading) {
      const swayed = `won ${counted(Math.abs(votes), 'vote')} to ${votes > 0 ? 'acquit' : 'convict'}`;
      const roll = reading.rollBehind('trial');
      return inTrial(
        say`The ${topic('trial', 'speeches')} ${votes === 0 ? 'swayed nobody' : swayed}.`,
        say`${who(advocate)} against ${who(prosecutor)}${roll && say`: ${roll}`}`,
      );
    },
  },
  byCause: {
    rolled: { trial: () => null },
    'influence-changed': {
      advocate: (change, reading) => standing(change, reading, 'as Advocate'),
      acquittal: (change, reading) => standing(change, reading, 'for the failed prosecution'),
    },
  },
};
