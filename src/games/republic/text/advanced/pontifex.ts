import { counted } from '../../../../kernel/words.ts';
import { OMENS_FINE, PRIESTHOOD } from '../../data/advanced-rules.ts';
import { OMENS_COST } from '../../data/cards/events.ts';
import { OFFICE_INFLUENCE } from '../../data/figures.ts';
import { say, topic, who } from '../phrase.ts';
import { effects } from '../sentences/effects.ts';
import { causedBy, detail, headline, normal } from '../sentences/sentence.ts';
import { talents } from '../things.ts';
import type { RuleWords } from './words.ts';

export const pontifexWords: RuleWords<'pontifex', 'priest' | 'battle-vote' | 'defaulter'> = {
  titles: {
    priest: 'Priest',
    'battle-vote': 'Battle vote',
    defaulter: 'In default',
    deposed: 'Deposition',
    tithe: 'The Pontifex’s income',
  },
  help: {
    pontifex: [
      `The high priest, elected for life after the Consuls. He gains ${OFFICE_INFLUENCE.pontifex} Influence, earns a die’s worth of talents more each year, and can hold no other major office.`,
      'Once a year he may veto, and once a year name a priest. His Oratory and knights count twice in a battle vote.',
      `He pays the ${OMENS_COST} talents for Evil Omens. If he cannot he is deposed, and his faction owes the rest and ${OMENS_FINE} more.`,
      `A second Evil Omens in a year deposes him too, and so do two thirds of the votes cast. It costs him ${OFFICE_INFLUENCE.pontifex} Influence.`,
    ],
    priest: [
      `The Pontifex Maximus names him. He gains ${PRIESTHOOD.influence} Influence, and has ${counted(PRIESTHOOD.votes, 'more vote')} in a battle vote.`,
      'He can hold any other office. If he rebels, or the Pontifex gives his place to another, he loses that Influence.',
    ],
    defaulter: ['His faction could not pay for its Pontifex’s omens, so the Censor may bring a capital prosecution.'],
    'battle-vote': [
      'A vote to send a force against a war, to reinforce it, or to recall or replace its commander.',
      'The Pontifex Maximus and the priests have more votes in it.',
    ],
  },
  offices: ['pontifex', 'priest'],
  addsTo: {
    'evil-omens': 'A Pontifex Maximus pays in the State’s place. He is deposed if he cannot, or if it comes again.',
  },
  tellers: {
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
  },
  byCause: {
    rolled: {
      tithe({ senator, cause }, reading) {
        const paid = reading.next('paid', causedBy(cause));
        const drew = paid ? talents(paid.talents) : 'nothing';
        return detail(say`${senator && who(senator)} drew ${drew} as ${topic('pontifex')}.`, reading.rollBehind(cause));
      },
    },
  },
};
