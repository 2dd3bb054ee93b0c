import { describe, expect, test } from 'vitest';
import { random } from '../../../src/games/republic/bots/random.ts';
import { seededDice } from '../../../src/kernel/dice.ts';
import { countOf, distinct, times } from '../../../src/kernel/lists.ts';
import { position } from '../position.ts';

const senators = { cornelius: { office: 'rome-consul' }, julius: { office: 'field-consul' } };
const sitting = (given) => position({ phase: 'senate', stage: 'other', senators, ...given });

function answersOf(table, seat, type) {
  const bot = random(seededDice(1));
  const [view, decision] = [table.view(seat), table.decision(seat, type)];
  return times(400, () => bot.choose(view, [decision]));
}

describe('the random bot', () => {
  test('it votes yes more often than not, and in every other way too', () => {
    const table = sitting().answer('propose', { business: 'raise', legions: 1, fleets: 0 });
    const stances = answersOf(table.answer('call-factions', { order: [1, 2, 0] }), 1, 'vote').map(
      ({ stance }) => stance,
    );
    expect(countOf(stances, (stance) => stance === 'yes')).toBeGreaterThan(250);
    expect(distinct(stances).sort()).toEqual(['abstain', 'no', 'split', 'yes']);
  });

  test('it mostly sends the reserve to a war, but may move anything that is in order', () => {
    const table = sitting({ wars: ['gallic-1'], reserve: { legions: 9 }, board: { treasury: 10 } });
    const motions = answersOf(table, 0, 'propose');
    expect(countOf(motions, ({ target, legions }) => target === 'gallic-1' && legions === 9)).toBeGreaterThan(300);
    const inOrder = table.decision(0, 'propose').fields[0].options.map(({ value }) => value);
    expect(distinct(motions.map(({ business }) => business)).sort()).toEqual(inOrder.sort());
  });
});
