import { expect, test } from 'vitest';
import {
  afterConsuls,
  asks,
  attempt,
  CARD,
  call,
  captives,
  carry,
  declare,
  dispatch,
  figures,
  governorships,
  landBill,
  levy,
  move,
  murder,
  nominees,
  opening,
  otherBusiness,
  posting,
} from './sitting.ts';

test('1.09.721: a vote outlives the murder of the chair, with the votes already declared', () => {
  const table = otherBusiness({ hands: { 0: ['secret-bodyguard'], 1: ['assassin'] } })
    .answer('propose', { business: 'raise', legions: 2, fleets: 0 })
    .answer('call-factions', { order: [0, 1, 2] })
    .answer('vote', { stance: 'yes' })
    .roll(5, 6)
    .act(1, 'assassinate', { assassin: 'claudius', target: 'cornelius', cards: 1 })
    .roll(4)
    .answer('play-bodyguards', { cards: 1 });

  expect(table.told('assassination-ended')).toMatchObject([{ killed: true, caught: false, extraDice: [4] }]);
  expect(table.senator('cornelius')).toBeUndefined();

  table.answer('vote', { stance: 'abstain' }).answer('vote', { stance: 'abstain' });
  expect(table.told('counted')).toMatchObject([{ passed: true }]);
  expect(table.board.reserve.legions).toBe(2);
  expect(table.asked).toEqual([{ seat: 1, type: 'propose' }]);
});

test('1.09.721: the dead chair’s successor chooses the rest of the order, and his heir votes in his place', () => {
  const table = declare(murder(call(move(otherBusiness(), levy()), 2, 0, 1), 'claudius', 'cornelius'), 'no');
  expect(table.asked).toEqual(asks(1, 'call-factions'));
  declare(call(table, 1, 0), 'no', 'yes');
  expect(
    table
      .told('voted')
      .at(-1)
      .ballots.map(({ senator }) => senator),
  ).toContain('cornelius#2');
  expect(table.asked).toEqual(asks(1, 'propose'));
});

test('1.09.721: a nomination lapses with its nominee, and his heir inherits no rejection', () => {
  const table = move(opening(), { business: 'consuls', nominees: ['fulvius', 'fabius'] });
  expect(murder(table, 'claudius', 'fulvius').told('lapsed')).toHaveLength(1);
  expect(carry(table, { business: 'consuls', nominees: ['fulvius#2', 'fabius'] }).told('counted')).toMatchObject([
    { passed: true },
  ]);
});

test('1.09.721: a posting lapses with its nominee, and the Tribune who moved it is spent', () => {
  const table = governorships({ provinces: ['sicilia'], hands: { 1: ['tribune'] } }).act(1, 'tribune', CARD);
  murder(move(table, posting('sicilia', 'furius')), 'fabius', 'furius');
  expect(table.board.discards).toEqual(['tribune']);
  expect(carry(table, posting('sicilia', 'aurelius')).board.provinces[0].governor).toBe('aurelius');
});

test('1.09.721: a Land Bill outlives its sponsor, and his heir has none of the credit', () => {
  const table = murder(call(move(otherBusiness(), landBill(3, 'cornelius', 'fabius'))), 'claudius', 'cornelius');
  declare(call(declare(table, 'yes'), 1, 2), 'yes', 'yes');
  expect(table.board.landBills).toEqual([3]);
  expect(figures(table, 'popularity', 'cornelius#2', 'fabius')).toEqual([0, 2]);
});

test('1.09.721, 1.09.8: a vote outlives everyone in Rome, if the Curia can send someone to finish it', () => {
  const factions = [
    ['cornelius', 'fabius'],
    ['julius', 'claudius'],
    ['fulvius', 'furius', 'aurelius'],
  ];
  const table = otherBusiness({ factions, senators: captives('cornelius', 'julius', 'fulvius', 'furius', 'aurelius') });
  attempt(move(table, levy()), 'claudius', 'fabius', 6, 1, 6, 6, 1, 1);
  expect(table.told('lapsed')).toEqual([]);
  expect(table.asked).toMatchObject([{ type: 'call-factions' }]);
});

test('1.09.12: a ransomed Rome Consul is present at once, and takes over the vote', () => {
  const table = move(otherBusiness({ senators: captives('cornelius'), treasuries: { 0: 10 } }), levy());
  expect(table.asked).toEqual(asks(1, 'call-factions'));
  expect(table.act(0, 'ransom', { captive: 'cornelius', own: 0 }).asked).toEqual(asks(0, 'call-factions'));
});

test('1.09.81: the smallest faction, and then the weakest in Rome, takes the top of the Curia', () => {
  const table = governorships({
    factions: [
      ['cornelius', 'fabius', 'valerius', 'junius'],
      ['julius', 'claudius', 'manlius'],
      ['fulvius', 'furius', 'aurelius'],
    ],
    senators: { ...captives('fabius', 'valerius'), manlius: { influence: 3 }, fulvius: { influence: 3 } },
    provinces: ['sicilia'],
    board: { curia: ['aelius', 'acilius'] },
  });
  carry(table, posting('sicilia', 'junius'));
  expect(table.told('senator-joined')).toMatchObject([{ senator: 'aelius', seat: 2 }]);
  expect(table.board.curia).toEqual(['acilius']);
});

const SIX = [
  ['cornelius', 'fabius'],
  ['julius', 'claudius'],
  ['fulvius', 'furius'],
];

test('1.09.8, 1.09.81: as the Senate opens the Curia goes first and then the Forum, to whoever is neediest each time', () => {
  const table = opening({ factions: SIX, forum: ['junius', 'aelius'], board: { curia: ['acilius'] } });
  expect(table.senator('acilius').seat).toBe(2);
  table.act(1, 'pick-senator', { senator: 'aelius' });
  expect(figures(table, 'seat', 'aelius', 'junius')).toEqual([1, null]);
  expect(table.asked).toEqual(asks(0, 'propose'));
});

test('1.09.81, 1.05.22: dice settle a full tie, and a family whose statesman is in play is passed over', () => {
  const table = opening({
    factions: SIX.with(0, ['cornelius', 'fabius', '22a']),
    senators: { furius: { influence: 4 } },
    board: { curia: ['porcius', 'acilius'] },
    dice: [1, 1, 2, 2],
  });
  expect(table.senator('acilius').seat).toBe(2);
  expect(table.board.curia).toEqual(['porcius']);
});

test('1.09.8: Rome is repopulated before a last candidate is installed', () => {
  const table = afterConsuls({
    factions: [['cornelius', 'fabius'], ['julius'], ['fulvius']],
    senators: { ...captives('fulvius'), julius: { influence: 9 } },
    board: { curia: ['acilius'] },
  });
  expect(nominees(table, 'censor')).toEqual(['fabius', 'acilius']);
});

test('1.09.8: Rome is not repopulated once the Senate has closed', () => {
  const table = otherBusiness({
    senators: captives('julius'),
    wars: ['gallic-1'],
    reserve: { legions: 6 },
    board: { curia: ['acilius'] },
  });
  carry(table, dispatch('cornelius', 'gallic-1', { legions: 6 }));
  expect(table.board).toMatchObject({ senate: null, curia: ['acilius'] });
});
