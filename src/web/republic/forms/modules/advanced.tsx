import { PRIESTHOOD, RECALL_COST, SPONSORS_INFLUENCE, TRIAL_STAKE } from '../../../../games/republic/pages/data.ts';
import { enclosing, findSenator, getSenator } from '../../../../games/republic/pages/model.ts';
import { allegianceOf, trialIn } from '../../../../games/republic/pages/rules.ts';
import { businessInWords, card, say, senatorName, topic, who } from '../../../../games/republic/pages/text.ts';
import type { Choice } from '../../../../kernel/decision.ts';
import { leavesChoice } from '../../../../kernel/decision.ts';
import { countOf, distinct } from '../../../../kernel/lists.ts';
import { counted, signed } from '../../../../kernel/words.ts';
import type { Speakers } from '../../shared/odds/advanced.tsx';
import { averagePlea, TrialOdds } from '../../shared/odds/advanced.tsx';
import { Figures, figure } from '../../shared/odds/Figures.tsx';
import { helpOn, naming, ownFirst, showing } from '../general/notes.ts';
import type { Asked, Manners } from '../general/wording.ts';

type Types = 'name-priest' | 'pontifex-veto' | 'name-advocate' | 'name-sponsors' | 'disband' | 'recall-disbanded';

/** With no Advocate, the accused speaks for himself. */
export function speakersIn({ view, board }: Pick<Asked, 'view' | 'board'>, advocate: Choice | undefined): Speakers {
  const { accused, prosecutor } = trialIn(view);
  return {
    board,
    advocate: findSenator(board, String(advocate)) ?? getSenator(board, accused),
    prosecutor: getSenator(board, prosecutor),
  };
}

const priceOf = ({ answers }: Asked<'recall-disbanded'>) => (answers.legions ?? 1) * RECALL_COST;

export const advancedManners: Manners<Types> = {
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
  'name-advocate': {
    title: 'Name an Advocate?',
    why({ view }) {
      const { accused, prosecutor } = trialIn(view);
      return say`An ${topic('advocate')} sets his Oratory against that of ${who(prosecutor)}, to win votes for ${who(accused)}. He gains ${TRIAL_STAKE} Influence by an acquittal and loses ${TRIAL_STAKE} by a conviction. Another faction’s senator can refuse.`;
    },
    words: { senator: 'Who speaks?' },
    merit: (_, value, asked) => averagePlea(speakersIn(asked, value)),
    note(field, value, asked) {
      const votes = Math.round(averagePlea(speakersIn(asked, value)));
      return `${showing('oratory')(field, value, asked)} · ${signed(votes)} ${Math.abs(votes) === 1 ? 'vote' : 'votes'} on average`;
    },
    preview: (asked) => <TrialOdds {...speakersIn(asked, asked.answers.senator)} />,
    submit: naming('senator', (name) => `Name ${name} Advocate`),
    decline: 'He speaks for himself',
  },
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
  disband: {
    title: 'Disband his veterans?',
    why: () =>
      say`A victor gains 1 Oratory and 1 Influence for each of his own ${topic('veterans', 'veterans')} that he ${topic('disbandment', 'settles on the land')}. He must then come home, and cannot revolt this year.`,
    words: { veterans: 'Legions to disband' },
    lacks: ({ answers }) => (answers.veterans?.length ? null : 'Choose which legions, if any.'),
    preview({ board, answers: { veterans = [] } }) {
      const patrons = veterans.flatMap((legion) => findSenator(board, allegianceOf(board, legion)) ?? []);
      const gains = distinct(patrons).map((patron) => {
        const gain = countOf(patrons, (one) => one === patron);
        return figure(
          senatorName(board, patron.id),
          `Oratory ${patron.oratory + gain}, Influence ${patron.influence + gain}`,
        );
      });
      return gains.length > 0 && <Figures title="Afterwards" figures={gains} />;
    },
    submit: 'Disband them',
    decline: 'Keep them under arms',
  },
  'recall-disbanded': {
    title: 'Recall disbanded legions',
    why: ({ decision }) =>
      say`A Consul or Dictator can bring his ${topic('disbandment', 'disbanded')} veterans back to the reserve with no vote. Each costs him ${RECALL_COST} talents, 1 Oratory and 1 Influence.${!leavesChoice(decision.fields) && decision.required && ' He cannot afford one.'}`,
    words: { senator: 'Whose?', own: 'From his own purse' },
    start: (asked) => ({ own: priceOf(asked) }),
    note(field, value, { board }) {
      const patron = field === 'senator' && findSenator(board, String(value));
      return patron ? `${counted(patron.disbanded, 'legion')} · ${patron.talents} T` : undefined;
    },
    preview(asked) {
      const { view, board, answers } = asked;
      const patron = findSenator(board, answers.senator);
      const rest = Math.max(0, priceOf(asked) - (answers.own ?? 0));
      // A Consul for Life cannot spend another faction's treasury.
      const shared =
        patron?.seat === view.seat
          ? [figure('The Faction Treasury pays', `${rest} of its ${view.own?.treasury} T`)]
          : [];
      return patron && <Figures figures={[figure('They cost', `${priceOf(asked)} T`, true), ...shared]} />;
    },
    submit: 'Recall them',
    decline: 'Not now',
  },
};
