import { position } from '../../position.ts';

// Unless a test says otherwise, the factions have 7, 8 and 8 votes.

function withOffices(offices, senators = {}) {
  const held = Object.entries(offices).map(([id, office]) => [id, { office, ...senators[id] }]);
  return { ...senators, ...Object.fromEntries(held) };
}

function sitting(stage, done, offices) {
  return ({ senators, session, ...given } = {}) =>
    position({
      phase: 'senate',
      stage,
      session: { done: [...done], ...session },
      senators: withOffices(offices, senators),
      ...given,
    });
}

const CONSULS = { cornelius: 'rome-consul', julius: 'field-consul' };

// The Senate at each item of its agenda, with Cornelius as Rome Consul and Julius as Field Consul.
export const opening = sitting('open', [], CONSULS);
export const afterConsuls = sitting('dictator', ['consuls'], CONSULS);
export const governorships = sitting('governors', ['consuls', 'censor'], CONSULS);
export const otherBusiness = sitting('other', ['consuls', 'censor'], CONSULS);
/** Fulvius is Censor. */
export const prosecutions = sitting('prosecutions', ['consuls', 'censor'], { ...CONSULS, fulvius: 'censor' });

/** Changes that take these senators out of Rome. */
export const captives = (...ids) =>
  Object.fromEntries(ids.map((id) => [id, { place: 'captivity', captor: 'barbarian-raids' }]));

export const levy = (legions = 1, fleets = 0) => ({ business: 'raise', legions, fleets });
export const posting = (province, nominee, more = false) => ({ business: 'governors', province, nominee, more });
export const grant = (concession, nominee, more = false) => ({ business: 'concessions', concession, nominee, more });
export const units = (force) => ({ legions: 0, veterans: [], fleets: 0, ...force });
export const troops = (move, item) => ({ business: 'troops', move, more: false, ...item });
export const dispatch = (commander, target, force) => troops('dispatch', { commander, target, ...units(force) });
export const split = (yes, no = [], bought = {}) => ({ stance: 'split', yes, no, bought });
export const charge = (accused, ground = 'office', prosecutor = 'furius') => ({
  business: 'prosecution',
  accused,
  charge: ground,
  prosecutor,
});
export const landBill = (bill, sponsor = 'fabius', cosponsor = 'valerius') => ({
  business: 'land-bill',
  bill,
  sponsor,
  cosponsor,
});

export const CARD = { with: 'tribune', suspend: false };

function whileAsked(table, type, answer) {
  while (table.asked.some((one) => one.type === type)) table.answer(type, answer);
  return table;
}

/** Lets every window that is held open shut. */
export const passAll = (table) => whileAsked(table, 'pass');

/** Tables it, with whatever consent it needs. */
export const move = (table, proposal) =>
  passAll(whileAsked(table.answer('propose', proposal), 'consent', { agree: true }));

export const call = (table, ...order) =>
  passAll(table).answer('call-factions', { order: order.length > 0 ? order : [0, 1, 2] });

/** The factions that are called declare in turn: a stance, or a whole answer. Nobody appeals who need not. */
export function declare(table, ...declarations) {
  for (const declared of declarations) {
    whileAsked(passAll(table), 'appeal', { dice: 0 });
    table.answer('vote', typeof declared === 'string' ? { stance: declared } : declared);
  }
  return table;
}

/** Calls the factions in seat order, and has each declare as given. */
export const voteThrough = (table, ...declarations) =>
  declare(call(table, ...declarations.map((_, seat) => seat)), ...declarations);

export const carry = (table, proposal) => voteThrough(move(table, proposal), 'yes', 'yes', 'yes');

/** It fails, but not unanimously. */
export const defeat = (table, proposal) => voteThrough(move(table, proposal), 'no', 'abstain', 'abstain');

/** An attempt with these dice, and with no Secret Bodyguard played. */
export function attempt(table, assassin, target, ...dice) {
  table.roll(dice).act(table.senator(assassin).seat, 'assassinate', { assassin, target, cards: 0 });
  return whileAsked(table, 'play-bodyguards', { cards: 0 });
}

/** Under the two-dice rule, the target dies and the assassin goes free. */
export const murder = (table, assassin, target) => attempt(table, assassin, target, 6, 6);

/** What a field of the seat's decision can be, after these choices in the fields that lead to it. */
export function choices(table, seat, type, name, chosen = {}) {
  const search = (fields) =>
    fields.flatMap((field) => {
      if (field.name === name) return field.items ?? field.options?.map(({ value }) => value) ?? [field.min, field.max];
      return search(field.options?.find(({ value }) => value === chosen[field.name])?.fields ?? []);
    });
  return search(table.decision(seat, type)?.fields ?? []);
}

/** The same for the proposal that is being asked for. */
export const offered = (table, name = 'business', chosen = {}) =>
  choices(table, table.asked[0].seat, 'propose', name, chosen);

export const nominees = (table, business, chosen) => offered(table, 'nominee', { business, ...chosen });
export const agenda = (table) => table.board.senate.agenda;
export const figures = (table, figure, ...ids) => ids.map((id) => table.senator(id)[figure]);
export const asks = (seat, type) => [{ seat, type }];
