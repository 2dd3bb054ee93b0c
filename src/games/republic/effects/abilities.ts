import { isAmong } from '../../../kernel/lists.ts';
import type { Ability } from '../data/abilities/printed.ts';
import type { BattleResult } from '../data/battles.ts';
import { isSetback } from '../data/battles.ts';
import { WAR_IDS } from '../data/cards/ids.ts';
import { WARS } from '../data/cards/wars.ts';
import type { Board } from '../model/board.ts';
import type { Senator } from '../model/senator.ts';
import type { AbilityEffect, Asking, Power, Role } from './queries.ts';

const doubled = () => ({ times: 2 });
const addsAmount = ({ amount }: Asking<Senator>) => ({ add: amount });
const adds = (add: number) => () => ({ add });
const always = () => true;
const eachTurn = (power: Power): AbilityEffect => ({ grants: { power, once: 'turn' } });

/** Already counted in the ratings on his card. */
const RATING: AbilityEffect = {};

export function isRating(id: Ability['id']): boolean {
  return ABILITY_EFFECTS[id] === RATING;
}

/** Has no hook of its own: the three abilities that void numbers look for it. */
export const WIDENS_AVOIDING = 'avoids-as-master-of-horse';

function hasStatesman(board: Board, seat: number | null, statesman: string | null): boolean {
  return seat !== null && board.senators.some((other) => other.seat === seat && other.statesman === statesman);
}

function avoids(isNamed: (of: string, target: string | null) => boolean): AbilityEffect {
  const worksAs = (role: Role, { abilities }: Senator) =>
    role !== 'master-of-horse' || abilities.some(({ id }) => id === WIDENS_AVOIDING);
  return {
    forbids: { 'suffer-numbers': ({ senator, target }, { role, of }) => isNamed(of, target) && worksAs(role, senator) },
  };
}

const pullsOut = ({ senator }: Asking<Senator>, { role, result }: { role: Role; result: BattleResult }) =>
  role === 'commander' && !senator.rebel && isSetback(result);

/** What every ability does in play. The rules never name one: they ask the queries that these answer. */
export const ABILITY_EFFECTS: Readonly<Record<Ability['id'], AbilityEffect>> = {
  'doubles-popularity-gains': { modifies: { 'popularity-gain': doubled } },
  'doubles-popularity-losses': { modifies: { 'popularity-loss': doubled } },
  'extra-influence': RATING,
  'extra-loyalty': RATING,
  'extra-military': RATING,
  'extra-oratory': RATING,
  'extra-popularity': RATING,

  'doubles-income': {
    modifies: { 'base-income': doubled, tithe: doubled, 'knight-income': doubled, 'concession-income': doubled },
  },
  'leader-income': { modifies: { 'base-income': ({ senator, amount }) => senator.leader && { add: amount } } },
  'good-governor': { modifies: { 'development-roll': addsAmount } },
  'claim-concession': { grants: { power: 'claim-concession', once: 'game' } },
  'very-corrupt-governor': { modifies: { spoils: ({ base }) => base > 0 && doubled() } },

  eunuch: { forbids: { 'be-persuaded-with': (_, { card }) => card === 'seduction' } },
  honorable: { forbids: { 'be-persuaded-with': (_, { card }) => card === 'blackmail' } },
  rival: {
    modifies: { loyalty: ({ board, senator, target }) => hasStatesman(board, senator.seat, target) && { set: 0 } },
  },
  patrician: { modifies: { 'knight-roll': adds(-5) } },
  reactionary: { modifies: { 'knight-roll': adds(-10) } },
  persuasive: { modifies: { persuasion: addsAmount } },
  'knight-bonus': { modifies: { 'knight-roll': addsAmount } },
  pure: {
    forbids: {
      gouge: always,
      'pressure-knights': always,
      'persuade-with': always,
      'take-spoils': always,
      'hold-concession': always,
    },
  },
  demagogue: { grants: { power: 'conspiracy', once: 'game' } },

  assassinator: { modifies: { 'assassin-roll': adds(1) } },
  'beady-eyed': { modifies: { 'appeal-roll': adds(-3) } },
  'cross-eyed': { modifies: { 'appeal-roll': adds(-6) } },
  lucky: { modifies: { 'target-roll': adds(-1) } },
  'mob-orator': { modifies: { 'appeal-dice': () => ({ set: 3 }) } },
  'free-graft': eachTurn('graft'),
  'free-land-bill': eachTurn('land-bill'),
  'free-land-bill-veto': eachTurn('land-bill-veto'),
  'free-mob-violence': eachTurn('mob-incited-to-violence'),
  'free-tribune-murder': eachTurn('murder-of-a-tribune'),
  'free-tribune': eachTurn('tribune'),

  [WIDENS_AVOIDING]: {},
  admiral: { modifies: { military: ({ amount }, { kind }) => kind === 'sea' && { add: amount } } },
  'avoid-series': avoids((of, series) => isAmong(WAR_IDS, of) && WARS[of].series === series),
  'avoid-leader': avoids((of, leader) => of === leader),
  'avoid-war': avoids((of, war) => of === war),
  'two-veterans': {
    modifies: { veterans: (_, { kind, result }) => kind === 'land' && result === 'victory' && { set: 2 } },
  },
  'good-lieutenant': {
    modifies: { military: ({ amount }, { role }) => role === 'master-of-horse' && { add: amount } },
  },
  'halves-losses': { modifies: { losses: () => ({ times: 1 / 2 }) } },
  'leads-charges': { modifies: { 'extra-chits': (_, { drawn }) => ({ add: drawn }) } },
  plucky: { modifies: { military: ({ amount }, { role }) => role === 'governor' && { add: amount } } },
  'poor-diplomat': { modifies: { desertion: ({ base }) => ({ set: Math.max(base, 1) }) } },
  'totally-uninspiring': { modifies: { veterans: () => ({ times: 0 }) } },
  withdraws: {
    modifies: {
      losses: (asking, about) => pullsOut(asking, about) && { times: 0 },
      'battle-unrest': (asking, about) => pullsOut(asking, about) && { times: 0 },
      veterans: (asking, about) => pullsOut(asking, about) && { times: 0 },
    },
    forbids: { 'prosecute-war': pullsOut },
  },
  uninspiring: { modifies: { 'allegiance-roll': () => ({ set: 4 }) } },

  'free-influence-peddling': {
    triggers: {
      'revolution-opens': ({ senator }) => ({
        type: 'peddle',
        stage: 'pick',
        senator: senator.id,
        ability: 'free-influence-peddling',
      }),
    },
  },
  'transfer-card': {
    triggers: {
      'revolution-opens': ({ senator }) => ({
        type: 'transfer',
        stage: 'pick',
        senator: senator.id,
        ability: 'transfer-card',
      }),
    },
  },

  // Printed statesmen only.
  brother: {
    modifies: {
      loyalty: ({ board, target }, { persuader }) => hasStatesman(board, persuader.seat, target) && { set: 0 },
    },
  },
  'doubles-rents': { modifies: { 'base-income': doubled, 'concession-income': doubled } },
  'draws-back': {
    modifies: { losses: (asking, about) => pullsOut(asking, about) && { times: 0 } },
    forbids: { 'prosecute-war': pullsOut, 'keep-command': pullsOut },
  },
  'land-reformer': {
    grants: {
      power: 'claim-concession',
      only: (board, concession) => board.concessions.some(({ id }) => id === concession),
    },
  },
  lawgiver: { modifies: { votes: ({ amount }, { business }) => business.kind === 'law' && { add: amount } } },
  'knights-on-laws': {
    modifies: { votes: ({ senator }, { business }) => business.kind === 'law' && { add: senator.knights } },
  },
  pleader: { modifies: { 'trial-roll': addsAmount } },
  mercurial: {
    permits: { 'roll-military': always },
    modifies: { military: ({ amount }, { die }) => die !== null && { set: Math.max(0, die + amount) } },
  },
};
