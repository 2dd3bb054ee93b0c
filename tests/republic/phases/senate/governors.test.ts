import { expect, test } from 'vitest';
import {
  agenda,
  asks,
  CARD,
  call,
  captives,
  carry,
  declare,
  defeat,
  dispatch,
  figures,
  governorships,
  levy,
  move,
  murder,
  nominees,
  offered,
  otherBusiness,
  passAll,
  posting,
  voteThrough,
} from './sitting.ts';

const candidates = (table, province = 'sicilia') => nominees(table, 'governors', { province });
const governors = (table) => table.board.provinces.map(({ governor }) => governor);
const returned = (...ids) => ({ exGovernors: ids.map((senator) => ({ senator, corrupt: false, cameHome: true })) });
const TWO_FREE = [['cornelius', 'fabius'], ['julius', 'claudius'], ['fulvius']];
/** Only Fabius and Claudius are free to govern. */
const fewFree = (given) =>
  governorships({ factions: TWO_FREE, senators: { fulvius: { office: 'censor' } }, provinces: ['sicilia'], ...given });

test('1.09.5: anyone in Rome without an office can govern, and the Senate cannot go on until someone does', () => {
  const table = governorships({
    provinces: ['sicilia'],
    forum: ['junius'],
    senators: { ...captives('valerius'), fulvius: { office: 'censor' } },
  });
  expect(offered(table)).toEqual(['governors']);
  expect(candidates(table)).toEqual(['fabius', 'claudius', 'manlius', 'furius', 'aurelius', 'junius']);
});

test('1.09.5: a governor leaves at once for three turns, finds the garrison there, and votes no more', () => {
  const table = carry(
    governorships({ provinces: [{ id: 'sicilia', garrison: { legions: 2 } }] }),
    posting('sicilia', 'furius'),
  );
  expect(table.board.provinces).toMatchObject([{ governor: 'furius', term: 3, garrison: { legions: 2 } }]);
  expect(carry(table, levy()).told('counted')[1].yes).toBe(20);
});

test('1.09.53: an unaligned governor leaves the Forum, and is not asked even if he has just come back', () => {
  const table = governorships({ provinces: ['sicilia'], forum: ['junius'], board: returned('junius') });
  voteThrough(table.answer('propose', posting('sicilia', 'junius')), 'yes', 'yes', 'yes');
  expect(table.senator('junius')).toMatchObject({ seat: null, place: 'province' });
});

test('1.09.5, 1.09.131: a bundle names different men, falls whole, and bars only itself, in any order', () => {
  const table = governorships({ provinces: ['sicilia', 'africa'] }).answer(
    'propose',
    posting('sicilia', 'fabius', true),
  );
  expect(candidates(table, 'africa')).not.toContain('fabius');
  defeat(table, posting('africa', 'furius')).answer('propose', posting('africa', 'furius', true));
  expect(() => table.answer('propose', posting('sicilia', 'fabius'))).toThrow('already rejected');
  expect(governors(carry(table, { business: 'table' }))).toEqual([null, 'furius']);
});

test('1.09.5: the last candidate goes without a vote', () => {
  const table = defeat(fewFree(), posting('sicilia', 'fabius'));
  expect(governors(table)).toEqual(['claudius']);
});

test('1.09.5, 1.09.54: the chair picks the province for an only candidate, and the other stays vacant', () => {
  const table = fewFree({
    provinces: ['sicilia', 'africa'],
    senators: { fulvius: { office: 'censor' }, ...captives('fabius') },
  });
  table.answer('propose', { business: 'install', post: 'africa' });
  expect(governors(table)).toEqual([null, 'claudius']);
  expect(offered(table)).toContain('adjourn');
});

test('1.09.5: a man rejected for one province serves there after all, if the other candidates leave', () => {
  const table = governorships({ factions: TWO_FREE, provinces: ['sicilia', 'africa', 'asia'] });
  defeat(table, posting('sicilia', 'fulvius')).answer('propose', posting('africa', 'fabius', true));
  expect(governors(carry(table, posting('asia', 'claudius')))).toEqual(['fulvius', 'fabius', 'claudius']);
});

test('1.09.51: a returned governor who refuses is no candidate', () => {
  const table = fewFree({ board: returned('claudius') }).act(1, 'consent', { agree: false });
  expect(governors(table)).toEqual(['fabius']);
});

test('1.09.51: one who agrees is not asked again', () => {
  const table = fewFree({ board: returned('claudius') }).act(1, 'consent', { agree: true });
  expect(table.answer('propose', posting('sicilia', 'claudius')).asked).toEqual(asks(0, 'call-factions'));
});

test('1.09.51: one who has refused can be asked again', () => {
  const table = governorships({ provinces: ['sicilia'], board: returned('claudius') }).act(1, 'consent', {
    agree: false,
  });
  table.answer('propose', posting('sicilia', 'claudius')).act(1, 'consent', { agree: true });
  expect(governors(voteThrough(table, 'yes', 'yes', 'yes'))).toEqual(['claudius']);
});

test('1.09.51: refusals count for nothing when nobody else can go', () => {
  const table = fewFree({ board: returned('fabius', 'claudius') }).skipTo('propose');
  expect(table.answer('propose', posting('sicilia', 'claudius')).asked).toEqual(asks(0, 'call-factions'));
});

test('1.09.5: a weary Senate hears only single postings that need no consent', () => {
  const table = governorships({
    provinces: ['sicilia', 'africa'],
    board: returned('claudius'),
    options: { patience: 1 },
  });
  defeat(table.skipTo('propose'), posting('sicilia', 'fabius'));
  expect(offered(table, 'more', { business: 'governors' })).toEqual([false]);
  expect(candidates(table)).not.toContain('claudius');
});

test('1.09.5: a chair who leaves for a province hands on the chair, and the Senate stays open', () => {
  const table = governorships({
    provinces: ['sicilia'],
    senators: {
      cornelius: { office: null },
      julius: { office: null },
      furius: { influence: 9 },
      claudius: { influence: 8 },
    },
  });
  expect(carry(table, posting('sicilia', 'furius')).asked).toEqual(asks(1, 'propose'));
  expect(agenda(table)).toBe('other');
});

const SICILY = { id: 'sicilia', governor: 'furius', term: 1 };

test('1.09.52: a recalled governor is in Rome with his marker, and his successor cannot be recalled in turn', () => {
  const table = carry(
    otherBusiness({ provinces: [SICILY], senators: { furius: { corrupt: true } } }),
    posting('sicilia', 'manlius'),
  );
  expect(table.senator('furius')).toMatchObject({ place: 'rome', corrupt: true });
  expect(table.board.provinces).toMatchObject([{ governor: 'manlius', term: 3 }]);
  expect(offered(table)).not.toContain('governors');
});

test('1.09.52, 1.09.51: a recalled governor must agree before he is sent elsewhere', () => {
  const table = carry(
    otherBusiness({ provinces: [SICILY, { id: 'africa', governor: 'fabius' }] }),
    posting('sicilia', 'manlius'),
  );
  expect(table.answer('propose', posting('africa', 'furius')).asked).toEqual(asks(2, 'consent'));
});

test('1.09.52: a rebel cannot be recalled', () => {
  const table = otherBusiness({
    provinces: [SICILY],
    revolt: { primary: 'aurelius', secondaries: ['furius'], legions: 1 },
  });
  expect(offered(table)).not.toContain('governors');
});

test('1.09.52: a captive loses his province, and stays where he is', () => {
  const table = carry(
    otherBusiness({ provinces: [SICILY], senators: captives('furius') }),
    posting('sicilia', 'manlius'),
  );
  expect(figures(table, 'place', 'furius', 'manlius')).toEqual(['captivity', 'province']);
});

test('1.09.52: while a province is vacant, a recall can only go with filling it', () => {
  const table = governorships({ provinces: [SICILY, 'africa'] });
  expect(offered(table, 'province', { business: 'governors' })).toEqual(['africa']);
  carry(table.answer('propose', posting('africa', 'fabius', true)), posting('sicilia', 'manlius'));
  expect(governors(table)).toEqual(['manlius', 'fabius']);
});

const vatinian = (given) => governorships({ laws: ['vatinian-law'], provinces: ['sicilia'], ...given });

test('vatinian-law, 1.13.1: any aligned senator who is loyal and free can be named, in office or abroad', () => {
  const table = vatinian({
    provinces: [SICILY, { id: 'asia', governor: 'junius' }, 'africa'],
    forum: ['junius'],
    senators: captives('valerius'),
    revolt: { primary: 'aurelius', legions: 1 },
  });
  expect(candidates(table, 'africa')).toEqual([
    'cornelius',
    'fabius',
    'julius',
    'claudius',
    'manlius',
    'fulvius',
    'furius',
  ]);
});

test('vatinian-law: an office holder governs by legate, and stays in Rome', () => {
  const table = carry(vatinian(), posting('sicilia', 'julius'));
  expect(table.board.provinces).toMatchObject([{ governor: 'julius', byLegate: true, term: 3 }]);
  expect(table.senator('julius')).toMatchObject({ place: 'rome', office: 'field-consul' });
});

test.each([
  [true, 'rome'],
  [false, 'province'],
])('vatinian-law: a winner without office who chooses a legate (%s) is then in %s', (byLegate, place) => {
  const table = carry(vatinian(), posting('sicilia', 'furius')).act(2, 'take-province', { byLegate });
  expect(table.senator('furius').place).toBe(place);
});

test('vatinian-law: an unaligned governor still goes in person', () => {
  expect(carry(vatinian({ forum: ['junius'] }), posting('sicilia', 'junius')).senator('junius').place).toBe('province');
});

const byLegate = (given) =>
  otherBusiness({ laws: ['vatinian-law'], provinces: [{ ...SICILY, byLegate: true }], ...given });

test('1.09.54: a province that falls vacant is the next business once the floor is clear', () => {
  const table = murder(call(move(byLegate(), levy())), 'fabius', 'furius');
  declare(table, 'yes', 'yes', 'yes');
  expect(table.board.reserve.legions).toBe(1);
  expect(offered(table)).toEqual(['governors']);
});

test('1.09.54: a vote on sending the chair away waits until the province is filled', () => {
  const table = byLegate({
    wars: ['gallic-1'],
    reserve: { legions: 9 },
    senators: { cornelius: { office: 'dictator' } },
  });
  murder(declare(call(move(table, dispatch('cornelius', 'gallic-1', { legions: 9 }))), 'yes'), 'fabius', 'furius');
  expect(offered(table)).toEqual(['governors']);
  declare(carry(table, posting('sicilia', 'julius')), 'abstain', 'abstain');
  expect(table.told('counted').at(-1)).toMatchObject({ business: { kind: 'troops' }, yes: 7 });
  expect(table.halted).toBe(true);
});

test('1.09.54, 1.09.6: after adjourning, the chair is heard only to fill a province', () => {
  const table = byLegate({ hands: { 1: ['tribune'] }, senators: { fabius: { influence: 21 } } });
  table.answer('propose', { business: 'adjourn' }).act(1, 'tribune', CARD);
  voteThrough(murder(move(table, levy()), 'fabius', 'furius'), 'yes', 'yes', 'yes');
  expect(offered(table)).toEqual(['governors']);
  expect(passAll(carry(table, posting('sicilia', 'julius'))).halted).toBe(true);
});
