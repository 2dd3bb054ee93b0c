import { expect, test } from 'vitest';
import { caesar, createBot, IllegalAction, republic, startMatch, trusted } from '../../src/index.ts';
import { times } from '../../src/kernel/lists.ts';
import { takenBy } from '../../src/kernel/play-on.ts';

const start = () => startMatch(republic, { seats: 3, seed: 1 });
const steadyBots = () => times(3, (seed) => createBot(republic, 'steady', { seed }));

test('it stops as soon as the condition holds, and does nothing if it holds already', () => {
  const match = start();
  const until = ({ board }) => board.phase === 'senate';
  const told = [];
  const actions = match.playOn(steadyBots(), { until, watch: (_, __, events) => told.push(events) });
  expect(told).toHaveLength(actions);
  expect(told.at(-1)).toContainEqual({ type: 'phase-began', turn: 1, phase: 'senate' });
  expect(match.playOn(steadyBots(), { until })).toBe(0);
});

test('a trusted bot is shown the optional decisions that it names, and any other bot all of them', () => {
  const shown = [new Set(), new Set()];
  const [first, second, third] = steadyBots();
  const noting = (bot, types) => (view, decisions) => {
    for (const { type, required, invited } of decisions) if (!required && !invited) types.add(type);
    return bot.choose(view, decisions);
  };
  const bots = [
    { choose: trusted(['raise-hand'], noting(first, shown[0])) },
    { ...second, choose: noting(second, shown[1]) },
    third,
  ];
  start().playOn(bots, { until: ({ board }) => board.turn === 2 });
  expect([...shown[0]]).toEqual(['raise-hand']);
  expect([...shown[1]]).toEqual(expect.arrayContaining(['raise-hand', 'set-stops', 'open-deal', 'assassinate']));
});

test('a trusted bot reads the same decisions as any other, and is told if it keeps one', () => {
  const match = start();
  let kept;
  const comparing = (bot, seat) => ({
    choose: trusted(['assassinate', 'veto', 'give'], (view, decisions) => {
      const whole = match.decisions(seat).filter(({ type }) => decisions.some((one) => one.type === type));
      expect(JSON.stringify(decisions)).toBe(JSON.stringify(whole));
      [kept] = decisions;
      return bot.choose(view, decisions);
    }),
  });
  match.playOn(steadyBots().map(comparing), { until: ({ board }) => board.turn === 2 });
  for (const part of ['id', 'fields', 'fallback']) expect(() => kept[part]).toThrow('has kept a decision');
});

test('a bot that is not trusted has a view of its own, and is held to the rules', () => {
  const match = start();
  const before = match.save();
  const cheat = {
    choose(view) {
      view.board.treasury = 0;
      return { type: 'name-statesman' };
    },
  };
  expect(() => match.playOn(steadyBots().with(0, cheat))).toThrow(IllegalAction);
  expect(match.save()).toEqual(before);
});

test('a bot that throws inside the run loop leaves a whole match, which plays on as if it had been stopped there', () => {
  for (const last of [0, 1, 40, 200]) {
    const [broken, stopped] = [start(), start()];
    let actions = 0;
    const failing = steadyBots().map((bot) => ({
      ...bot,
      choose: trusted(takenBy(bot), (view, decisions) => {
        if (actions === last) throw new Error('Out of ideas');
        return bot.choose(view, decisions);
      }),
    }));
    expect(() => broken.playOn(failing, { watch: () => actions++ })).toThrow('Out of ideas');
    stopped.playOn(steadyBots(), { until: (_, taken) => taken === last });
    expect(broken.save()).toEqual(stopped.save());
    for (const match of [broken, stopped]) match.playOn(steadyBots(), { until: (_, taken) => taken === 50 });
    expect(broken.save()).toEqual(stopped.save());
  }
});

test('the last action is watched too, and a finished match asks nobody', () => {
  const match = start();
  let ending;
  const actions = match.playOn(steadyBots(), { watch: (_, __, events) => (ending = events) });
  expect(actions).toBeGreaterThan(0);
  expect(ending.at(-1)).toMatchObject({ type: 'ended' });
  expect(match.playOn(steadyBots(), { until: () => expect.unreachable() })).toBe(0);
});

test('every seat needs a bot', () => {
  const match = startMatch(caesar, { seats: 3 });
  expect(() => match.playOn([createBot(caesar, 'steady')])).toThrow('Give a bot for each of the 3 seats, not 1.');
});
