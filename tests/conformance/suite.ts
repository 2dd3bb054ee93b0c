import { describe, expect, test } from 'vitest';
import { botNames, createBot } from '../../src/kernel/bots.ts';
import { oneOf, recordedDice, scriptedDice, seededDice } from '../../src/kernel/dice.ts';
import { IllegalAction } from '../../src/kernel/errors.ts';
import { eventsFor } from '../../src/kernel/game.ts';
import { range } from '../../src/kernel/lists.ts';
import { resumeMatch } from '../../src/kernel/match.ts';
import { sampleAction } from '../../src/kernel/sample.ts';

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const viewersOf = (match) => [null, ...range(match.seats)];
const shownTo = (match, seat) => JSON.stringify([match.view(seat), seat === null ? [] : match.decisions(seat)]);

function vandalise(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  for (const key of Object.keys(value)) {
    vandalise(value[key]);
    value[key] = 'vandalised';
  }
}

/**
 * What every game must do. A profile gives:
 * - `games`: how many seeded games each test plays, and `mostActions`, past which one counts as endless;
 * - `start(seed, dice)`: a match to play;
 * - `checkInvariants(state)` and `checkEvents(events, viewer, state)`, which throw;
 * - `redeal(state, viewer, dice)`, which changes in place everything that the viewer may not know.
 */
export function conformanceSuite(game, profile) {
  /** Plays to the end, mixing the game's bots with random answers to optional decisions. Yields before each action. */
  function* moves(seed) {
    const rolls = recordedDice(seededDice(seed));
    const match = profile.start(seed, rolls);
    const dice = seededDice(`choices ${seed}`);
    const bots = range(match.seats).map(() => createBot(game, oneOf(dice, botNames(game)), { dice }));
    rolls.take();
    for (let count = 0; !match.outcome; count++) {
      expect(count, `seed ${seed} never ends`).toBeLessThan(profile.mostActions);
      const open = range(match.seats).flatMap((seat) => match.decisions(seat).map((decision) => ({ seat, decision })));
      const required = open.filter(({ decision }) => decision.required);
      expect(required.length, `seed ${seed} has a dead end`).toBeGreaterThan(0);
      const freely = dice.roll(8) === 1;
      const { seat, decision } = oneOf(dice, freely ? open : required);
      const view = match.view(seat);
      const action = freely ? sampleAction(game, view, decision, dice) : bots[seat].choose(view, match.decisions(seat));
      yield { match, seat, action, decision, dice, rolls };
    }
  }

  function inEveryGame(step) {
    for (const seed of range(profile.games)) {
      for (const move of moves(seed)) step(move);
    }
  }

  describe(`${game.title} conforms`, () => {
    test('random play keeps the invariants, meets no dead end, and ends with nothing asked', () => {
      inEveryGame(({ match, seat, action }) => {
        match.act(seat, action);
        profile.checkInvariants(match.save().state);
        if (!match.outcome) return;
        const { winners } = match.outcome;
        expect(winners).toEqual(range(match.seats).filter((one) => winners.includes(one)));
        expect(range(match.seats).flatMap((one) => match.decisions(one))).toEqual([]);
        expect(() => match.act(seat, action)).toThrow(IllegalAction);
      });
    });

    test('a twin saved and resumed after every action plays the same game', () => {
      let twinSave = null;
      inEveryGame(({ match, seat, action, rolls }) => {
        twinSave ??= JSON.stringify(match.save());
        const events = match.act(seat, action);
        const dice = scriptedDice(rolls.take());
        const twin = resumeMatch(game, JSON.parse(twinSave), { dice });
        expect(JSON.stringify(twin.act(seat, throughJson(action)))).toBe(JSON.stringify(events));
        expect(dice.unused).toBe(0);
        expect(twin.save()).toEqual(match.save());
        twinSave = match.outcome ? null : JSON.stringify(twin.save());
      });
    });

    test('what a seat is shown does not change when the secrets of others do', () => {
      let redealt = 0;
      inEveryGame(({ match, seat, action, dice }) => {
        const viewer = oneOf(dice, viewersOf(match));
        const save = match.save();
        profile.redeal(save.state, viewer, dice);
        if (JSON.stringify(save) !== JSON.stringify(match.save())) redealt++;
        expect(shownTo(resumeMatch(game, save), viewer)).toBe(shownTo(match, viewer));
        profile.checkEvents(eventsFor(viewer, match.act(seat, action)), viewer, match.save().state);
      });
      expect(redealt).toBeGreaterThan(profile.games);
    });

    test('a seat has one decision of a type, each with a legal fallback', () => {
      inEveryGame(({ match, seat, action, decision }) => {
        const types = match.decisions(seat).map(({ type }) => type);
        expect(new Set(types).size).toBe(types.length);
        expect(() => resumeMatch(game, match.save(), { seed: 1 }).act(seat, decision.fallback)).not.toThrow();
        match.act(seat, action);
      });
    });

    test('an illegal action changes nothing, and nor does changing what a match has handed out', () => {
      inEveryGame(({ match, seat, action }) => {
        const before = JSON.stringify(match.save());
        const wrong = Object.keys(action).map((key) => ({ ...action, [key]: { no: 'such answer' } }));
        for (const bad of [...wrong, { ...action, extra: 1 }])
          expect(() => match.act(seat, bad)).toThrow(IllegalAction);
        const sent = throughJson(action);
        for (const handed of [match.view(seat), match.decisions(seat), match.save()]) vandalise(handed);
        expect(JSON.stringify(match.save())).toBe(before);

        const events = match.act(seat, sent);
        const after = JSON.stringify(match.save());
        for (const handed of [sent, events, match.outcome]) vandalise(handed);
        expect(JSON.stringify(match.save())).toBe(after);
      });
    });

    test('a seed repeats', () => {
      const play = (seed) =>
        JSON.stringify(Array.from(moves(seed), ({ match, seat, action }) => match.act(seat, action)));
      expect(play(1)).toBe(play(1));
      expect(play(1)).not.toBe(play(2));
    });
  });
}
