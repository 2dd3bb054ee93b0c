import { STATESMAN_IDS } from '../../../../../games/republic/pages/data.ts';
import { enclosing } from '../../../../../games/republic/pages/model.ts';
import { barredFromPlay, getProvince, printedStatesman, sideOf } from '../../../../../games/republic/pages/rules.ts';
import { faction, say, topic, who } from '../../../../../games/republic/pages/text.ts';
import { isAmong } from '../../../../../kernel/lists.ts';
import { spread } from '../../../shared/odds/spread.ts';
import { Words } from '../../../shared/words/Words.tsx';
import type { FormSpecs } from '../../general/form-spec.ts';
import { fromFallback, helpOn, REPEAL_WORDS, showing, surchargeNote } from '../../general/notes.ts';

export const neutralForms: FormSpecs<'lay-card' | 'set-term' | 'gouge' | 'buy-statesman'> = {
  'lay-card': {
    title: 'Play a card',
    why: () =>
      say`Among ${topic('neutral', 'Neutrals')}, a ${topic('concession', 'concession')} or a law can be played at any time.`,
    words: { card: 'Which card?', senator: 'Who holds it?', ...REPEAL_WORDS },
    note: showing('influence', 'talents'),
    preview: ({ answers }) => <p className="soft small">{helpOn(answers.card)}</p>,
    submit: 'Play it',
  },
  'set-term': {
    title: 'How long does he govern?',
    why({ view, board }) {
      const province = getProvince(board, enclosing(view, 'set-term').province);
      return say`${who(province.governor ?? '')} starts as ${topic('governor', 'governor')} of ${topic(province.id)}. Until his term ends he has no vote, and can take spoils of ${spread(sideOf(province).spoils)} a year.`;
    },
    words: { term: 'Years of his term' },
    submit: 'Set his term',
    start: fromFallback,
  },
  gouge: {
    title: 'Profit from the drought?',
    why: () =>
      say`In a ${topic('drought', 'drought')} the holder of a grain concession can charge more, and loses Popularity for it. No chart says whether he does.`,
    words: { surcharge: 'Extra harvests to charge for' },
    note: (_, value, { answers }) => surchargeNote(value, answers.surcharge),
    submit: 'Collect',
  },
  'buy-statesman': {
    title: 'Trade for a statesman?',
    why: () =>
      say`A ${topic('neutral')} will part with a ${topic('statesman', 'statesman')} that it cannot play. It takes one whose family it has, or two of your Intrigue cards.`,
    words: { statesman: 'Whom?', payment: 'In return', 'payment:intrigue': 'Two Intrigue cards, drawn at random' },
    preview({ view, board, faction: buyer, answers: { statesman } }) {
      if (!isAmong(STATESMAN_IDS, statesman)) return null;
      const seller = view.neutrals.find(({ hand }) => hand.includes(statesman));
      const barred = barredFromPlay(board, buyer, printedStatesman(statesman));
      return (
        <>
          <p className="small">
            <Words
              phrase={say`${seller && say`From the ${faction(seller.seat)}. `}${barred ? `You could not play him now. ${barred}` : 'You could play him this year.'}`}
            />
          </p>
          <p className="soft small">{helpOn(statesman)}</p>
        </>
      );
    },
    submit: 'Trade',
    decline: 'No trade',
  },
};
