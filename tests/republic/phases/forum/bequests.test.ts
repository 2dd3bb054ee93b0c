import { describe, expect, test } from 'vitest';
import { conquer } from '../../common/wars/support.ts';
import { position } from '../../position.ts';
import { otherBusiness, voteThrough } from '../senate/sitting.ts';
import { draw, ids, quietForum, valuesOf } from './support.ts';

const at = (id, stage, consul = null) => ({ board: { bequests: [{ id, stage, consul }] } });
const PERGAMENE = 'pergamene-bequest';

function expedition(changes) {
  const force = { legions: 3, veterans: [], fleets: 3 };
  return {
    business: 'troops',
    more: false,
    move: 'dispatch',
    commander: 'julius',
    target: PERGAMENE,
    ...force,
    ...changes,
  };
}

describe.each([
  ['pergamene-bequest', 50, 'asia'],
  ['bithynian-bequest', 35, 'bithynia'],
])('%s', (id, talents, province) => {
  test(`${id}: it waits in the Forum from turn to turn`, () => {
    const { bequests } = draw(id).board;
    expect(quietForum({ board: { bequests } }).board).toMatchObject({ ...at(id, 'waiting').board, provinces: [] });
  });

  test(`${id}: the Field Consul fetches it, the State is paid next turn, and then the province appears`, () => {
    const table = otherBusiness({ ...at(id, 'waiting'), reserve: { legions: 3, fleets: 3 }, goOn: true });
    table.answer('propose', expedition({ target: id }));
    voteThrough(table, 'yes', 'yes', 'yes');
    expect(table.senator('julius').place).toBe('army');

    table.roll(31).skipTo('redistribute');
    expect(table.senator('julius')).toMatchObject({ place: 'rome', office: 'field-consul', influence: 4 });
    expect(table.board).toMatchObject({ treasury: 200, reserve: { legions: 3, fleets: 3 }, provinces: [] });

    table.roll(1, 1).skipTo('persuade');
    expect(table.board).toMatchObject({
      treasury: 200 + talents - 12,
      provinces: [{ id: province, developed: false, governor: null }],
      bequests: [],
      discards: [id],
    });
  });
});

describe('the expedition', () => {
  const senate = (reserve = { legions: 5, fleets: 5 }) => otherBusiness({ ...at(PERGAMENE, 'waiting'), reserve });

  test.each([{ commander: 'cornelius' }, { legions: 2 }, { fleets: 2 }])(
    'pergamene-bequest: %j will not do',
    (changes) => {
      expect(() => senate().answer('propose', expedition(changes))).toThrow();
    },
  );

  test('pergamene-bequest: veterans who stay at home do not make up the three legions', () => {
    const table = senate({ legions: 3, veterans: [1, 2], fleets: 3 });
    expect(() => table.answer('propose', expedition({ legions: 1 }))).toThrow();
  });

  test('pergamene-bequest: a larger force may go', () => {
    const table = voteThrough(senate().answer('propose', expedition({ legions: 5, fleets: 4 })), 'yes', 'yes', 'yes');
    expect(table.board.commands).toMatchObject([{ target: PERGAMENE, force: { legions: 5, fleets: 4 } }]);
  });

  test('pergamene-bequest: the consul may come home or revolt, but not march on', () => {
    const table = position({
      phase: 'revolution',
      stage: 'declare',
      ...at(PERGAMENE, 'waiting'),
      senators: { julius: { office: 'field-consul' } },
      commands: [{ commander: 'julius', target: PERGAMENE, legions: 3, fleets: 3 }],
      wars: ['gallic-1'],
      laws: ['manilian-law'],
    });
    expect(valuesOf(table.decision(1, 'victor-returns').fields[0].options[0], 'course')).toEqual(['lay-down', 'test']);
  });

  test.each([
    ['is a rebel keeps the money', 'julius', { revolt: { primary: 'julius', legions: 3 } }, 'julius'],
    ['has died leaves it to the State', 'junius', {}, 'state'],
  ])('pergamene-bequest: a consul who %s', (_, consul, given, to) => {
    const table = position({ phase: 'revenue', ...at(PERGAMENE, 'fetched', consul), ...given }).skipTo();
    expect(table.told('paid').filter(({ cause }) => cause === PERGAMENE)).toMatchObject([{ to, talents: 50 }]);
    expect([table.board.bequests[0].stage, table.told('legions-released')]).toEqual(['paid', []]);
  });
});

test.each([
  ['bithynian-bequest', 'bithynia'],
  ['ptolemy-apion-bequest', 'creta-et-cyrenaica'],
])('%s: it is discarded if %s exists', (id, province) => {
  expect(draw(id, { provinces: [province] }).board).toMatchObject({ bequests: [], discards: [id] });
});

test('bithynian-bequest: it is discarded if a victory creates Bithynia first', () => {
  const { board } = conquer('mithridatic-3', at('bithynian-bequest', 'waiting'));
  expect(board).toMatchObject({ bequests: [], discards: ['mithridatic-3', 'bithynian-bequest'] });
});

test('ptolemy-apion-bequest: its province appears as the Senate opens, and the card goes with the next Forum', () => {
  const drawn = draw('ptolemy-apion-bequest').board;
  expect(drawn.provinces).toEqual([]);
  const { bequests, provinces, treasury } = position({ phase: 'senate', board: { bequests: drawn.bequests } }).board;
  expect([ids(provinces), treasury]).toEqual([['creta-et-cyrenaica'], 100]);
  const { board } = quietForum({ board: { bequests, provinces } });
  expect(board).toMatchObject({ bequests: [], discards: ['ptolemy-apion-bequest'] });
});
