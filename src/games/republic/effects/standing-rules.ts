import type { EventId } from '../data/cards/events.ts';
import { atLevel, VERRES_TALENTS } from '../data/cards/events.ts';
import type { LawId } from '../data/cards/ids.ts';
import { PROSCRIPTION_BONUS } from '../data/cards/intrigue.ts';
import { SERVILIAN_BONUS } from '../data/cards/laws.ts';
import { LEADERS } from '../data/cards/leaders.ts';
import type { Senator } from '../model/senator.ts';
import { advocateHooks } from '../modules/advocates/hooks.ts';
import { dealBindings, dealDeliveries } from '../modules/deals/hooks.ts';
import { disbandmentHooks } from '../modules/disbandment/hooks.ts';
import { neutralHooks } from '../modules/neutrals/hooks.ts';
import { passingLawHooks } from '../modules/passing-laws/hooks.ts';
import { pontifexHooks } from '../modules/pontifex/hooks.ts';
import { provincialWarHooks } from '../modules/provincial-wars/hooks.ts';
import { rebelGovernorHooks } from '../modules/rebel-governors/hooks.ts';
import type { Effect, StandingRule } from './queries.ts';

function event(id: EventId, effect: Effect<Senator | null>): StandingRule {
  return { id, level: (board) => board.events[id], ...effect };
}

function law(id: LawId, effect: Effect<Senator | null>): StandingRule {
  return { id, level: (board) => (board.laws.some((passed) => passed.id === id) ? 1 : 0), ...effect };
}

const always = () => true;
const verres = (level: number) => atLevel(VERRES_TALENTS, level);

/**
 * What events, laws, cards in play and optional rules do for as long as they last. What they do on arriving is with the event or
 * the law. Where two are triggered at one moment, they go in this order.
 */
export const STANDING_RULES: readonly StandingRule[] = [
  event('barbarian-raids', {
    triggers: { 'revenue-opens': () => ({ type: 'barbarian-raids', stage: 'list', provinces: [] }) },
  }),
  event('internal-disorder', {
    triggers: { 'revenue-opens': () => ({ type: 'internal-disorder', stage: 'list', provinces: [] }) },
  }),
  event('allied-enthusiasm', { triggers: { 'state-collects': () => ({ type: 'allied-enthusiasm', stage: 'pay' }) } }),
  event('trial-of-verres', {
    modifies: {
      spoils: ({ base, amount, senator }) => base > 0 && !senator?.rebel && { add: -Math.min(base, verres(amount)) },
      'state-income': ({ amount }) => ({ add: verres(amount) }),
    },
  }),
  event('manpower-shortage', { modifies: { 'unit-cost': ({ amount }) => ({ times: 1 + amount }) } }),
  event('enemy-leader-dies', {
    triggers: { 'forum-closes': () => ({ type: 'enemy-leader-dies', stage: 'pick', wars: [] }) },
  }),
  event('new-alliance', { triggers: { 'senate-closes': () => ({ type: 'new-alliance', stage: 'pick' }) } }),
  {
    id: 'refuge',
    level: (board) => (board.leaders.some(({ place }) => place === 'refuge') ? 1 : 0),
    triggers: { 'war-drawn': (_, { war }) => ({ type: 'refuge', stage: 'host', war }) },
  },
  event('pretender-emerges', {
    triggers: { 'war-drawn': (_, { war }) => ({ type: 'pretender', stage: 'rise', war }) },
  }),

  law('gabinian-law', {
    triggers: { 'combat-opens': () => ({ type: 'gabinian-law', stage: 'list', commanders: [] }) },
  }),
  event('rhodian-alliance', {
    triggers: {
      'combat-opens': () => ({ type: 'rhodes-watches', stage: 'note' }),
      'combat-closes': () => ({ type: 'rhodes-leaves', stage: 'leave' }),
    },
  }),
  law('calpurnian-law', { permits: { 'fine-governors': always } }),
  law('acilian-law', { permits: { 'knights-fine': always } }),
  law('servilian-law', {
    modifies: {
      'knight-roll': ({ board, senator }) =>
        board.laws.some(({ id, seat }) => id === 'servilian-law' && seat === senator?.seat) && { add: SERVILIAN_BONUS },
    },
  }),
  law('tradition-erodes', { permits: { 'succeed-himself': always } }),
  law('military-reforms', { forbids: { 'rule-by-influence': always } }),
  law('manilian-law', { permits: { 'march-on': always } }),
  law('vatinian-law', { permits: { 'govern-by-legate': ({ senator }) => senator?.seat !== null } }),
  law('plautian-papirian-law', { modifies: { 'land-strength': (_, { war }) => war === 'social' && { times: 1 / 2 } } }),

  {
    id: 'proscription',
    level: (board) => (board.proscriber === null ? 0 : 1),
    forbids: { 'attract-knight': ({ board, senator }) => senator?.seat === board.proscriber },
    modifies: { 'knight-roll': () => ({ add: PROSCRIPTION_BONUS }) },
  },
  {
    id: 'cleopatra-vii',
    level: (board) => (board.leaders.some(({ place }) => place === 'ally') ? 1 : 0),
    modifies: {
      military: ({ board, senator }) =>
        board.leaders.some(({ ally }) => ally === senator?.id) && { add: LEADERS['cleopatra-vii'].asAlly?.military },
    },
  },
  pontifexHooks,
  provincialWarHooks,
  rebelGovernorHooks,
  disbandmentHooks,
  advocateHooks,
  passingLawHooks,
  neutralHooks,
  dealBindings,
  dealDeliveries,
];
