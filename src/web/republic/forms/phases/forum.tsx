import { useState } from 'react';
import { KNIGHT_COMES_ON, SHOW_IDS, SHOWS } from '../../../../games/republic/pages/data.ts';
import type { Senator } from '../../../../games/republic/pages/model.ts';
import {
  enclosing,
  findSenator,
  getSenator,
  nearest,
  presentOf,
  total,
} from '../../../../games/republic/pages/model.ts';
import type { Persuasion, View } from '../../../../games/republic/pages/rules.ts';
import {
  baseOf,
  battleAt,
  findWar,
  knightChance,
  knightModifiers,
  persuasionChance,
  persuasionOf,
  rebelArmy,
} from '../../../../games/republic/pages/rules.ts';
import { say, titleOf, topic, who } from '../../../../games/republic/pages/text.ts';
import type { Choice } from '../../../../kernel/decision.ts';
import { highest, isAmong } from '../../../../kernel/lists.ts';
import { counted, percent } from '../../../../kernel/words.ts';
import { Button } from '../../../ui/Button.tsx';
import { Modifiers, Odds } from '../../shared/odds/Odds.tsx';
import { BattleOdds, PersuasionOdds } from '../../shared/odds/rolls.tsx';
import type { FormProps, FormSpecs, FormState } from '../general/form-spec.ts';
import { GeneralForm } from '../general/GeneralForm.tsx';
import { helpOn, lacksTalents, showing } from '../general/notes.ts';

/** Where nobody can be won over it says so, and spares the player a list of hopeless targets. */
export function PersuasionForm(form: FormProps<'persuade'>) {
  const { fields, spec, decision, answers, busy } = form;
  const [insisting, setInsisting] = useState(false);
  const targets = fields.flatMap((field) => (field.name === 'target' && field.kind === 'choice' ? field.options : []));
  const hopeless = targets.length > 0 && targets.every(({ value }) => spec.merit?.('target', value, form) === 0);
  if (!hopeless || insisting || answers.target) return <GeneralForm {...form} />;
  return (
    <>
      <p className="soft small">
        Nobody is within reach this year, even if your best man spends all he has. It takes more Influence, a fuller
        purse, or a senator who is in no faction.
      </p>
      <div className="answers">
        <Button look="primary" disabled={busy} onClick={() => form.send({ ...decision.fallback })}>
          {spec.decline}
        </Button>
        <Button onClick={() => setInsisting(true)}>See who is there</Button>
      </div>
    </>
  );
}

type Types =
  | 'bid'
  | 'persuade'
  | 'counter-bribe'
  | 'raise-bribe'
  | 'knights'
  | 'games'
  | 'name-faction'
  | 'pick-leader'
  | 'pick-war'
  | 'lose-units';

/** The persuasion under way, with more money on either side. */
export function persuasionUnderWay(view: View, bribes = 0, counterBribes = 0): Persuasion {
  const step = enclosing(view, 'persuasion');
  const [persuader, target] = [getSenator(view.board, step.persuader), getSenator(view.board, step.target)];
  return persuasionOf(view.board, persuader, target, step.bribes + bribes, step.counterBribes + counterBribes);
}

/** The best chance that any of the faction has with him, spending all that the persuader has. */
function bestApproach({ board, faction }: FormState<'persuade'>, target: Senator): Senator | undefined {
  const reach = (persuader: Senator) => total(baseOf(persuasionOf(board, persuader, target, persuader.talents)));
  return highest(presentOf(board, faction), reach)[0];
}

function bestChance(field: string, value: Choice, form: FormState<'persuade'>): number | undefined {
  const { board, answers } = form;
  const target = findSenator(board, field === 'target' ? String(value) : answers.target);
  const persuader = target && (field === 'target' ? bestApproach(form, target) : findSenator(board, String(value)));
  return target && persuader && persuasionChance(persuasionOf(board, persuader, target, persuader.talents));
}

export const forumForms: FormSpecs<Types> = {
  bid: {
    title: 'Bid for an extra initiative?',
    why({ view }) {
      const { bid, bidder } = enclosing(view, 'auction');
      const standing = bidder
        ? say`${who(bidder)} has bid ${bid}.`
        : say`If nobody bids, it goes to the ${topic('hrao')}.`;
      return say`An ${topic('initiative', 'initiative')} is another draw, persuasion and try for a knight. ${standing} You have one bid.`;
    },
    words: { senator: 'Who bids?', talents: 'His bid' },
    note: showing('talents'),
    submit: 'Bid',
    decline: 'Pass',
  },
  persuade: {
    title: 'Persuade a senator?',
    why: () =>
      say`One of your senators in Rome may try to ${topic('persuasion', 'win over')} another. Any bribe goes to the target, whatever he decides.`,
    first: ['target', 'persuader', 'bribe'],
    words: {
      target: 'Whom? The chances are for your best man, spending all he has',
      persuader: 'Who persuades?',
      card: 'Play a card, so that nobody can counter?',
    },
    start(form) {
      const target = findSenator(form.board, form.answers.target);
      return { card: null, persuader: target && bestApproach(form, target)?.id };
    },
    merit: bestChance,
    note(field, value, form) {
      const chance = bestChance(field, value, form);
      const purse = field === 'persuader' ? ` with his ${findSenator(form.board, String(value))?.talents} T` : '';
      return chance === undefined ? undefined : `${percent(chance)}${purse}`;
    },
    preview({ board, answers }) {
      const [persuader, target] = [findSenator(board, answers.persuader), findSenator(board, answers.target)];
      return (
        persuader && target && <PersuasionOdds persuasion={persuasionOf(board, persuader, target, answers.bribe)} />
      );
    },
    Form: PersuasionForm,
    submit: 'Persuade',
    decline: 'Not this time',
  },
  'counter-bribe': {
    title: 'Counter the bribe?',
    why({ view }) {
      const { persuader, target } = enclosing(view, 'persuasion');
      return say`${who(persuader)} is trying to win over ${who(target)}. Each talent from your ${topic('faction-treasury')} makes it one harder, and goes to the target.`;
    },
    words: { talents: 'Counter-bribe' },
    preview: ({ view, answers }) => <PersuasionOdds persuasion={persuasionUnderWay(view, 0, answers.talents)} />,
    lacks: lacksTalents,
    submit: 'Counter',
    decline: 'Do not counter',
  },
  'raise-bribe': {
    title: 'Raise the bribe, or roll?',
    why: ({ view }) =>
      say`If you offer ${who(enclosing(view, 'persuasion').target)} more, the others can counter again.`,
    words: { talents: 'More talents' },
    preview: ({ view, answers }) => <PersuasionOdds persuasion={persuasionUnderWay(view, answers.talents)} />,
    lacks: lacksTalents,
    submit: 'Raise',
    decline: 'Roll the dice',
  },
  knights: {
    title: 'Attract a knight?',
    why: () =>
      say`Each of a senator’s ${topic('knights', 'knights')} gives him a vote and a talent a year. The try is free, and money improves it.`,
    words: {
      action: 'What will you do?',
      'action:attract': 'Attract one',
      'action:pressure': 'Squeeze those you have',
      senator: 'Who tries?',
      talents: 'Talents to spend',
      knights: 'Knights to give up, for a die of talents each',
    },
    start: ({ board, faction }) => ({
      action: 'attract',
      senator: highest(presentOf(board, faction), ({ talents }) => talents)[0]?.id,
    }),
    note: (field, value, form) => (field === 'senator' ? showing('talents')(field, value, form) : undefined),
    preview({ board, answers }) {
      const senator = findSenator(board, answers.senator);
      if (!senator) return null;
      const talents = answers.talents ?? 0;
      return (
        <Odds
          prospects={[
            { key: 'knight', label: 'A knight joins', chance: knightChance(board, senator, talents), tone: 'good' },
          ]}
        >
          <Modifiers modifiers={knightModifiers(board, senator, talents)} sum={`One die; ${KNIGHT_COMES_ON} or more`} />
        </Odds>
      );
    },
    submit: ({ answers }) => (answers.action === 'pressure' ? 'Give them up for talents' : 'Roll for a knight'),
    decline: 'Not this time',
  },
  games: {
    title: 'Sponsor games?',
    why: ({ board }) =>
      say`${topic('games', 'Games')} raise their sponsor’s Popularity and lower ${topic('unrest')}, which is ${board.unrest}.`,
    words: {
      show: 'Which show?',
      senator: 'Who pays?',
      ...Object.fromEntries(SHOW_IDS.map((id) => [`show:${id}`, SHOWS[id].name])),
    },
    note: (field, value, form) =>
      isAmong(SHOW_IDS, value)
        ? `${SHOWS[value].price} T: Pop +${SHOWS[value].size}, Unrest −${SHOWS[value].size}`
        : showing('popularity', 'talents')(field, value, form),
    submit: 'Hold them',
    decline: 'No games',
  },
  'name-faction': {
    title: 'Accuse a faction',
    why: () =>
      say`The ${topic('catilinarian-conspiracy')} is uncovered, and you must name the guilty. A die’s worth of ${topic('mortality-chit', 'chits')} is drawn against them, and each costs the accuser 1 Popularity.`,
    words: { seat: 'Whom do you accuse?' },
    submit: 'Accuse them',
  },
  'pick-leader': {
    title: 'An enemy leader dies',
    why: () => say`As ${topic('hrao')} you choose which of Rome’s enemies it is.`,
    words: { leader: 'Who dies?' },
    preview: ({ answers }) => <p className="soft small">{helpOn(answers.leader)}</p>,
    submit: ({ answers: { leader } }) => `Let ${leader ? titleOf(leader) : 'him'} die`,
  },
  'pick-war': {
    title: 'Choose a war',
    why({ view, faction }) {
      if (nearest(view, 'end-game'))
        return say`Rome is ${faction === view.seat ? 'yours' : 'theirs'} if you can save her. Win battles until only three wars are left. Anything but a victory loses the game.`;
      return say`${topic(nearest(view, 'new-alliance') ? 'new-alliance' : 'enemy-leader-dies')} takes a war off the table, and as ${topic('hrao')} you choose which.`;
    },
    words: { war: 'Which war?' },
    submit: ({ view }) => (nearest(view, 'end-game') ? 'Attack it' : 'Take it off the table'),
    preview({ view, board, answers }) {
      const war = findWar(board, answers.war ?? null);
      const army = nearest(view, 'end-game') && board.revolt && rebelArmy(board);
      return war && army && <BattleOdds battle={battleAt(board, army, war)} />;
    },
  },
  'lose-units': {
    title: 'Choose the losses',
    why({ view }) {
      const { units, cause } = enclosing(view, 'lose-units');
      return say`${topic(cause)} costs Rome up to ${counted(units, 'unit')}. As ${topic('hrao')} you choose which.`;
    },
    start: ({ decision }) => ({ ...decision.fallback }),
    submit: 'Lose these units',
  },
};
