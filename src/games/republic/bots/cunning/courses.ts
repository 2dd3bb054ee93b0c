import type { Decision } from '../../../../kernel/decision.ts';
import { firstRequired } from '../../../../kernel/decision.ts';
import type { Dice } from '../../../../kernel/dice.ts';
import { same } from '../../../../kernel/json.ts';
import { at, sumOf } from '../../../../kernel/lists.ts';
import { getCommand } from '../../common/wars/commands.ts';
import { PERSUASION_DICE } from '../../data/figures.ts';
import type { View } from '../../engine/view.ts';
import type { ActionType, Answers, RepublicAction } from '../../model/actions.ts';
import { total } from '../../model/modifiers.ts';
import { enclosing } from '../../model/scene.ts';
import { isAligned, presentOf } from '../../model/senators.ts';
import {
  baseOf,
  highestSuccess,
  persuasionChance,
  persuasionOf,
  persuasionTargets,
} from '../../phases/forum/persuasion.ts';
import { weightOf } from '../../phases/senate/ballots.ts';
import { floorIn } from '../../phases/senate/floor.ts';
import { fieldsUnder, offered, senatorsOffered } from '../fields.ts';
import type { Situation } from '../policy.ts';
import { faultInWish, situationOf, wishOf } from '../policy.ts';
import { bestOf, ranked } from '../ranking.ts';
import { blowAt, isLastBusiness } from '../steady/daggers.ts';
import { persuasionUnderWay } from '../steady/forum.ts';
import { marginOf, purseInRome } from '../steady/majority.ts';
import { breaksWord, PROMISED_ANSWERS } from '../steady/promises.ts';
import { inOrderOn, proposalOf } from '../steady/proposals.ts';
import { hopeInRevolt, testOfLegions } from '../steady/revolt.ts';
import { worthOf } from '../steady/rivals.ts';
import { declaration } from '../steady/voting.ts';
import type { Crossroads, Horizon } from './look-ahead.ts';
import { likelyMotions } from './motions.ts';
import { chancesOf, rivalsByProspect } from './prospects.ts';

// The choices at which it looks ahead, and the courses that it tries at each.

/** How many senators it considers persuading. */
const TARGETS = 4;
/** The most that it spends on votes, unless the game is at stake. */
const VOTES_BOUGHT = 12;
/** A revolt with less chance than this is not looked into. */
const FAINT_HOPE = 0.12;
/** It kills only a rival who is this many times likelier to win than itself. */
const DESPERATE = 1.5;

type Finder<Type extends ActionType> = (
  situation: Situation<Answers[Type]>,
  decisions: readonly Decision<RepublicAction>[],
) => RepublicAction[];

const proposals: Finder<'propose'> = ({ view, seat, fields }) => {
  const { type, draft, refusals } = floorIn(view);
  if (type === 'decree' || draft || refusals > 0) return [];
  const motions = [...likelyMotions(view, seat, inOrderOn(view, fields))].flatMap((one) => proposalOf(one, null) ?? []);
  const ends = offered(fields, 'business').includes('end-prosecutions')
    ? [{ business: 'end-prosecutions' } as const]
    : [];
  return [...motions, ...ends].map((proposal) => ({ type: 'propose', ...proposal }));
};

/** Only what could change the result is worth a look. */
const votes: Finder<'vote'> = ({ view, board, seat, fields }, decisions) => {
  const vote = enclosing(view, 'vote');
  const senators = presentOf(board, seat);
  const weight = sumOf(senators, (senator) => weightOf(board, senator, vote.business));
  const others = marginOf(board, { ...vote, declared: [...vote.declared, seat] });
  const purse = Math.min(VOTES_BOUGHT, purseInRome(board, seat));
  const ballots = [true, false].flatMap((inFavour) => {
    const shortfall = Math.max(0, inFavour ? 1 - others - weight : others - weight);
    return shortfall <= purse ? { type: 'vote' as const, ...declaration(senators, fields, inFavour, shortfall) } : [];
  });
  const veto = others > weight ? decisions.find(({ type }) => type === 'veto')?.fallback : undefined;
  return [...(ballots.length > 1 ? ballots : []), ...(veto ? [veto, ...ballots] : [])];
};

const persuasions: Finder<'persuade'> = ({ board, seat, fields }) => {
  const persuader = bestOf(presentOf(board, seat), (one) => one.oratory + one.influence + one.talents);
  if (!persuader) return [];
  const cards = offered(fieldsUnder(fields, 'attempt', true), 'card');
  const bids = persuasionTargets(board, seat).map((target) => {
    const attempt = persuasionOf(board, persuader, target);
    const sure = highestSuccess({ ...attempt, bribes: Number.POSITIVE_INFINITY }) - highestSuccess(attempt);
    const bribe = Math.min(persuader.talents, sure);
    const gain =
      persuasionChance({ ...attempt, bribes: bribe }) * (worthOf(target) + target.influence + target.talents);
    return { target, bribe, gain };
  });
  const best = ranked(
    bids.filter(({ gain }) => gain > 0),
    ({ gain }) => gain,
  ).slice(0, TARGETS);
  return [
    { type: 'persuade', attempt: false },
    ...best.flatMap(({ target, bribe }) =>
      (isAligned(target) ? cards : [null]).map(
        (card) =>
          ({ type: 'persuade', attempt: true, persuader: persuader.id, bribe, target: target.id, card }) as const,
      ),
    ),
  ];
};

const counterBribes: Finder<'counter-bribe'> = ({ view, board, seat, own }) => {
  const { persuader, target, attempt } = persuasionUnderWay({ view, board });
  const stake = target.seat === seat || persuader.seat === rivalsByProspect(view, seat)[0];
  if (!stake || persuasionChance(attempt) === 0) return [];
  const decisive = total(baseOf(attempt)) + persuader.talents - PERSUASION_DICE + 1;
  return [0, Math.min(own.treasury, decisive)].map((talents) => ({ type: 'counter-bribe', talents }));
};

const victories: Finder<'victor-returns'> = ({ board, own, fields }) =>
  senatorsOffered(board, fields, 'victor').flatMap((victor) => {
    const command = getCommand(board, victor.id);
    const test = testOfLegions(victor, command, fields);
    if (!test || hopeInRevolt(board, command, own.treasury) < FAINT_HOPE) return [];
    return [
      { type: 'victor-returns', ...test },
      { type: 'victor-returns', victor: victor.id, course: 'lay-down' },
    ];
  });

const dictators: Finder<'name-dictator'> = ({ view, board, seat, fields }) => {
  const named = enclosing(view, 'name-dictator').wishes[0]?.senator ?? null;
  const own = bestOf(
    senatorsOffered(board, fields, 'senator').filter((one) => one.seat === seat),
    (one) => one.military,
  );
  return [null, named, own?.id ?? null].map((senator) => ({ type: 'name-dictator', senator }));
};

const romeConsuls: Finder<'name-rome-consul'> = ({ fields }) =>
  offered(fields, 'senator').map((senator) => ({ type: 'name-rome-consul', senator }));

const mastersOfHorse: Finder<'name-master-of-horse'> = ({ board, seat, fields }) => {
  const own = bestOf(
    senatorsOffered(board, fields, 'senator').filter((one) => one.seat === seat),
    (one) => one.military,
  );
  return own ? [{ type: 'name-master-of-horse', senator: own.id }] : [];
};

const FINDERS: { readonly [Type in ActionType]?: readonly [Horizon, Finder<Type>] } = {
  propose: ['turn', proposals],
  vote: ['turn', votes],
  persuade: ['deed', persuasions],
  'counter-bribe': ['deed', counterBribes],
  'name-dictator': ['turn', dictators],
  'name-rome-consul': ['turn', romeConsuls],
  'name-master-of-horse': ['turn', mastersOfHorse],
  'victor-returns': ['turn', victories],
};

/** The blows that might pay, at the likeliest winner's greatest man. */
function daggers(situation: Situation<Answers['assassinate']>): RepublicAction[] {
  const { view, board, seat, fields } = situation;
  const chances = chancesOf(view);
  const leader = rivalsByProspect(view, seat)[0];
  if (leader === undefined || at(chances, leader) < DESPERATE * at(chances, seat)) return [];
  const target = bestOf(
    senatorsOffered(board, fields, 'target').filter((one) => one.seat === leader),
    (one) => one.influence,
  );
  const blow = target && blowAt(situation, target);
  return blow ? [{ type: 'assassinate', ...blow }] : [];
}

/** The choices worth weighing before it does the `usual` thing, in the order that they must be made. */
export function* crossroadsAt(
  view: View,
  decisions: readonly Decision<RepublicAction>[],
  usual: RepublicAction,
  dice: Dice,
): Generator<Crossroads> {
  const required = firstRequired(decisions);
  const crossroads = (horizon: Horizon, actions: readonly RepublicAction[]): Crossroads[] => {
    const courses = [usual];
    for (const action of actions) {
      const decision = decisions.find(({ type }) => type === action.type);
      const open = decision && faultInWish(view, decision, action) === null && !breaksWord(view, action);
      if (open && !courses.some((one) => same(one, action))) courses.push(action);
    }
    return courses.length > 1 ? [{ horizon, courses }] : [];
  };
  const situation = required && situationOf<Answers[ActionType]>(view, required, dice);
  if (!required || !situation || situation.faction !== situation.seat) return;

  const dagger = decisions.find(({ type }) => type === 'assassinate');
  const armed = dagger && isLastBusiness(view) && situationOf<Answers['assassinate']>(view, dagger, dice);
  if (armed) yield* crossroads('deed', daggers(armed));

  const [horizon, finder] = FINDERS[required.type] ?? [];
  if (horizon && finder && !wishOf(PROMISED_ANSWERS, view, required, dice))
    yield* crossroads(horizon, (finder as Finder<ActionType>)(situation, decisions));
}
