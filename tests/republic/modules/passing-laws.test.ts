import { describe, expect, test } from 'vitest';
import {
  afterConsuls,
  agenda,
  asks,
  attempt,
  CARD,
  call,
  captives,
  carry,
  charge,
  choices,
  declare,
  dispatch,
  figures,
  levy,
  move,
  murder,
  offered,
  opening,
  otherBusiness,
  passAll,
  prosecutions,
  voteThrough,
} from '../phases/senate/sitting.ts';
import { FACTIONS, position } from '../position.ts';
import { joinedBy, lastCount, playing, RULED_BY_CORNELIUS, weight } from './senate-rules.ts';

const under = playing('passing-laws');
const LAW = 'manilian-law';

/** The second faction holds the law, in other business unless `setOut` says otherwise. */
const holding = (law = LAW, { hands, ...given } = {}, setOut = otherBusiness) =>
  under(setOut, { ...given, hands: { 1: [law], ...hands } });

/** Claudius and Manlius have 4 Influence each. */
function bring(table, law = LAW, { seat = 1, sponsor = 'claudius', cosponsor = 'manlius', ...use } = {}) {
  table.act(seat, 'play-law', { law, ...use }).answer('name-sponsors', { sponsor, cosponsor });
  while (table.asked[0].type === 'consent') table.answer('consent', { agree: true });
  return table;
}

const pass = (table) => voteThrough(table, 'yes', 'yes', 'yes');
const fail = (table) => voteThrough(table, 'no', 'no', 'no');
const withdraw = (table, seat = 1, law = LAW) =>
  table.act(seat, 'play-law', { law }).answer('name-sponsors', { sponsor: null });
const laws = (table) => table.board.laws.map(({ id }) => id);
const hand = (table, seat = 1) => table.state.factions[seat].hand;
const tabled = (table) => table.told('tabled').map(({ business }) => business.law ?? business.kind);

describe('bringing a law', () => {
  test('2.06.1, 2.06.2: any player can, even before the Consuls are elected, and it then needs a vote', () => {
    const table = bring(holding('tradition-erodes', { wars: ['punic-2'] }, opening), 'tradition-erodes');
    expect([table.asked, laws(table), hand(table)]).toEqual([asks(0, 'call-factions'), [], []]);
    expect(offered(pass(table), 'nominees', { business: 'consuls' })).toContain('cornelius');
  });

  test('2.06.2: its own condition must be met, and a law that awaits its vote meets none', () => {
    const table = bring(holding('calpurnian-law', { hands: { 2: ['acilian-law'] } }), 'calpurnian-law');
    expect(table.decision(2, 'play-law')).toBeUndefined();
    expect(choices(pass(table), 2, 'play-law', 'law')).toEqual(['acilian-law']);
  });

  test('2.06.2: its sponsors are two aligned senators in Rome, of any factions', () => {
    const table = holding(LAW, { forum: ['junius'], senators: captives('aurelius') }).act(1, 'play-law', { law: LAW });
    const senators = FACTIONS.flat().slice(0, -1);
    expect(choices(table, 1, 'name-sponsors', 'sponsor')).toEqual([null, ...senators]);
    expect(choices(table, 1, 'name-sponsors', 'cosponsor', { sponsor: 'cornelius' })).toEqual(senators.slice(1));
  });

  test('2.06.2: both must agree, and without them the card stays in his hand', () => {
    const table = holding().act(1, 'play-law', { law: LAW });
    table.answer('name-sponsors', { sponsor: 'fabius', cosponsor: 'furius' });
    table.act(0, 'consent', { agree: true }).act(2, 'consent', { agree: false });
    expect(choices(table, 1, 'name-sponsors', 'sponsor')).not.toContain('furius');
    table.answer('name-sponsors', { sponsor: null });
    expect([hand(table), tabled(table), table.asked]).toEqual([[LAW], [], asks(0, 'propose')]);
    expect(laws(pass(bring(table)))).toEqual([LAW]);
  });

  test('2.06.2: the Senate’s patience with one player’s withdrawn laws runs out', () => {
    const table = holding(LAW, { options: { patience: 2 }, hands: { 2: ['vatinian-law'] } });
    expect(withdraw(table).decision(1, 'play-law')).toBeDefined();
    expect(withdraw(table).decision(1, 'play-law')).toBeUndefined();
    expect(table.decision(2, 'play-law')).toBeDefined();
  });

  test('2.06.2: refusals wear out that patience too, but not the chair’s, and a new item renews it', () => {
    const given = { options: { patience: 2 }, senators: { fabius: { major: true } } };
    const table = holding(LAW, given, prosecutions).act(1, 'play-law', { law: LAW });
    table.answer('name-sponsors', { sponsor: 'fabius', cosponsor: 'julius' }).answer('consent', { agree: false });
    expect(table.answer('name-sponsors', { sponsor: null }).decision(1, 'play-law')).toBeUndefined();
    expect(offered(table)).toContain('prosecution');
    expect(table.answer('propose', { business: 'end-prosecutions' }).decision(1, 'play-law')).toBeDefined();
  });

  test('2.06.2, 1.09.823: a Consul for Life needs nobody’s consent, and the other hands are frozen', () => {
    const table = holding(LAW, { hands: { 0: ['vatinian-law'] }, board: RULED_BY_CORNELIUS });
    expect(table.decision(1, 'play-law')).toBeUndefined();
    expect(laws(pass(bring(table, 'vatinian-law', { seat: 0 })))).toEqual(['vatinian-law']);
    expect(table.told('consent-given')).toEqual([]);
  });
});

describe('when it is heard', () => {
  test('2.06.2: laws wait for the vote in hand, and go in the order played, ahead of a Tribune’s claim', () => {
    const table = move(holding(LAW, { hands: { 2: ['vatinian-law', 'tribune'] } }), levy()).act(2, 'tribune', CARD);
    bring(bring(table, 'vatinian-law', { seat: 2 }));
    expect(tabled(table)).toEqual(['raise']);
    pass(fail(pass(table)));
    expect(tabled(table)).toEqual(['raise', 'vatinian-law', LAW]);
    expect([laws(table), table.asked]).toEqual([[LAW], asks(2, 'propose')]);
  });

  test('2.06.2: it follows a vetoed motion too', () => {
    const table = bring(move(holding(LAW, { hands: { 2: ['tribune'] } }), levy()));
    expect(tabled(passAll(table.act(2, 'veto', { with: 'tribune' })))).toEqual(['raise', LAW]);
  });

  test('2.06.2: new Consuls take office first, and the new Rome Consul calls the vote', () => {
    const table = move(holding(LAW, {}, opening), { business: 'consuls', nominees: ['furius', 'aurelius'] });
    pass(bring(table)).answer('name-rome-consul', { senator: 'furius' });
    expect([tabled(table), table.asked]).toEqual([['consuls', LAW], asks(2, 'call-factions')]);
  });

  test('2.06.2: it can come before the Consuls’ choice of a Dictator', () => {
    const table = pass(bring(holding(LAW, { wars: ['punic-1', 'gallic-1', 'macedonian-1'] }, afterConsuls)));
    expect([laws(table), table.asked]).toEqual([[LAW], [...asks(0, 'name-dictator'), ...asks(1, 'name-dictator')]]);
  });

  test('2.06.2, 1.09.41: between trials the Censor presides over it', () => {
    const given = { senators: { fabius: { major: true }, valerius: { major: true } } };
    const table = pass(bring(move(holding(LAW, given, prosecutions), charge('fabius'))));
    expect([tabled(table), table.asked]).toEqual([['prosecution', LAW], asks(2, 'call-factions')]);
    expect([laws(pass(table)), agenda(table)]).toEqual([[LAW], 'prosecutions']);
  });

  test('2.06.2, 1.09.144: once the Censor has stepped down, the chair does', () => {
    const table = bring(move(holding(LAW, { senators: { fabius: { major: true } } }, prosecutions), charge('fabius')));
    fail(table).answer('unanimous-defeat', { stepDown: true });
    expect(table.asked).toEqual(asks(0, 'call-factions'));
  });

  test('2.06.2: waiting laws return to their hands if the chair leaves for war', () => {
    const table = holding(LAW, { hands: { 2: ['vatinian-law'] }, wars: ['gallic-1'], reserve: { legions: 20 } });
    carry(table, dispatch('julius', 'gallic-1', { legions: 10 }));
    move(table, dispatch('cornelius', 'gallic-1', { legions: 10 }));
    pass(bring(bring(table), 'vatinian-law', { seat: 2 }));
    expect([table.halted, laws(table), hand(table), hand(table, 2)]).toEqual([true, [], [LAW], ['vatinian-law']]);
  });

  test('2.06.2: the trial of an assassin’s leader interrupts its vote, which then goes on', () => {
    const table = declare(call(bring(holding(LAW, { options: { assassination: 'standard' } }))), 'yes');
    attempt(table, 'furius', 'fabius', 1).roll(3, 4);
    declare(call(table, 2, 0, 1), 'no', 'no', 'no');
    expect(laws(declare(table, 'yes', 'yes'))).toEqual([LAW]);
    expect(tabled(table)).toEqual([LAW, 'special-prosecution']);
  });
});

describe('the vote', () => {
  test('2.06.3: a majority passes it, for 3 Influence to its Sponsor and 1 to its Co-sponsor', () => {
    const table = declare(call(bring(holding()), 2, 1, 0), 'abstain', 'yes', 'no');
    expect(lastCount(table)).toMatchObject({ yes: 8, no: 7, passed: true });
    expect(table.board.laws).toEqual([{ id: LAW, seat: 1 }]);
    expect(figures(table, 'influence', 'claudius', 'manlius')).toEqual([7, 5]);
  });

  test('2.06.3: a tie discards it, with none of its effects', () => {
    const table = bring(holding('julian-law', { wars: ['social'], board: { unrest: 5 } }), 'julian-law');
    voteThrough(table, 'abstain', 'yes', 'no');
    expect(table.board).toMatchObject({ laws: [], discards: ['julian-law'], unrest: 5 });
    expect(table.told('influence-changed')).toEqual([]);
  });

  test('2.06.3, 1.09.144: a unanimous defeat costs the chair nothing, even on his own law', () => {
    const table = fail(bring(under(otherBusiness, { hands: { 0: [LAW] } }), LAW, { seat: 0 }));
    expect([table.asked, table.senator('cornelius').influence]).toEqual([asks(0, 'propose'), 5]);
  });

  test('2.06.3: neither a Tribune nor the Pontifex can veto it', () => {
    const options = { advanced: ['passing-laws', 'pontifex'] };
    const table = holding(LAW, { options, hands: { 2: ['tribune'] }, senators: { furius: { office: 'pontifex' } } });
    const vetoes = () => ['veto', 'pontifex-veto'].filter((type) => table.decision(2, type));
    bring(table);
    expect(vetoes()).toEqual([]);
    move(pass(table), levy());
    expect(vetoes()).toEqual(['veto', 'pontifex-veto']);
  });

  test('2.06.3: a sponsor’s death does not stop it, and his heir gains nothing', () => {
    const table = pass(murder(bring(holding(), LAW, { sponsor: 'julius' }), 'furius', 'julius'));
    expect([laws(table), figures(table, 'influence', 'julius#2', 'manlius')]).toEqual([[LAW], [4, 5]]);
  });

  test.each([
    ['military-reforms', undefined],
    [LAW, 'claudius'],
  ])('2.06.3: %s is in force before its Sponsor reaches 36 Influence (worked case 11)', (law, ruler) => {
    const table = pass(bring(holding(law, { senators: { claudius: { influence: 33 } } }), law));
    expect([table.senator('claudius').influence, table.board.consulForLife?.senator]).toEqual([36, ruler]);
  });

  // Both Catos have Oratory 6.
  test.each([
    ['22a', 6 + 2 + 6],
    ['22b', 6 + 2 * 2 + 6],
  ])('2.06.3, %s: with 2 knights, Cato has %i votes on a law, in Rome only', (cato, votes) => {
    const given = { factions: joinedBy(FACTIONS, 2, cato), senators: { [cato]: { knights: 2 } } };
    const table = pass(bring(holding(LAW, given)));
    expect(weight(table, cato)).toBe(votes);
    expect(weight(carry(table, levy()), cato)).toBe(8);
    expect(lastCount(pass(bring(holding(LAW, { ...given, senators: captives(cato) })))).yes).toBe(23);
  });

  const RIVALS = { sponsor: 'fabius', cosponsor: 'furius' };
  const servilian = (repeal) =>
    bring(holding('servilian-law', { laws: ['calpurnian-law', 'acilian-law'] }), 'servilian-law', {
      ...RIVALS,
      repeal,
    });

  test('2.06.3, servilian-law: its knights’ bonus is for the card’s player', () => {
    expect(pass(servilian(false)).board.laws.at(-1)).toEqual({ id: 'servilian-law', seat: 1 });
  });

  test('2.06.3, servilian-law: a repeal needs a vote too', () => {
    const repealed = pass(servilian(true));
    expect([laws(repealed), repealed.senator('fabius').influence]).toEqual([['calpurnian-law'], 8]);
    const kept = fail(servilian(true));
    expect([laws(kept), kept.board.discards]).toEqual([['calpurnian-law', 'acilian-law'], ['servilian-law']]);
  });

  test('2.06.3, julian-law: its player pays, and a Sponsor of his is rewarded only afterwards', () => {
    const table = holding('julian-law', { wars: ['social'], dice: [1, 6, 2] });
    pass(bring(table, 'julian-law', { cosponsor: 'furius' }));
    expect(figures(table, 'influence', 'julius', 'claudius', 'manlius', 'furius')).toEqual([3, 3, 2, 4]);
  });

  test('2.06.3, plautian-papirian-law: its player pays, not its sponsors', () => {
    const table = pass(bring(holding('plautian-papirian-law', { wars: ['social'] }), 'plautian-papirian-law', RIVALS));
    expect(figures(table, 'popularity', 'julius', 'fabius', 'furius')).toEqual([-1, 0, 0]);
  });
});

describe('discards', () => {
  const FIVE = ['manilian-law', 'vatinian-law', 'gabinian-law', 'military-reforms', 'tradition-erodes'];
  const over = (cards, given) => under(position, { phase: 'revolution', stage: 'list', hands: { 1: cards }, ...given });
  const discardable = (table) => table.decision(1, 'discard').fields[0].shares.map(({ to }) => to);

  test('2.06.4: a law cannot be discarded while he holds anything else', () => {
    expect(discardable(over([...FIVE.slice(1), 'tribune', 'assassin']))).toEqual(['tribune', 'assassin']);
  });

  test('2.06.4: laws go last, and no more of them than must', () => {
    const table = over([...FIVE, 'servilian-law', 'tribune']);
    expect(table.board.discards).toEqual(['tribune']);
    expect(() => table.answer('discard', { cards: { [LAW]: 1, 'vatinian-law': 1 } })).toThrow();
    expect(hand(table.answer('discard', { cards: { [LAW]: 1 } }))).toHaveLength(5);
  });

  test.each([
    [[], []],
    [['calpurnian-law'], ['acilian-law']],
    [['social'], ['julian-law', 'plautian-papirian-law']],
  ])('2.06.4: with %j gone, %j can be discarded like any card', (discards, dead) => {
    const cards = ['tribune', 'assassin', LAW, 'acilian-law', 'julian-law', 'plautian-papirian-law'];
    expect(discardable(over(cards, { board: { discards } }))).toEqual(['tribune', 'assassin', ...dead]);
  });

  test('2.06.4: a law can still be traded', () => {
    const table = under(position, { phase: 'revolution', stage: 'trade', hands: { 1: [LAW] } });
    table.act(1, 'offer-cards', { to: 2, cards: { [LAW]: 1 } }).act(2, 'answer-offer', { accept: true, cards: {} });
    expect(hand(table, 2)).toEqual([LAW]);
  });
});
