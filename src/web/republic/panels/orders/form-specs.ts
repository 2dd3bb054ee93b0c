import type { OrderKind } from '../../../../games/republic/pages/model.ts';
import { DESCRIBABLE, enclosing, STANCES } from '../../../../games/republic/pages/model.ts';
import { presiding, promisedStance } from '../../../../games/republic/pages/rules.ts';
import {
  ANY_MOTION,
  businessInWords,
  capitalised,
  faction,
  motionNaming,
  say,
  topic,
} from '../../../../games/republic/pages/text.ts';
import type { Choice } from '../../../../kernel/decision.ts';
import { isAmong } from '../../../../kernel/lists.ts';
import { formSpecOf } from '../../forms/form-specs.ts';
import type { FormSpec, FormState } from '../../forms/general/form-spec.ts';
import { showing } from '../../forms/general/notes.ts';
import { MOTION_WORDS } from '../../forms/phases/senate/motion-words.ts';
import { sidesOf } from '../../shared/senate/voting.ts';
import { ORDER_TITLES } from './kinds.ts';
import { OrderForm, QueueForm } from './OrderForm.tsx';

type Giving = FormState<'give-order'>;

function motionName(field: string, value: Choice) {
  return field === 'business' && isAmong(DESCRIBABLE, value) ? capitalised([ANY_MOTION[value]]) : undefined;
}

function faultInStances({ view, board, faction: seat, answers: { ifSo, ifNot } }: Giving): string | null {
  if (ifSo === null && ifNot === null) return 'Choose a vote for at least one of the two cases.';
  const { business } = enclosing(view, 'vote');
  const promised = promisedStance(board, seat, business);
  return promised && [ifSo, ifNot].some((stance) => stance && stance !== promised)
    ? `Your faction has promised in public to vote “${sidesOf(business)[promised]}”.`
    : null;
}

const BY_KIND: Readonly<Record<OrderKind, Omit<FormSpec<'give-order'>, 'title'>>> = {
  vote: {
    why: ({ view }) =>
      say`The motion is to ${businessInWords(enclosing(view, 'vote').business)}. The test is made when you are called, so follow only a faction that is called before you.`,
    words: { faction: 'On what does it depend?', ifSo: 'If so', ifNot: 'If not' },
    name(field, value, { view }) {
      const sides = sidesOf(enclosing(view, 'vote').business);
      if (field !== 'faction') return [isAmong(STANCES, value) ? sides[value] : 'Ask me'];
      return value === null ? say`“${sides.yes}” is ahead` : say`${faction(Number(value))} votes “${sides.yes}”`;
    },
    lacks: faultInStances,
  },
  'counter-bribe': {
    why: () =>
      say`At each attempt at ${topic('persuasion', 'persuasion')}, it pays from your ${topic('faction-treasury')} just enough to bring the base number down. It pays nothing that would not better the odds.`,
    words: {
      target: 'Whom does it guard?',
      'target:null': 'All my senators',
      base: 'Bring the base down to',
      ceiling: 'Most to spend',
    },
    note(field, _, { view }) {
      if (field === 'base') return 'He must roll this or less on two dice';
      return field === 'ceiling' ? `in one attempt; you have ${view.own?.treasury} T` : undefined;
    },
    start: ({ view }) => ({ target: null, base: 1, ceiling: view.own?.treasury }),
  },
  auction: {
    why: () =>
      say`At the next auction of an ${topic('initiative', 'initiative')}, he bids the least that leads, from his own purse. Above your ceiling he passes.`,
    words: { senator: 'Who bids?', opening: 'Bid at least', ceiling: 'Bid at most' },
    note: (field, value, form) =>
      field === 'senator' ? showing('talents')(field, value, form) : field === 'ceiling' ? '0 to pass' : 'talents',
    start: () => ({ ceiling: 1 }),
  },
  income: {
    why: () =>
      say`Every year it pools your faction’s money and shares it out, in this order, for as long as the money lasts.`,
    words: {
      treasury: 'To the Faction Treasury',
      each: 'To each senator',
      rest: 'The rest to',
      'rest:leader': 'My Faction Leader',
      spoils: 'Do your governors take spoils?',
    },
    note: (field) => (field === 'treasury' || field === 'each' ? 'talents' : undefined),
    start: () => ({ spoils: false }),
  },
  motion: {
    why: ({ board, faction: seat }) =>
      say`${presiding(board)?.seat === seat ? 'It is put' : 'If you come to preside this year, it is put'} when the Senate reaches such business. The factions are called for you, and you vote for it. The figures suppose that the motions before it have passed.`,
    words: {
      ...MOTION_WORDS,
      business: 'What will you propose?',
      'business:end-prosecutions': 'Queue the end of prosecutions',
      'business:adjourn': 'Queue the adjournment',
    },
    submit: 'Add to the queue',
    note: (field, value, form) => formSpecOf('propose').note?.(field, value, form),
    merit: (field, value, form) => formSpecOf('propose').merit?.(field, value, form),
    start: (form) => formSpecOf('propose').start?.(form) ?? {},
    lacks: (form) => formSpecOf('propose').lacks?.(form) ?? null,
    Form: QueueForm,
  },
  tribune: {
    why: () => say`It ${topic('veto', 'vetoes')} the next such motion that another faction puts, and is then spent.`,
    words: {
      with: 'With what?',
      business: 'A motion to',
      senator: 'Naming whom?',
      'senator:null': 'Anybody',
      'senator:own': 'Any senator of mine',
    },
    name: motionName,
    merit: (_, value) => (value === 'own' ? 1 : undefined),
  },
  assassination: {
    why: () =>
      say`He strikes in the Senate as soon as the moment comes, and you are not asked again. An assassin who is caught dies, and your ${topic('faction-leader')} is tried.`,
    first: ['target', 'business', 'influence', 'assassin'],
    words: {
      target: 'Whom?',
      business: 'When?',
      'business:null': 'When his Influence rises',
      influence: 'At this Influence',
      assassin: 'Who strikes?',
      cards: 'Assassin cards',
    },
    name: (field, value) =>
      field === 'business' && isAmong(DESCRIBABLE, value)
        ? say`On a motion to ${motionNaming(value, ['him'])}`
        : undefined,
    note: (field, value, form) =>
      field === 'target' || field === 'assassin' ? showing('influence')(field, value, form) : undefined,
  },
};

/** One decision, `give-order`, serves all the kinds, and each is put to the player in its own words. */
export function formSpecOfOrder(kind: OrderKind): FormSpec {
  const own = BY_KIND[kind];
  const spec: FormSpec<'give-order'> = {
    title: ORDER_TITLES[kind],
    Form: OrderForm,
    ...own,
    start: (form) => ({ reserve: false, ...own.start?.(form) }),
  };
  return spec as FormSpec;
}
