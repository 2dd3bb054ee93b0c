import type { Field } from '../../../../kernel/decision.ts';
import { at, highest, range } from '../../../../kernel/lists.ts';
import { grants } from '../../abilities/powers.ts';
import type { Answers, MeansId } from '../../actions.ts';
import { pontifexFor } from '../../advanced/pontifex/office.ts';
import { attemptOdds, oddsAfterBlow } from '../../assassination/odds.ts';
import { hrao } from '../../basics/hrao.ts';
import { SIDES } from '../../basics/rolls.ts';
import { getSenator, isPresent } from '../../basics/senators.ts';
import { enclosing, nearest } from '../../flow/play.ts';
import { tribuneOptions } from '../../senate/agenda.ts';
import { attemptOn, blowOf } from '../../senate/assassination.ts';
import type { Business, BusinessKind } from '../../senate/business/motions.ts';
import { chairOf } from '../../senate/sitting.ts';
import type { Board } from '../../state/board.ts';
import type { Senator } from '../../state/senator.ts';
import { type Asked, bestOf, fieldsUnder, limitsOf, offered, type Policy, senatorsOffered } from '../policy.ts';
import { bidsForLife } from './elections.ts';
import { marginOf, moverOf } from './majority.ts';
import { canBuyTheCrown } from './money.ts';
import { tribunesMotion } from './motions.ts';
import { opinionOn } from './opinions.ts';
import { standingsOf, worthOf } from './rivals.ts';
import { crownedBy, isAccused } from './voting.ts';

// Tribunes, daggers and the other acts out of turn in the Senate.

/** A murdered Tribune costs up to this much Popularity, which only the well liked can spare. */
const POPULARITY_TO_MURDER = 3;
/** A conspiracy is unmasked only by a senator who can bear the odium. */
const POPULARITY_TO_ACCUSE = 0;
/** What the Senate comes to once its trials and postings are over. */
const LAST_BUSINESS: readonly BusinessKind[] = ['land-bill', 'raise', 'troops'];

/** A power is renewed every turn, so it goes before a card. The forms list the powers first. */
function firstMeans(fields: readonly Field[]): MeansId {
  return at(offered(fields, 'with'), 0);
}

function rivalCrownedBy(board: Board, business: Business, seat: number): Senator | undefined {
  const ruler = crownedBy(board, business);
  return ruler?.seat === seat ? undefined : ruler;
}

/** Whether a motion that it dislikes is going to pass. A card is spent only on one that matters. */
function isWorthVetoing({ view, board, seat }: Asked, free: boolean): boolean {
  const vote = enclosing(view, 'vote');
  const { business } = vote;
  const deposed = business.kind === 'depose' && getSenator(board, business.pontifex).seat === seat;
  const grave = deposed || isAccused(board, business, seat) || rivalCrownedBy(board, business, seat) !== undefined;
  const ruinous = business.kind === 'troops' || business.kind === 'land-bill' || business.kind === 'scrap';
  if (!(grave || ruinous || free) || moverOf(board, vote) === seat) return false;
  return !opinionOn(board, business)(seat).inFavour && marginOf(board, vote) > 0;
}

export const vetoMotion: Policy<'veto'> = (asked) => {
  const { view, board, seat, fields } = asked;
  const means = firstMeans(fields);
  if (!isWorthVetoing(asked, means !== 'tribune')) return null;
  const { business, declared } = enclosing(view, 'vote');
  const pontifex = pontifexFor(board, seat, 'pontifex-veto');
  // The Pontifex's veto costs nothing, and nothing can answer it.
  return pontifex && business.kind !== 'depose' && !declared.includes(pontifex.seat) ? null : { with: means };
};

export const vetoAsPontifex: Policy<'pontifex-veto'> = (asked) => (isWorthVetoing(asked, true) ? {} : null);

/** It takes the floor to stand for life, or for what the chair has left undone. */
export const callTribune: Policy<'tribune'> = ({ view, board, seat, fields }) => {
  const adjourned = view.window === 'adjourned';
  if (chairOf(board)?.seat === seat || !(adjourned || bidsForLife(board, seat).length > 0)) return null;
  const means = offered(fields, 'with').find((id) => {
    if (!offered<boolean>(fieldsUnder(fields, 'with', id), 'suspend').includes(false)) return false;
    const options = tribuneOptions(board, grants(id.split('/')[1] ?? id, 'land-bill'));
    return tribunesMotion(
      board,
      seat,
      adjourned ? options : options.filter(({ value }) => value === 'consul-for-life'),
    );
  });
  return means ? { with: means, suspend: false } : null;
};

/** The rival whom nothing else can now keep from the consulship for life. */
function tyrantToBe({ view, board, seat }: Asked): Senator | undefined {
  const vote = view.steps.at(-1);
  if (vote?.type !== 'vote') return undefined;
  const ruler = rivalCrownedBy(board, vote.business, seat);
  if (ruler) return marginOf(board, vote) > 0 ? ruler : undefined;
  if (!LAST_BUSINESS.includes(vote.business.kind)) return undefined;
  return board.senators.find((one) => isPresent(one) && one.seat !== seat && canBuyTheCrown(board, one));
}

/** The last resort against a vote or a gift that is about to hand a rival the game. */
export const drawDagger: Policy<'assassinate'> = (asked) => {
  const target = tyrantToBe(asked);
  return target && offered(asked.fields, 'target').includes(target.id) ? blowAt(asked, target) : null;
};

/** Among Neutrals the lot can fall on it, and then it has no choice but of the man. */
export const strikeByLot: Policy<'assassinate'> = (asked) =>
  blowAt(asked, at(senatorsOffered(asked.board, asked.fields, 'target'), 0));

export function blowAt({ board, fields }: Asked, target: Senator): Answers['assassinate'] | null {
  const cards = limitsOf(fields, 'cards').max;
  const chance = (one: Senator) => attemptOdds(attemptOn(board, one, target, cards), 0).killed;
  const assassin = bestOf(highest(senatorsOffered(board, fields, 'assassin'), chance), (one) => -worthOf(one));
  return assassin && chance(assassin) > 0 ? { assassin: assassin.id, target: target.id, cards } : null;
}

/** The fewest that save him. If the blow has missed anyway, they are kept. */
export const playBodyguards: Policy<'play-bodyguards'> = ({ view, board, fields }) => {
  const step = enclosing(view, 'assassination');
  const attempt = attemptOn(board, getSenator(board, step.assassin), getSenator(board, step.target), step.assassins);
  const counts = range(limitsOf(fields, 'cards').max + 1);
  return { cards: bestOf(counts, (cards) => -oddsAfterBlow(attempt, blowOf(step), cards).killed) ?? 0 };
};

/** Whether the Tribune who has just spoken is vetoing this faction's motion or pick, or moving something that it fears. */
function isHostileTribune({ view, board, seat }: Asked): boolean {
  const { motion } = enclosing(view, 'tribune');
  if (motion) return rivalCrownedBy(board, motion, seat) !== undefined;
  const pick = nearest(view, 'spoils')?.pick;
  return pick ? pick.seat === seat && pick.item !== null : moverOf(board, enclosing(view, 'vote')) === seat;
}

function agentFor({ board, fields }: Asked, scoreOf: (senator: Senator) => number) {
  const means = firstMeans(fields);
  const agent = bestOf(senatorsOffered(board, fieldsUnder(fields, 'with', means), 'senator'), scoreOf);
  return agent && { agent, answer: { with: means, senator: agent.id } };
}

export const bribeTribune: Policy<'graft'> = (asked) => {
  const found = isHostileTribune(asked) ? agentFor(asked, ({ talents }) => talents) : undefined;
  return found && found.agent.talents >= SIDES ? found.answer : null;
};

export const silenceTribune: Policy<'murder-tribune'> = (asked) => {
  const found = isHostileTribune(asked) ? agentFor(asked, ({ popularity }) => popularity) : undefined;
  const desperate = enclosing(asked.view, 'tribune').motion !== null;
  return found && (desperate || found.agent.popularity >= POPULARITY_TO_MURDER) ? found.answer : null;
};

export const rouseMob: Policy<'incite-mob'> = (asked) => {
  const { view, board, seat } = asked;
  const wronged = nearest(view, 'tribune')?.seat === seat;
  const leading = enclosing(view, 'backlash').against === standingsOf(board).frontRunner;
  return ((wronged || leading) && agentFor(asked, ({ oratory }) => oratory)?.answer) || null;
};

export const unmaskConspiracy: Policy<'conspire'> = ({ board, seat, fields }) => {
  const { frontRunner } = standingsOf(board);
  const bold = (hrao(board)?.popularity ?? 0) >= POPULARITY_TO_ACCUSE;
  return bold && frontRunner !== null && frontRunner !== seat ? { with: firstMeans(fields) } : null;
};

export const fineRival: Policy<'fine'> = ({ board, seat, fields }) => {
  const rivals = senatorsOffered(board, fields, 'senator').filter((one) => one.seat !== seat);
  const culprit = bestOf(rivals, ({ influence }) => influence);
  return culprit ? { senator: culprit.id } : null;
};
