import { sumOf } from '../../../../src/kernel/lists.ts';
import { position } from '../../position.ts';

/** A Revenue Phase, from its opening or from the given `stage`. Cornelius is HRAO. */
export const revenue = (given = {}) => position({ phase: 'revenue', ...given });

export const governed = (id, changes = {}) => ({ id, governor: 'fabius', ...changes });

export const CAPTIVE = { place: 'captivity', captor: 'gallic-1' };

export const takeIncome = (table, answer) => table.answer('take-income', { spoils: [], surcharge: {}, ...answer });

/** What was paid for that cause, in all. */
export const paidFor = (table, cause) =>
  sumOf(table.told('paid'), (payment) => (payment.cause === cause ? payment.talents : 0));

export const rollsMade = (table) => table.told('rolled').map(({ cause }) => cause);

export const talentsOf = (table, ...ids) => ids.map((id) => table.senator(id).talents);
