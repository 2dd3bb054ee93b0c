import { dispatch, levy, move, otherBusiness } from '../../phases/senate/sitting.ts';
import { position } from '../../position.ts';

const RESERVABLE = ['vote', 'counter-bribe', 'auction', 'income', 'motion'];

export const give = (table, seat, kind, terms) =>
  table
    .act(seat, 'begin-order', { kind })
    .act(seat, 'give-order', { kind, ...(RESERVABLE.includes(kind) && { reserve: false }), ...terms });

export const queue = (table, seat, ...motions) =>
  motions.reduce((_, motion) => give(table, seat, 'motion', motion), table);

export const ordersOf = (table, seat) => table.view(seat).own.orders;
export const lapsesOf = (table, seat) => table.view(seat).own.lapsed.map(({ why }) => why);
export const cancel = (table, seat, place = 0) =>
  table.act(seat, 'cancel-order', { order: ordersOf(table, seat)[place].id });

/** How a faction has declared in each vote so far. */
export const stancesOf = (table, seat) =>
  table.told('voted').flatMap((voted) => (voted.seat === seat ? voted.ballots[0].stance : []));
export const tabled = (table) => table.told('tabled').map(({ business }) => business.kind);

export const FOLLOW = { faction: 0, ifSo: 'yes', ifNot: 'no' };
export const VETO_LEVIES = { with: 'tribune', business: 'raise', senator: null };
export const STAB_GENERAL = { assassin: 'fulvius', target: 'julius', business: 'troops', cards: 0 };
export const HABIT = { treasury: 3, each: 1, rest: 'leader', spoils: false };
export const ADJOURN = { business: 'adjourn' };
/** Julius, the Field Consul, goes with enough that his consent is not needed. */
export const SEND = dispatch('julius', 'gallic-1', { legions: 10 });
/** Under the two-dice rule, nobody is killed or caught. */
export const MISS = [3, 4];

export const levyTabled = (given) => move(otherBusiness(given), levy());
export const atWar = (given) => otherBusiness({ wars: ['gallic-1'], reserve: { legions: 10 }, ...given });

export const sharing = (given) =>
  position({ phase: 'revenue', stage: 'redistribution', senators: { fabius: { talents: 10 } }, ...given });

/** The next sharing comes as soon as the first is over. */
export const sharingTwice = (given) =>
  sharing({
    steps: [0, 1].map(() => ({ type: 'redistribution', stage: 'share', undone: [0, 1, 2], guarded: [] })),
    ...given,
  });
