import { RECALL_COST } from '../../../../games/republic/pages/data.ts';
import type { Board } from '../../../../games/republic/pages/model.ts';
import { findSenator } from '../../../../games/republic/pages/model.ts';
import { allegianceOf } from '../../../../games/republic/pages/rules.ts';
import { say, senatorName, topic } from '../../../../games/republic/pages/text.ts';
import type { Choice } from '../../../../kernel/decision.ts';
import { leavesChoice } from '../../../../kernel/decision.ts';
import { countOf, distinct } from '../../../../kernel/lists.ts';
import { counted } from '../../../../kernel/words.ts';
import { Figures, figure } from '../../shared/odds/Figures.tsx';
import type { FormSpecs, FormState } from '../general/form-spec.ts';

export const DRAFT_MOTION_WORDS = {
  'business:draft': 'Draft disbanded legions',
  drafted: 'Whose disbanded legions?',
};

export const noteOnDrafted = (board: Board, patron: Choice) =>
  `${findSenator(board, String(patron))?.disbanded} disbanded`;

const priceOf = ({ answers }: FormState<'recall-disbanded'>) => (answers.legions ?? 1) * RECALL_COST;

export const disbandmentForms: FormSpecs<'disband' | 'recall-disbanded'> = {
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
    start: (form) => ({ own: priceOf(form) }),
    note(field, value, { board }) {
      const patron = field === 'senator' && findSenator(board, String(value));
      return patron ? `${counted(patron.disbanded, 'legion')} · ${patron.talents} T` : undefined;
    },
    preview(form) {
      const { view, board, answers } = form;
      const patron = findSenator(board, answers.senator);
      const rest = Math.max(0, priceOf(form) - (answers.own ?? 0));
      // A Consul for Life cannot spend another faction's treasury.
      const shared =
        patron?.seat === view.seat
          ? [figure('The Faction Treasury pays', `${rest} of its ${view.own?.treasury} T`)]
          : [];
      return patron && <Figures figures={[figure('They cost', `${priceOf(form)} T`, true), ...shared]} />;
    },
    submit: 'Recall them',
    decline: 'Not now',
  },
};
