import { describe, expect, test } from 'vitest';
import { times } from '../../../../src/kernel/lists.ts';
import {
  FACTIONS,
  figuresOf,
  handOf,
  IMPERIALS,
  linesOf,
  PLAYER,
  PLUTOCRATS,
  SECOND_PLAYER,
  treasuryOf,
  withNeutrals,
} from './table.ts';

describe('statesmen', () => {
  const factions = FACTIONS.with(IMPERIALS, ['julius', 'fabius', 'aemilius']).with(PLUTOCRATS, ['claudius', 'porcius']);
  const trading = (hands, given) => withNeutrals({ phase: 'revolution', factions, hands, ...given });
  const seatOf = (table, id) => table.senator(id)?.seat;

  test('4.06.1: Neutrals swap statesmen rather than pay in Intrigue cards, and then play them', () => {
    const table = trading({ [IMPERIALS]: ['22a', 'tribune', 'graft'], [PLUTOCRATS]: ['2a'] });
    expect([seatOf(table, '2a'), seatOf(table, '22a')]).toEqual([IMPERIALS, PLUTOCRATS]);
    expect(handOf(table, IMPERIALS)).toEqual(['tribune', 'graft']);
    expect(linesOf(table)).toEqual(['trades-statesman', 'statesman', 'statesman']);
  });

  test('4.06.1: failing that, the price is two Intrigue cards, drawn at random', () => {
    const bought = (dice) => trading({ [IMPERIALS]: ['tribune', 'graft', 'assassin'], [PLUTOCRATS]: ['2a'] }, { dice });
    const [one, other] = [bought([1, 1]), bought([3, 2])];
    expect([seatOf(one, '2a'), handOf(one, PLUTOCRATS).length]).toEqual([IMPERIALS, 2]);
    expect(handOf(one, IMPERIALS)).not.toEqual(handOf(other, IMPERIALS));
  });

  test('4.06.1: there is no trade without the payment, or if the receiver could not play him', () => {
    expect(handOf(trading({ [IMPERIALS]: ['tribune'], [PLUTOCRATS]: ['2a'] }), PLUTOCRATS)).toEqual(['2a']);
    expect(handOf(trading({ [IMPERIALS]: ['tribune', 'graft'], [PLUTOCRATS]: ['1a'] }), PLUTOCRATS)).toEqual(['1a']);
  });

  test('4.06.1: with payment for one, it takes the lowest number, of whatever era', () => {
    const table = trading({ [IMPERIALS]: ['tribune', 'graft'], [PLUTOCRATS]: ['19a', '4a'] }, { dice: [1] });
    expect([seatOf(table, '4a'), handOf(table, PLUTOCRATS)[0]]).toEqual([IMPERIALS, '19a']);
  });

  test('4.06.1: a Player may make either deal, or none', () => {
    const offered = () => trading({ [PLAYER]: ['22a', 'tribune', 'graft'], [PLUTOCRATS]: ['1a'] }, { dice: [1] });
    const deal = (answer) => handOf(offered().answer('buy-statesman', answer), PLAYER);
    expect(deal({ statesman: '1a', payment: '22a' })).toEqual(['tribune', 'graft', '1a']);
    expect(deal({ statesman: '1a', payment: 'intrigue' })).toEqual(['22a', '1a']);
    expect(deal({ statesman: null })).toEqual(['22a', 'tribune', 'graft']);
  });

  test('4.06.1: the buyers take turns from the HRAO’s faction', () => {
    const given = { players: 2, senators: { fulvius: { office: 'rome-consul' } } };
    const hands = { [PLAYER]: ['tribune', 'graft'], [SECOND_PLAYER]: ['tribune', 'tribune'], [PLUTOCRATS]: ['1a'] };
    expect(trading(hands, given).asked).toEqual([{ seat: SECOND_PLAYER, type: 'buy-statesman' }]);
  });

  test('4.07.1: a Neutral keeps any number of Intrigue cards, and five others that the Dominant Player picks', () => {
    const hand = [...times(7, () => 'tribune'), '1a', '1b', '1c', '7a', '18a', '22a'];
    const table = withNeutrals({ phase: 'revolution', stage: 'list', hands: { [IMPERIALS]: hand } });
    expect(() => table.act(PLAYER, 'discard', { cards: { tribune: 1 } })).toThrow('tribune');
    table.act(PLAYER, 'discard', { cards: { '7a': 1 } });
    expect([handOf(table, IMPERIALS).length, table.halted]).toEqual([12, true]);
  });
});

describe('revolt', () => {
  /** Twelve of Rome's fifteen legions, three of them his own veterans. */
  const victorious = ({ talents = 40, treasury = 0, era = 'middle', ...given }) =>
    withNeutrals({
      phase: 'revolution',
      stage: 'declare',
      commands: [{ commander: 'julius', target: null, legions: 9, veterans: [1, 2, 3] }],
      allegiances: { 1: 'julius', 2: 'julius', 3: 'julius' },
      reserve: { legions: 3 },
      senators: { julius: { talents } },
      treasuries: { [IMPERIALS]: treasury },
      board: { era },
      ...given,
    });
  const following = (count) => times(9, (legion) => (legion < count ? 3 : 2));

  test('4.06.2: worked case 9, where six follow, and the Dominant Player says who joins him', () => {
    const table = victorious({ dice: following(6) });
    expect(figuresOf(table, 'tests-legions')).toEqual({ expected: 9 * 6, legions: 15 });
    expect(figuresOf(table, 'revolts')).toEqual({ followers: 9, legions: 15 });
    expect(table.senator('julius').talents).toBe(31);
    table.act(PLAYER, 'join-revolt', { senators: ['aelius'] });
    expect(table.board.senators.filter(({ rebel }) => rebel).map(({ id }) => id)).toEqual(['julius', 'aelius']);
  });

  test('4.06.2: worked case 9, where five follow', () => {
    const table = victorious({ dice: following(5) });
    expect([linesOf(table).at(-1), table.senator('julius').place, table.board.revolt]).toEqual([
      'too-few-follow',
      'rome',
      null,
    ]);
  });

  test('4.06.2: he needs three talents a legion', () => {
    const table = victorious({ talents: 20, treasury: 15 });
    expect([figuresOf(table, 'too-poor-to-revolt'), table.senator('julius').place]).toEqual([
      { talents: 35, needed: 36 },
      'rome',
    ]);
  });

  test('4.06.2: the bribes come from his own treasury first', () => {
    const table = victorious({ talents: 4, treasury: 32, dice: following(0) });
    expect([table.senator('julius').talents, treasuryOf(table, IMPERIALS)]).toEqual([0, 27]);
  });

  test.each([
    ['early', 0, 'too-weak-to-revolt'],
    ['middle', 1, 'too-weak-to-revolt'],
    ['late', 1, 'tests-legions'],
    ['late', 2, 'too-weak-to-revolt'],
  ])('4.06.2: he must expect more than half: %s, with %i Evil Omens, is %s', (era, omens, line) => {
    const table = victorious({ era, events: { 'evil-omens': omens }, dice: times(9, () => 1) });
    expect(linesOf(table)[0]).toBe(line);
  });

  test('4.06.2: he comes home if a stronger rebel has declared', () => {
    const round = {
      type: 'declarations',
      homebound: [],
      stage: 'choose',
      queue: [IMPERIALS],
      declarer: 'cornelius',
      claim: 40,
      named: [],
      refused: [],
    };
    const table = victorious({ steps: [round], dice: following(9) });
    expect([linesOf(table), table.senator('julius').place]).toEqual([['tests-legions'], 'rome']);
  });
});

test('4.07: the Dominant Player decides whether a Neutral plays Proscription', () => {
  const steps = [{ type: 'after-civil-war', stage: 'cards' }];
  const table = withNeutrals({
    phase: 'combat',
    options: { scenario: 'late' },
    steps,
    hands: { [IMPERIALS]: ['proscription'] },
  });
  expect(handOf(table.act(PLAYER, 'proscribe'), IMPERIALS)).toEqual([]);
});

test('4.07: and whether it plays Cleopatra', () => {
  const table = withNeutrals({
    phase: 'combat',
    options: { scenario: 'late' },
    steps: [{ type: 'eve-of-battle', stage: 'cards', commander: 'julius', war: 'alexandrine', queue: [] }],
    wars: ['alexandrine'],
    commands: [{ commander: 'julius', target: 'alexandrine', fleets: 5 }],
    hands: { [PLUTOCRATS]: ['cleopatra-vii'] },
  }).act(PLAYER, 'cleopatra', { side: 'ally' });
  expect([handOf(table, PLUTOCRATS), table.senator('julius').talents]).toEqual([[], 50]);
});
