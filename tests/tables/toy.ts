import { z } from 'zod';

const open = (type, id, required) => ({ id, type, required, fields: [], fallback: { type } });

/**
 * Seats take turns to `step`, which everyone sees, or to `roll`, `peek` or `mutter` instead. Anybody may `scheme` in
 * secret, or `ask` the next seat in secret for a `reply`. Each turn has a checkpoint.
 */
export function toyGame(changes = {}) {
  const endTurn = (state, play) => {
    state.turn++;
    play.checkpoint?.(state.board);
    state.board.marks++;
  };
  const moves = {
    step(state, seat, play) {
      play.events.push({ type: 'stepped', seat, board: state.board });
      endTurn(state, play);
    },
    roll: (_, __, play) => play.events.push({ type: 'rolled', face: play.dice.roll(6) }),
    peek: (_, seat, play) => play.events.push({ type: 'peeked', audience: [seat] }),
    mutter: (state, _, play) => endTurn(state, play),
    scheme: (state, seat) => state.schemes[seat]++,
    ask: (state, seat) => state.asked.push((seat + 1) % state.seats),
    reply: (state, seat) => state.asked.splice(state.asked.indexOf(seat), 1),
    crash() {
      throw new Error('The rules are broken.');
    },
  };
  return {
    id: 'toy',
    title: 'Toy',
    format: 1,
    seats: { min: 2, max: 6 },
    optionsSchema: z.object({}),
    stateSchema: z.any(),
    bots: { steady: () => ({ choose: (_, decisions) => decisions.find(({ required }) => required).fallback }) },
    pauseAfter: (events) => (events.some(({ audience }) => !audience) ? 2 : 0),
    reveals: (_, { type }) => type === 'peek',
    setup: (seats) => ({ seats, turn: 0, board: { marks: 0 }, schemes: Array(seats).fill(0), asked: [] }),
    seatsIn: ({ seats }) => seats,
    decisions({ turn, seats, asked }, seat) {
      const inTurn = turn % seats === seat ? ['step', 'roll', 'peek', 'mutter', 'crash'] : [];
      return [
        ...inTurn.map((type) => open(type, `${type}-${turn}`, type === 'step')),
        ...(asked.includes(seat) ? [open('reply', 'reply', true)] : []),
        ...['scheme', 'ask'].map((type) => open(type, type, false)),
      ];
    },
    apply: (state, seat, { type }, play) => moves[type](state, seat, play),
    view: ({ turn, schemes }, seat) => ({ turn, schemes: schemes[seat] ?? null }),
    outcome: () => null,
    ...changes,
  };
}
