// Head starts for the advanced rules, most of which wait on provinces, veterans or cards that a short game never sees.

import { atLeisure, noForce, pick, raise, rich, send, startRevolt, startWar, take } from './staging.js';

/** The most armies and fleets that each can have while undeveloped. */
const ROOM = {
  sicilia: [10, 5],
  'gallia-cisalpina': [5, 0],
  macedonia: [10, 10],
  syria: [10, 10],
  'creta-et-cyrenaica': [5, 5],
  illyricum: [5, 0],
};
const LAWS = [
  ...['calpurnian-law', 'military-reforms', 'tradition-erodes', 'servilian-law', 'acilian-law'],
  ...['plautian-papirian-law', 'gabinian-law', 'vatinian-law', 'manilian-law', 'julian-law'],
];

/** Gives a province, which is created if need be, some forces and that governor or none. */
function settle(board, dice, id, governor) {
  if (!board.provinces.some((one) => one.id === id)) {
    const untouched = { developed: false, byLegate: false, conquered: null, expedition: null, trouble: null };
    board.provinces.push({ id, garrison: noForce(), ...untouched });
  }
  const province = board.provinces.find((one) => one.id === id);
  for (const former of board.senators) if (former.id === province.governor) former.place = 'rome';
  const [armies, fleets] = ROOM[id].map((most) => dice.roll(most + 1) - 1);
  Object.assign(province, { governor: governor?.id ?? null, term: governor ? 3 : 0, militia: { armies, fleets } });
  if (governor) {
    governor.place = 'province';
    raise(board, province.garrison, pick(dice, [0, 1, 3, 6]), 0);
  }
  return province;
}

/** Up to three senators of one faction get provinces, which are returned. */
function postFaction(board, dice) {
  const { seat } = pick(dice, atLeisure(board));
  const men = atLeisure(board).filter((one) => one.seat === seat);
  const ids = ['sicilia', 'macedonia', 'syria', 'creta-et-cyrenaica'];
  return men.slice(0, 3).map((man) => settle(board, dice, ids.splice(dice.roll(ids.length) - 1, 1)[0], man));
}

/** Rich, with armed governors who could revolt together. */
function restive(state, dice) {
  postFaction(state.board, dice);
  postFaction(state.board, dice);
  rich(state, dice);
}

/** Governors in revolt, who may be penniless. The Primary Rebel is at home, at sea, or held to a Stalemate in Italy. */
function risen(state, dice) {
  const { board } = state;
  const provinces = postFaction(board, dice);
  rich(state, dice);
  const rebels = provinces.map(({ governor }) => board.senators.find(({ id }) => id === governor));
  const poor = dice.roll(2) === 1;
  for (const rebel of rebels) Object.assign(rebel, { rebel: true, knights: 0 }, poor && { talents: 0 });
  if (poor) state.factions[rebels[0].seat].treasury = 0;
  startRevolt(board, rebels[0], noForce());

  const [home] = provinces;
  home.expedition = pick(dice, [null, home.id === 'sicilia' ? null : 'at-sea', 'landed']);
  if (home.expedition) {
    Object.assign(board.revolt, { army: home.garrison, militia: home.militia, stalled: home.expedition === 'landed' });
    Object.assign(home, { garrison: noForce(), militia: { armies: 0, fleets: 0 } });
    rebels[0].place = 'army';
  }
  if (board.revolt.stalled && dice.roll(2) === 1) {
    // Play begins where he can be reinforced, since the next battle would mostly end it.
    state.steps[0].stage = 'revolution';
    board.turn = 1;
  }
  for (const { id, expedition } of provinces) if (expedition !== 'landed') startWar(board, id, 'rebel-held');
}

/** Rich, with provinces under attack by land and by sea, and one that has fallen. */
function invaded(state, dice) {
  const { board } = state;
  for (const id of ['gallia-cisalpina', 'creta-et-cyrenaica']) settle(board, dice, id, pick(dice, atLeisure(board)));
  if (take(state, 'cilician-pirates-2')) startWar(board, 'cilician-pirates-2');
  if (dice.roll(2) === 1 && take(state, 'gallic-1')) startWar(board, 'gallic-1');
  if (dice.roll(2) === 1 && take(state, 'macedonian-2')) {
    startWar(board, 'macedonian-2');
    board.allies.push({ province: settle(board, dice, 'illyricum').id, war: 'macedonian-2' });
  }
  rich(state, dice);
}

/** Rich, with a general who leads his own veterans, and senators who have disbanded the last legions of the pool. */
function laurelled(state, dice) {
  const { board } = state;
  for (let count = 0; count < 4 && board.pool.legions > 0; count++) {
    const patron = pick(dice, board.senators);
    board.pool.legions--;
    patron.disbanded++;
    patron.oratory++;
    patron.influence++;
  }
  if (take(state, 'gallic-1')) {
    const general = pick(dice, atLeisure(board));
    const force = raise(board, noForce(), 12, 0);
    const veterans = [21, 22, 23].slice(0, force.legions);
    board.allegiances.push(...veterans.map((legion) => ({ legion, senator: general.id })));
    startWar(board, 'gallic-1');
    send(board, general, 'gallic-1', { ...force, legions: force.legions - veterans.length, veterans });
  }
  rich(state, dice);
}

/** Rich, with every law in somebody's hand, and maybe the wars that some of them wait for. */
function lawgiving(state, dice) {
  rich(state, dice);
  for (const law of LAWS) if (take(state, law)) pick(dice, state.factions).hand.push(law);
  for (const war of ['social', 'cilician-pirates-1'])
    if (dice.roll(2) === 1 && take(state, war)) startWar(state.board, war);
}

/** Rich, with priests, and a Pontifex whose faction may be unable to pay for omens. */
function ominous(state, dice) {
  const { board } = state;
  rich(state, dice);
  const pontifex = Object.assign(pick(dice, atLeisure(board)), { office: 'pontifex' });
  for (let count = 0; count < 2; count++) pick(dice, board.senators).priest = true;
  if (dice.roll(3) === 1) return;
  state.factions[pontifex.seat].treasury = 0;
  for (const senator of board.senators) if (senator.seat === pontifex.seat) senator.talents = 0;
}

/** Each with the rule that it needs. */
export const ADVANCED_STARTS = {
  restive: { edit: restive, rule: 'rebel-governors' },
  risen: { edit: risen, rule: 'rebel-governors' },
  invaded: { edit: invaded, rule: 'provincial-wars' },
  laurelled: { edit: laurelled, rule: 'disbandment' },
  lawgiving: { edit: lawgiving, rule: 'passing-laws' },
  ominous: { edit: ominous, rule: 'pontifex' },
};
