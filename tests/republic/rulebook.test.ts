import { expect, test } from 'vitest';
import { CHECKER } from '../../src/games/republic/checker.ts';
import { STANDING_RULES } from '../../src/games/republic/effects/standing-rules.ts';
import { business } from '../../src/games/republic/model/business.ts';
import { READINGS } from '../../src/games/republic/model/readings.ts';
import { stateSchema } from '../../src/games/republic/model/state.ts';
import { RULEBOOK } from '../../src/games/republic/rulebook.ts';

test('every step that can be saved has a procedure, with the same stages', () => {
  const saved = stateSchema.shape.steps.element.options.map(({ shape }) => [
    shape.type.value,
    [...shape.stage.values].sort(),
  ]);
  const ruled = [...RULEBOOK.procedures].map(([type, { stages }]) => [type, [...stages.keys()].sort()]);
  expect(Object.fromEntries(ruled)).toEqual(Object.fromEntries(saved));
});

test.each(business.options.map(({ shape }) => shape.kind.value))('business of the kind %s has its rules', (kind) => {
  expect(RULEBOOK.business(kind).pass).toBeTypeOf('function');
  expect(CHECKER.business(kind)).toBe(RULEBOOK.business(kind));
});

test('pages check every action that the engine checks', () => {
  expect(Object.keys(CHECKER.checks)).toEqual(Object.keys(RULEBOOK.checks));
});

// Nothing fails to compile when these are left off their lists. The rule would only never apply.
const exportsOf = (files) => Object.values(files).flatMap((file) => Object.entries(file));
const HOOKS = exportsOf(import.meta.glob('../../src/games/republic/modules/*/hooks.ts', { eager: true }));
const SHAPES = exportsOf(import.meta.glob('../../src/games/republic/model/modules/*.ts', { eager: true }));

test('every module’s hooks are among the standing rules', () => {
  const hooks = HOOKS.filter(([, exported]) => typeof exported.level === 'function');
  expect(hooks.map(([name]) => name)).toContain('advocateHooks');
  expect(hooks.filter(([, rule]) => !STANDING_RULES.includes(rule)).map(([name]) => name)).toEqual([]);
});

test('every module’s readings are asked, and no others', () => {
  const written = SHAPES.filter(([name]) => name.endsWith('Readings')).flatMap(([, one]) => Object.values(one));
  expect(new Set(Object.values(READINGS).flat())).toEqual(new Set(written));
});
