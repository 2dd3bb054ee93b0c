import { describe, expect, test } from 'vitest';
import { IMPERIALS, PLAYER, withNeutrals } from '../modules/neutrals/table.ts';
import { choiceOf, playOut } from './table.ts';

describe('the steady bot among Neutrals', () => {
  test('4.05.4: it takes an office for one of its own', () => {
    const table = withNeutrals({ phase: 'senate', coalition: [PLAYER, IMPERIALS] }).skipTo('pick-spoil');
    const { item, senator } = choiceOf(table, PLAYER);
    expect(['rome-consul', 'field-consul', 'censor']).toContain(item);
    expect(table.senator(senator).seat).toBe(PLAYER);
  });

  test('4.05.3: ruling alone, it raises an army by decree and sends it', () => {
    const given = { phase: 'senate', coalition: [PLAYER], wars: ['gallic-1'], board: { treasury: 200 } };
    const { commands } = playOut(withNeutrals(given)).board;
    expect(commands).toMatchObject([{ target: 'gallic-1' }]);
    expect(commands[0].force.legions).toBeGreaterThan(8);
  });

  test('4.04.1: it lays a concession without waiting for its phase', () => {
    const table = withNeutrals({ phase: 'senate', coalition: [PLAYER], hands: { [PLAYER]: ['mining'] } });
    expect(choiceOf(table, PLAYER)).toMatchObject({ type: 'lay-card', card: 'mining' });
  });

  test('4.05.2: it takes no more partners than a majority needs', () => {
    const steps = [
      { type: 'council', stage: 'first-bid', barred: [] },
      { type: 'coalition', stage: 'choose', attempt: 11, members: [], undecided: [] },
    ];
    const table = withNeutrals({ phase: 'senate', steps, senators: { cornelius: { knights: 5 } } });
    expect(choiceOf(table, PLAYER)).toEqual({ type: 'form-coalition', partners: [IMPERIALS] });
  });
});
