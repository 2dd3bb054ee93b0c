import { describe, expect, test } from 'vitest';
import {
  CONSERVATIVES,
  FACTIONS,
  handOf,
  holderOf,
  IMPERIALS,
  linesOf,
  PLAYER,
  PLUTOCRATS,
  POPULISTS,
  picksOf,
  ruled,
} from './table.ts';

const cancelled = (table) => table.told('pick-cancelled').map(({ seat, item }) => [seat, item]);

describe('Tribunes against the spoils', () => {
  test('4.05.419, 4.07.2: a Neutral cancels the pick of the very item that it would take next', () => {
    const table = ruled({ coalition: [CONSERVATIVES, POPULISTS], hands: { [POPULISTS]: ['tribune'] } });
    expect([cancelled(table), holderOf(table, 'rome-consul')]).toEqual([[[CONSERVATIVES, 'rome-consul']], 'plautius']);
    expect(linesOf(table, POPULISTS).slice(0, 2)).toEqual(['tribune', 'prize']);
  });

  test('4.05.419: not if it wants another more, or another faction would have it first', () => {
    const first = (coalition) => cancelled(ruled({ coalition, hands: { [POPULISTS]: ['tribune'] } }))[0];
    expect(first([IMPERIALS, POPULISTS, CONSERVATIVES])).toBeUndefined();
    expect(first([CONSERVATIVES, IMPERIALS, POPULISTS])).not.toEqual([CONSERVATIVES, 'rome-consul']);
  });

  test('4.05.419: a faction that never takes such an item does not stand between', () => {
    const table = ruled({
      coalition: [IMPERIALS, PLUTOCRATS, POPULISTS],
      hands: { [POPULISTS]: ['tribune'] },
      senators: { julius: { popularity: 1 }, furius: { popularity: 2 } },
      board: { landBills: [] },
    });
    expect(cancelled(table)).toEqual([[IMPERIALS, 'sponsor']]);
  });

  test('4.05.419: it spends a free Tribune before a card', () => {
    const factions = FACTIONS.with(POPULISTS, ['22a']);
    const table = ruled({ coalition: [CONSERVATIVES, POPULISTS], factions, hands: { [POPULISTS]: ['tribune'] } });
    expect([holderOf(table, 'rome-consul'), handOf(table, POPULISTS)]).toEqual(['22a', ['tribune']]);
  });

  const vetoing = (hand, given) =>
    ruled({ coalition: [IMPERIALS, POPULISTS], hands: { [PLAYER]: ['tribune'], [IMPERIALS]: hand }, ...given });
  const veto = (table) => table.act(PLAYER, 'obstruct', { aim: 'pick', with: 'tribune' });

  test('4.05.419: a Player cancels any pick; the turn moves on, and the item stays', () => {
    expect(picksOf(veto(vetoing([]))).map(([seat, item]) => [seat, item])).toEqual([
      [IMPERIALS, 'field-consul'],
      [POPULISTS, 'rome-consul'],
      [IMPERIALS, 'field-consul'],
      [POPULISTS, 'censor'],
      [IMPERIALS, undefined],
    ]);
  });

  test('4.05.418: a cancelled pass does not end the spoils', () => {
    const table = vetoing([], { coalition: [IMPERIALS] });
    while (picksOf(table).length < 4) table.answer('pass');
    expect(picksOf(veto(table)).slice(3)).toEqual([[IMPERIALS], [IMPERIALS]]);
  });

  test.each([
    ['Graft, if the spender can pay', [3], ['graft'], ['murder-of-a-tribune'], 1],
    ['murder, if he cannot', [5, 2], ['graft', 'murder'], [], 4],
  ])('4.07.6: a Neutral keeps its item by %s', (_, dice, lines, hand, talents) => {
    const table = veto(
      vetoing(['murder-of-a-tribune', 'graft'], { senators: { furius: { talents: 4 } }, dice }),
    ).skipTo();
    expect(linesOf(table, IMPERIALS).slice(1, 1 + lines.length)).toEqual(lines);
    expect([cancelled(table), handOf(table, IMPERIALS), table.senator('furius').talents]).toEqual([[], hand, talents]);
  });

  test('4.07.6: a Neutral whose Tribune is cancelled has its best orator incite the mob', () => {
    const table = ruled({
      coalition: [CONSERVATIVES, POPULISTS],
      hands: { [CONSERVATIVES]: ['graft'], [POPULISTS]: ['tribune', 'mob-incited-to-violence'] },
      senators: { manlius: { talents: 6 }, papirius: { oratory: 3 } },
      dice: [1, 1, 10, 31, 32, 33],
    });
    expect(table.told('rolled').at(-1)).toMatchObject({
      cause: 'mob-incited-to-violence',
      senator: 'papirius',
      total: 4,
    });
    expect(table.told('died')).toMatchObject([{ senator: 'junius' }]);
  });
});
