import { between, oneOf } from '../../../../kernel/dice.ts';
import { at } from '../../../../kernel/lists.ts';
import { RATING_POINTS } from '../../common/design/design.ts';
import { enclosing } from '../../model/scene.ts';
import { findSenator } from '../../model/senators.ts';
import { playableStatesman } from '../designs.ts';
import { fieldsUnder, limitsOf, offered } from '../fields.ts';
import type { Policies, Policy } from '../policy.ts';
import { favourite } from './favourites.ts';
import { someMotion } from './motions.ts';

const DOUBTS_ONE_TIME_IN = 6;

const playSomething: Policy<'play-card'> = (situation) => {
  const { fields } = situation;
  const card = offered(fields, 'card').find((one) => one !== null);
  if (!card) return null;
  const holder = favourite(situation, offered(fieldsUnder(fields, 'card', card), 'senator'));
  return holder ? { card, senator: holder.id } : { card };
};

/** Two consuls seldom hit on the same Dictator by chance, so the second follows the first. */
const nameDictator: Policy<'name-dictator'> = (situation) => {
  const [wish] = enclosing(situation.view, 'name-dictator').wishes;
  if (wish) return { senator: wish.senator };
  const candidates = offered(situation.fields, 'senator').filter((id) => id !== null);
  return { senator: favourite(situation, candidates, 'command')?.id ?? null };
};

const nameMasterOfHorse: Policy<'name-master-of-horse'> = (situation) => {
  const senator = favourite(situation, offered(situation.fields, 'senator'), 'lieutenancy');
  return senator ? { senator: senator.id } : null;
};

const placeGovernor: Policy<'place-governor'> = (situation) => {
  const { fields, dice } = situation;
  const senator = favourite(situation, offered(fields, 'senator'), 'province');
  return senator
    ? {
        province: oneOf(dice, offered(fields, 'province')),
        senator: senator.id,
        term: limitsOf(fields, 'term').max,
      }
    : null;
};

const attemptPersuasion: Policy<'persuade'> = (situation) => {
  const { dice } = situation;
  if (dice.roll(2) === 1) return { attempt: false };
  const fields = fieldsUnder(situation.fields, 'attempt', true);
  const persuader = favourite(situation, offered(fields, 'persuader'));
  const target = favourite(situation, offered(fields, 'target'));
  if (!persuader || !target) return null;
  const card = oneOf(dice, offered(fields, 'card'));
  return {
    attempt: true,
    persuader: persuader.id,
    bribe: between(dice, 0, persuader.talents),
    target: target.id,
    card,
  };
};

const strike: Policy<'assassinate'> = (situation) => {
  const { fields } = situation;
  const assassin = favourite(situation, offered(fields, 'assassin'));
  const target = favourite(situation, offered(fields, 'target'));
  return assassin && target ? { assassin: assassin.id, target: target.id, cards: limitsOf(fields, 'cards').max } : null;
};

/** For anything but a rival's bid to be Consul for Life. */
const castVote: Policy<'vote'> = ({ view, board, seat, dice }) => {
  const { business } = enclosing(view, 'vote');
  if (business.kind === 'consul-for-life')
    return { stance: findSenator(board, business.nominee)?.seat === seat ? 'yes' : 'no' };
  return dice.roll(DOUBTS_ONE_TIME_IN) === 1 ? null : { stance: 'yes' };
};

/** What the random bot mostly does. None of it weighs the position, and null leaves the answer to chance. */
export const LEANINGS: Policies = {
  'name-statesman': ({ board, seat, dice }) => playableStatesman(dice, board, seat, between(dice, 0, RATING_POINTS)),
  'place-governor': placeGovernor,
  'play-card': playSomething,
  persuade: attemptPersuasion,
  propose: someMotion,
  consent: () => ({ agree: true }),
  appeal: ({ fields }) => ({ dice: Math.max(...offered(fields, 'dice')) }),
  vote: castVote,
  'name-dictator': nameDictator,
  'name-master-of-horse': nameMasterOfHorse,
  assassinate: strike,
  'victor-returns': ({ fields }) => ({ victor: at(offered(fields, 'victor'), 0), course: 'lay-down' }),
  'declare-rising': () => ({ primary: null }),
};
