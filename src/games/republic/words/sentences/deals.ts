import type { Clause, DealFacts, SettlingCause, TermStatus } from '../../deals/shapes.ts';
import type { EventOf } from '../../events.ts';
import type { OrderFacts } from '../../orders/shapes.ts';
import { clausesInWords, promiseInWords } from '../deals.ts';
import { HABITS, lapseInWords, orderInWords } from '../orders.ts';
import { faction, inAList, type Phrase, say, topic } from '../phrase.ts';
import { detail, headline, normal, type Tellers } from './sentence.ts';

const privately = (event: { public: boolean }) => !event.public && 'In private, ';
const aDeal = (event: { public: boolean }) =>
  event.public ? topic('public-deal', 'public deal') : topic('private-deal', 'deal');
const factions = (seats: readonly number[]) => inAList(seats.map(faction));

/** To follow "the" or "Ann's". */
function promiseOf(term: Clause): Phrase {
  const { kind } = term.promise;
  const joint = kind === 'text' ? ', ' : kind === 'talents' || kind === 'card' ? ' of ' : ' ';
  return say`promise to ${faction(term.to)}${joint}${promiseInWords(term)}`;
}

const OUTCOMES: Readonly<Record<TermStatus, string>> = {
  open: 'still owed',
  kept: 'kept',
  broken: 'broke',
  unable: 'was unable to keep',
  void: 'was free of',
};

const REASONS: Readonly<Partial<Record<SettlingCause, string>>> = {
  'no-occasion': 'No such motion came to a vote.',
  'condition-failed': 'The term that it depended on was not kept.',
  'subject-gone': 'A senator or a faction that it named was gone.',
  'called-off': 'The deal was called off.',
};

function settling({ term, status, cause }: EventOf<'term-settled'>): Phrase {
  const [by, to] = [faction(term.by), faction(term.to)];
  const outcome = say`${by} ${OUTCOMES[status]} the ${promiseOf(term)}.`;
  if (cause === 'released') return say`${to} released ${by} from the ${promiseOf(term)}.`;
  if (cause === 'word') return say`${to} declared that ${outcome}`;
  if (cause === 'verdict') return say`the ${topic('dispute', 'dispute')} was settled: ${outcome}`;
  return say`${outcome}${REASONS[cause] && ` ${REASONS[cause]}`}`;
}

export const DEALS: Tellers<keyof DealFacts | keyof OrderFacts> = {
  'deal-offered'(event) {
    const { seat, parties, terms, revision } = event;
    const others = factions(parties.filter((one) => one !== seat));
    const deed =
      revision > 1
        ? say`made ${others} a ${topic('counter-offer', 'counter-offer')}`
        : say`offered ${others} a ${aDeal(event)}`;
    return normal(say`${privately(event)}${faction(seat)} ${deed}.`, clausesInWords(terms));
  },
  'deal-signed': (event) =>
    normal(say`${privately(event)}${faction(event.seat)} signed an offer, which still lacked a signature.`),
  'deal-struck': (event) =>
    normal(say`${privately(event)}${factions(event.parties)} struck a ${aDeal(event)}.`, clausesInWords(event.terms)),
  'deal-declined'(event) {
    const { seat, parties } = event;
    if (seat === null) return normal(say`${privately(event)}an offer between ${factions(parties)} lapsed.`);
    const others = factions(parties.filter((one) => one !== seat));
    return normal(say`${privately(event)}${faction(seat)} dropped a proposed ${aDeal(event)} with ${others}.`);
  },
  'term-settled': (event) =>
    (event.status === 'broken' ? headline : normal)(say`${privately(event)}${settling(event)}`),
  'term-disputed': ({ seat, term }) =>
    normal(
      say`${faction(seat)} asked the others to ${topic('dispute', 'judge')} whether ${faction(term.by)} had kept the ${promiseOf(term)}.`,
    ),
  'dispute-vote': ({ seat, term, kept }) =>
    normal(
      say`${faction(seat)} judged that ${faction(term.by)} had ${kept ? 'kept' : 'broken'} the promise to ${faction(term.to)}.`,
    ),
  'order-followed': ({ seat, order }) =>
    (HABITS.includes(order.kind) ? detail : normal)(
      say`In secret, ${faction(seat)} acted on a ${topic('standing-order', 'standing order')} to ${orderInWords(order)}.`,
    ),
  'order-lapsed': ({ seat, order, why }) =>
    normal(
      say`In secret, ${faction(seat)}’s ${topic('standing-order', 'standing order')} to ${orderInWords(order)} lapsed, because ${lapseInWords(why)}.`,
    ),
};
