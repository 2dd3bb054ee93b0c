import { UNIT_COST } from '../../../../games/republic/pages/data.ts';
import type { Board, Command, Force } from '../../../../games/republic/pages/model.ts';
import { copyForce, enclosing, isNeutral } from '../../../../games/republic/pages/model.ts';
import { addTo, armyOf, battleAt, findWar, forceOf, getCommand } from '../../../../games/republic/pages/rules.ts';
import { enemy, say, topic, who } from '../../../../games/republic/pages/text.ts';
import { at, sumOf } from '../../../../kernel/lists.ts';
import { BattleOdds } from '../../shared/odds/rolls.tsx';
import type { FormSpecs } from '../general/form-spec.ts';
import { whose } from '../general/notes.ts';

function oddsFor(board: Board, command: Command, added: Partial<Force> = {}) {
  const war = findWar(board, command.target);
  const force = copyForce(command.force);
  addTo(force, forceOf(added));
  return war && <BattleOdds battle={battleAt(board, armyOf(board, { ...command, force }), war)} />;
}

export const combatForms: FormSpecs<'buy-units' | 'order-attacks' | 'press-on' | 'accept-proscription'> = {
  'buy-units': {
    title: 'Recruit at your own cost?',
    why: ({ view, board, faction }) =>
      say`Under the ${topic('gabinian-law')}, ${who(at(enclosing(view, 'gabinian-law').commanders, 0))} may add to his force for ${UNIT_COST} talents a unit. ${isNeutral(board, faction) ? 'A Neutral’s Faction Treasury does not help.' : 'Your Faction Treasury pays what he does not.'}`,
    words: { own: 'From his own purse' },
    preview: ({ view, board, answers }) =>
      oddsFor(board, getCommand(board, at(enclosing(view, 'gabinian-law').commanders, 0)), answers),
    submit: 'Recruit',
    decline: 'Recruit none',
  },
  'order-attacks': {
    title: 'Who attacks first?',
    why: ({ view }) =>
      say`Several commanders face ${enemy(enclosing(view, 'campaign').war)}, and the first to win takes the glory. If their owners disagree, the dice decide.`,
    submit: 'Attack in this order',
  },
  'press-on': {
    title: 'Fight on by land?',
    why({ view }) {
      const { commander, war } = enclosing(view, 'attack');
      return say`${who(commander)} has won at sea. He can attack ${enemy(war)} on land now, or wait a year as ${topic('proconsul')}.`;
    },
    preview: ({ view, board }) => oddsFor(board, getCommand(board, enclosing(view, 'attack').commander)),
    buttons: { true: 'Attack', false: 'Wait' },
  },
  'accept-proscription': {
    title: 'Proscribe the knights?',
    why: (form) =>
      say`${topic('proscription')} removes all ${sumOf(form.board.senators, ({ knights }) => knights)} knights, ${whose(form)} own too, for a die of talents each, and ${whose(form)} faction can never attract another.`,
    buttons: { true: 'Proscribe them', false: 'Decline' },
  },
};
