import { position } from '../../position.ts';

/** The totals that bring each event, in the Early Republic unless it cannot come then. */
const EVENT_ROLLS = {
  'mob-violence': 3,
  'natural-disaster': 4,
  'evil-omens': 6,
  refuge: 7,
  epidemic: 8,
  'storm-at-sea': 11,
  'manpower-shortage': 12,
  'new-alliance': 14,
  'rhodian-alliance': 15,
  'enemy-leader-dies': 17,
};

export const SEVEN = [3, 4];
export const NOT_SEVEN = [1, 1];

/** That many faces that add up to the total. */
export const faces = (count, total) => Array.from({ length: count }, (_, die) => Math.floor((total + die) / count));

export const initiativeStep = (stage = 'draw', seat = 0) => ({ type: 'initiative', stage, seat });

/** One initiative of the first faction's, from that stage on. */
export const initiative = (stage, given = {}) => position({ phase: 'forum', steps: [initiativeStep(stage)], ...given });

/** An initiative that has just drawn the card. `dice` are those that the card calls for. */
export const draw = (card, { dice = [], ...given } = {}) =>
  initiative('draw', { drawPile: [card], dice: [...NOT_SEVEN, ...dice], ...given });

/** The cards are drawn in turn, and nothing else is done. */
export const drawAll = (cards, given = {}) =>
  position({
    phase: 'forum',
    steps: cards.map(() => initiativeStep()),
    drawPile: cards,
    dice: cards.flatMap(() => NOT_SEVEN),
    ...given,
  }).skipTo();

/** An initiative that has just rolled the event, named by its id or its total. `dice` are the event's own. */
export const rollEvent = (event, { dice = [], ...given } = {}) =>
  initiative('draw', { dice: [...SEVEN, ...faces(3, EVENT_ROLLS[event] ?? event), ...dice], ...given });

/** A whole Forum Phase in which no event is rolled. */
export const quietForum = (given = {}) => position({ phase: 'forum', dice: Array(12).fill(1), ...given });

/** The end of a Forum Phase, after its sixth initiative. */
export const putInOrder = (given = {}) => position({ phase: 'forum', stage: 'order', ...given });

/** The moment when a Senate closes. */
export const closeSenate = (given = {}) => position({ phase: 'senate', stage: 'close', ...given });

export const ids = (cards) => cards.map(({ id }) => id);
export const optionsOf = ({ fields }, name) => fields.find((field) => field.name === name).options;
export const valuesOf = (decision, name) => optionsOf(decision, name).map(({ value }) => value);
export const branchOf = (decision, name, chosen) => optionsOf(decision, name).find(({ value }) => value === chosen);
export const dead = (table) => table.told('died').map(({ senator }) => senator);
export const statuses = ({ board }) => Object.fromEntries(board.wars.map(({ id, status }) => [id, status]));
export const leaderPlaces = ({ board }) => Object.fromEntries(board.leaders.map(({ id, place }) => [id, place]));
export const destroyed = ({ board }) => ids(board.concessions.filter((concession) => concession.destroyed));
