// What the head starts are made of. They take nothing from the source, so that the soak can use them on the build.

const INTRIGUE = [
  ...['tribune', 'tribune', 'tribune', 'tribune', 'assassin', 'assassin', 'secret-bodyguard', 'secret-bodyguard'],
  ...['open-bodyguard', 'influence-peddling', 'seduction', 'blackmail', 'murder-of-a-tribune', 'graft'],
  ...['mob-incited-to-violence', 'proscription'],
];

export const pick = (dice, items) => items[dice.roll(items.length) - 1];
export const noForce = () => ({ legions: 0, veterans: [], fleets: 0 });
export const atLeisure = ({ senators }) =>
  senators.filter((one) => one.seat !== null && one.place === 'rome' && !one.office);

/** Takes a card from the box or the draw pile, and says whether it was there. */
export function take(state, card) {
  const boxed = state.unused.indexOf(card);
  if (boxed >= 0) return state.unused.splice(boxed, 1).length > 0;
  const piled = state.drawPile.findIndex((one) => one.card === card);
  return piled >= 0 && state.drawPile.splice(piled, 1).length > 0;
}

export function raise({ pool }, into, legions, fleets) {
  const raised = { legions: Math.min(legions, pool.legions), fleets: Math.min(fleets, pool.fleets) };
  for (const kind of ['legions', 'fleets']) {
    pool[kind] -= raised[kind];
    into[kind] += raised[kind];
  }
  return into;
}

export function startWar({ wars }, id, status = 'active') {
  const calm = { unprosecuted: false, navalVictory: false, foughtOnLand: false, foughtAtSea: false };
  const revolt = id === 'civil-war' || status === 'rebel-held';
  wars.push({
    id,
    status,
    revolt,
    leaderless: noForce(),
    spent: [],
    ...calm,
    abandoned: false,
    held: false,
    checked: false,
  });
}

export function startRevolt(board, rebel, army) {
  Object.assign(rebel, { rebel: true, knights: 0 });
  const militia = { armies: 0, fleets: 0 };
  board.revolt = { primary: rebel.id, lieutenant: null, army, militia, stalled: false, released: noForce() };
  startWar(board, 'civil-war');
}

export function rich(state, dice) {
  const { board, factions } = state;
  board.treasury = 1500;
  raise(board, board.reserve, 14, 15);
  for (const faction of factions) faction.treasury = dice.roll(40);
  for (const senator of board.senators) {
    Object.assign(senator, { talents: dice.roll(30), popularity: 3 + dice.roll(6), knights: dice.roll(4) - 1 });
  }
  for (const card of INTRIGUE) if (take(state, card)) pick(dice, factions).hand.push(card);
}

export function send(board, senator, target, force) {
  Object.assign(senator, { office: 'proconsul', place: 'army' });
  const sent = ++board.dispatches;
  board.commands.push({
    commander: senator.id,
    masterOfHorse: null,
    target,
    force,
    sent,
    recalled: false,
    homebound: false,
  });
}
