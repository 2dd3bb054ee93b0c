import { PRIESTHOOD } from '../../../../games/republic/pages/data.ts';
import type { Board } from '../../../../games/republic/pages/model.ts';
import { enclosing } from '../../../../games/republic/pages/model.ts';
import type { Phrase } from '../../../../games/republic/pages/text.ts';
import { businessInWords, say, topic } from '../../../../games/republic/pages/text.ts';
import type { FormSpecs } from '../general/form-spec.ts';
import { naming, ownFirst, showing } from '../general/notes.ts';

export const PONTIFEX_MOTION_WORDS = {
  'business:pontifex': 'Elect a Pontifex',
  'business:depose': 'Depose the Pontifex',
  'charge:omens': 'Unpaid omens: a capital charge',
  pontifex: 'Whom?',
};

export function whyElectPontifex(): Phrase {
  return say`You preside, and Rome needs a ${topic('pontifex')}. He holds the office for life, unless he is deposed.`;
}

/** A sentence more for the Censor, if he has anybody to charge with it. */
export function noteOnUnpaidOmens({ senators }: Board): string | false {
  return senators.some(({ defaulter }) => defaulter) && ' A charge of unpaid omens does not count towards that.';
}

export const pontifexForms: FormSpecs<'name-priest' | 'pontifex-veto'> = {
  'name-priest': {
    title: 'Name a priest',
    why: () =>
      say`Once a year your ${topic('pontifex')} may make a ${topic('priest', 'priest')}, who gains ${PRIESTHOOD.influence} Influence and has an extra vote on sending armies to war.`,
    words: {
      senator: 'Who becomes one?',
      instead: `In place of a priest, who loses ${PRIESTHOOD.influence} Influence?`,
      'instead:null': 'Nobody',
    },
    start: () => ({ instead: null }),
    merit: ownFirst,
    note: showing('influence'),
    submit: naming('senator', (name) => `Ordain ${name}`),
    decline: 'Name nobody',
  },
  'pontifex-veto': {
    title: 'The Pontifex’s veto',
    why: ({ view }) =>
      say`Once a year your ${topic('pontifex')} can ${topic('veto', 'veto')} a motion, and no card can answer him. This one is to ${businessInWords(enclosing(view, 'vote').business)}.`,
    submit: 'Veto it',
  },
};
