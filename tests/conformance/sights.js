const events = (...types) => types.map((type) => `event ${type}`);

/** What each family of rules adds to the basic game: the decisions that a soak must answer, and the events it must see. */
export const SIGHTS = {
  basic: [],
  advanced: [
    ...['propose pontifex', 'propose depose', 'name-priest', 'pontifex-veto', 'build-militia', 'pursue'],
    ...['declare-rising', 'march-on-rome', 'reinforce-rebel', 'give-up-units'],
    ...['disband', 'recall-disbanded', 'propose draft', 'name-advocate', 'name-sponsors'],
    ...events('deposed', 'defaulted', 'province-fell', 'province-regained', 'pleaded', 'law-rejected'),
    ...events('expedition stays', 'expedition sails', 'expedition lands', 'expedition turned-back'),
  ],
  neutrals: [
    ...['lay-card', 'set-term', 'gouge', 'join-coalition', 'form-coalition', 'pick-spoil', 'obstruct'],
    ...['demand-assassination', 'assign-commands', 'divide-spare', 'place-veterans', 'buy-statesman'],
    ...['propose raise', 'propose troops'],
    ...events('coalition-refused', 'pick-cancelled', 'land-bill-failed', 'assassination-check'),
  ],
};
