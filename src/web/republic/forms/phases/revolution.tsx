import type { CardId } from '../../../../games/republic/pages/data.ts';
import { FOLLOWS_ON, HAND_LIMIT } from '../../../../games/republic/pages/data.ts';
import type { Board } from '../../../../games/republic/pages/model.ts';
import { enclosing, isNeutral } from '../../../../games/republic/pages/model.ts';
import type { View } from '../../../../games/republic/pages/rules.ts';
import {
  armyOf,
  battleAt,
  chanceToFollow,
  claimOf,
  findCommand,
  findWar,
  getCommand,
  isPrivileged,
  swornElsewhere,
  withOmens,
} from '../../../../games/republic/pages/rules.ts';
import { faction, forceInWords, inAList, say, topic, who } from '../../../../games/republic/pages/text.ts';
import type { Choice } from '../../../../kernel/decision.ts';
import { counted } from '../../../../kernel/words.ts';
import type { Prospect } from '../../shared/odds/Odds.tsx';
import { Modifiers, Odds } from '../../shared/odds/Odds.tsx';
import { BattleOdds } from '../../shared/odds/rolls.tsx';
import type { FormSpecs } from '../general/form-spec.ts';
import { showing } from '../general/notes.ts';
import { noteOnDiscardingLaws } from '../modules/passing-laws.tsx';

type Types =
  | 'take-card'
  | 'transfer-card'
  | 'finish-trading'
  | 'answer-offer'
  | 'discard'
  | 'victor-returns'
  | 'declare-revolt'
  | 'join-revolt';

export const cardsHeld = (field: string, value: Choice, { view }: { view: View }) =>
  field === 'from' && typeof value === 'number' ? counted(view.handSizes[value] ?? 0, 'card') : undefined;

const named = (cards: readonly CardId[]) => inAList(cards.map((card) => topic(card)));

function LoyaltyOdds({ board }: { board: Board }) {
  const needed = FOLLOWS_ON[board.era];
  const prospects: Prospect[] = [
    {
      key: 'unbribed',
      label: isPrivileged(board, 'keep-fleets') ? 'A legion or fleet follows' : 'A legion follows',
      chance: chanceToFollow(board, 0),
      tone: 'good',
    },
    { key: 'bribed', label: 'If bribed 1 T', chance: chanceToFollow(board, 1), tone: 'good' },
  ];
  return (
    <Odds prospects={prospects}>
      <Modifiers modifiers={withOmens(board)} sum={`One die each; ${needed} or more`} />
      <p className="soft">
        His own veterans follow without a roll. He decides whether to revolt once he has seen the dice.
      </p>
    </Odds>
  );
}

const COURSES = { 'lay-down': 'Lay down his command', march: 'March him there', test: 'Roll for his legions' };

export const revolutionForms: FormSpecs<Types> = {
  'take-card': {
    title: 'Take a card?',
    why: ({ view }) =>
      say`${who(enclosing(view, 'peddle').senator)} can take a card at random from an opponent’s hand.`,
    words: { from: 'From whom?' },
    note: cardsHeld,
    submit: 'Take one',
    decline: 'Not this year',
  },
  'transfer-card': {
    title: 'Move a card?',
    why: ({ view }) =>
      say`${who(enclosing(view, 'transfer').senator)} can move a card at random, unseen, from one opponent to another.`,
    words: { from: 'From whom?', to: 'To whom?' },
    note: cardsHeld,
    submit: 'Move one',
    decline: 'Not this year',
  },
  'finish-trading': {
    title: 'Trade cards?',
    why({ view }) {
      const pending = view.offers.map(({ from, to, asked }) => faction(asked ? from : to));
      return pending.length > 0
        ? say`Your offer is with ${inAList(pending)}. It stands even if you carry on.`
        : say`This is the one time of the year when cards can change hands. ${view.own?.hand.length ? 'Press “Offer cards” below, or carry on.' : 'You have none to offer.'}`;
    },
    submit: 'Carry on',
  },
  'answer-offer': {
    title: 'An offer of cards',
    why({ view }) {
      const offer = view.offers.find(({ from, to, asked }) => (asked ? from : to) === view.seat);
      if (!offer) return [];
      if (offer.asked)
        return say`${faction(offer.to)} will give you ${named(offer.asked)} for your ${named(offer.cards)}.`;
      return say`${faction(offer.from)} offers you ${named(offer.cards)}. Take it as a gift, or offer something in return.`;
    },
    words: { cards: 'In return' },
    submit: 'Accept',
    decline: 'Refuse',
  },
  discard: {
    title: 'Discard',
    why({ board, faction: seat }) {
      if (isNeutral(board, seat))
        return say`A ${topic('neutral')} keeps all its Intrigue cards, and only ${HAND_LIMIT} others. The rest are discarded face up.`;
      return say`You may keep only ${HAND_LIMIT} cards. The rest are discarded face up.${noteOnDiscardingLaws(board)}`;
    },
    words: { cards: 'To discard' },
    submit: 'Discard',
  },
  'victor-returns': {
    title: 'Your commander returns',
    why: () =>
      say`He can lay down his command and come home, or see whether his legions would follow him into ${topic('civil-war', 'civil war')}.`,
    words: {
      victor: 'Commander',
      course: 'What does he do?',
      'course:lay-down': 'Come home',
      'course:march': 'March to another war',
      'course:test': 'Test his legions',
      legions: 'Legions to bribe',
      veterans: 'Veterans to bribe',
      fleets: 'Fleets to bribe',
      borrowed: 'Paid by his Master of Horse',
    },
    start: () => ({ course: 'lay-down' }),
    submit: ({ answers: { course = 'lay-down' } }) => COURSES[course],
    preview({ board, answers }) {
      const [command, war] = [findCommand(board, answers.victor), findWar(board, answers.war ?? null)];
      if (command && war)
        return <BattleOdds battle={battleAt(board, armyOf(board, command), war)} title="Next year, as things stand" />;
      return answers.course === 'test' && <LoyaltyOdds board={board} />;
    },
  },
  'declare-revolt': {
    title: 'March on Rome?',
    why({ view, board }) {
      const { victor } = enclosing(view, 'test-legions');
      const army = forceInWords({ ...getCommand(board, victor).force, fleets: 0 });
      const sworn = swornElsewhere(board, victor).length;
      return say`${who(victor)} has ${army} behind him, a strength of ${claimOf(board, victor)}.${sworn > 0 && ` If he revolts, ${counted(sworn, 'veteran legion')} sworn to him will join him from elsewhere.`} Rome has ${forceInWords(board.reserve)} at home and ${board.treasury} talents. If he beats the Senate’s army next year, or none meets him, Rome is his. If he loses, he dies.`;
    },
    buttons: { true: 'Revolt', false: 'Come home' },
  },
  'join-revolt': {
    title: 'Who joins the revolt?',
    why: () =>
      say`A ${topic('rebel', 'rebel')} brings his money and his veterans, loses his office, knights and concessions, and dies if the revolt fails.`,
    words: { senators: 'Rebels' },
    submit: ({ answers: { senators } }) => (senators?.length ? 'Send them to the rebel' : 'Let nobody join'),
    note: showing('talents', 'votes'),
  },
};
