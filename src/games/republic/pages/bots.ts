// What pages borrow from the bots.

export { situationOf } from '../bots/policy.ts';
export { chooseAbilities } from '../bots/steady/statesman.ts';
