import { expect, test } from 'vitest';
import { position } from '../../position.ts';
import {
  afterConsuls,
  agenda,
  asks,
  CARD,
  call,
  captives,
  carry,
  choices,
  defeat,
  figures,
  move,
  murder,
  nominees,
  offered,
  opening,
  passAll,
  voteThrough,
} from './sitting.ts';

const pair = (...two) => ({ business: 'consuls', nominees: two });
const candidates = (table) => offered(table, 'nominees', { business: 'consuls' });
const THREE_LEFT = captives('valerius', 'manlius', 'fulvius', 'aurelius');

test('1.09.2: those in Rome can stand for Consul, but for the sitting Consuls and Dictator', () => {
  const senators = {
    fabius: { office: 'dictator' },
    valerius: { office: 'master-of-horse' },
    claudius: { office: 'censor' },
  };
  const table = opening({ senators: { ...senators, ...captives('manlius') }, forum: ['junius'] });
  expect(candidates(table)).toEqual(['valerius', 'claudius', 'fulvius', 'furius', 'aurelius']);
});

test('1.09.22, 1.09.33, 1.09.18: old terms end, even in captivity, and the Influence that they brought is kept', () => {
  const table = opening({
    senators: {
      ...captives('julius'),
      fabius: { office: 'dictator' },
      valerius: { office: 'master-of-horse' },
      furius: { office: 'censor' },
    },
  });
  carry(table, pair('furius', 'aurelius')).answer('name-rome-consul', { senator: 'aurelius' });
  const old = ['cornelius', 'julius', 'fabius', 'valerius'];
  expect(figures(table, 'office', ...old)).toEqual([null, null, null, null]);
  expect(figures(table, 'priorConsul', ...old)).toEqual([true, true, true, false]);
  expect(figures(table, 'influence', ...old, 'furius', 'aurelius')).toEqual([5, 4, 5, 5, 8, 8]);
  expect(figures(table, 'office', 'furius', 'aurelius')).toEqual(['field-consul', 'rome-consul']);
  expect(table.asked).toEqual(asks(2, 'propose'));
});

test('1.09.172: a nominee is not asked, and is elected over his own faction’s votes', () => {
  const table = opening().answer('propose', pair('furius', 'aurelius'));
  expect(table.asked).toEqual(asks(0, 'call-factions'));
  expect(voteThrough(table, 'yes', 'yes', 'no').asked).toEqual(asks(2, 'name-rome-consul'));
});

test('1.09.21, 1.04.8, 1.04.3: the last pair takes office unopposed, and dice for Rome', () => {
  const table = opening({ senators: THREE_LEFT, hands: { 2: ['tribune'] } });
  defeat(table, pair('fabius', 'claudius'));
  expect(() => table.answer('propose', pair('claudius', 'fabius'))).toThrow('already rejected');
  move(table, pair('fabius', 'furius')).act(2, 'veto', { with: 'tribune' });
  table
    .roll(3, 3, 4, 5)
    .act(1, 'name-rome-consul', { senator: 'claudius' })
    .act(2, 'name-rome-consul', { senator: 'furius' });
  expect(table.told('unopposed')[0].business).toEqual({ kind: 'consuls', nominees: ['claudius', 'furius'] });
  expect(table.senator('furius')).toMatchObject({ office: 'rome-consul', influence: 8 });
  expect(table.senator('claudius')).toMatchObject({ office: 'field-consul', influence: 9 });
});

test('1.09.16: nothing can be played between the last vote and the new Consuls’ taking office', () => {
  const table = carry(opening({ hands: { 1: ['military-reforms', 'tribune'] } }), pair('fabius', 'furius'));
  expect(['assassinate', 'play-law', 'tribune', 'veto'].filter((type) => table.decision(1, type))).toEqual([]);
  expect(table.asked).toHaveLength(2);
});

test('1.09.21: when a death leaves only a rejected pair, that pair serves', () => {
  const table = opening({
    factions: [
      ['cornelius', 'fabius'],
      ['julius', 'claudius'],
      ['fulvius', '22a'],
    ],
    senators: captives('fulvius'),
  });
  murder(defeat(table, pair('fabius', 'claudius')), 'fabius', '22a');
  expect(table.told('unopposed')).toMatchObject([{ business: { nominees: ['fabius', 'claudius'] } }]);
});

test('1.09.2: with fewer than two others in Rome, the sitting Consuls can stand', () => {
  const table = opening({ senators: { ...THREE_LEFT, ...captives('fabius', 'claudius') } });
  expect(candidates(table)).toEqual(['cornelius', 'julius', 'furius']);
});

const LONE = [['cornelius'], ['julius'], ['fulvius']];

test('1.09.2: a senator alone in Rome is Rome Consul', () => {
  const table = opening({ factions: LONE, senators: captives('cornelius', 'julius') });
  expect(figures(table, 'office', 'cornelius', 'julius', 'fulvius')).toEqual([null, null, 'rome-consul']);
  expect(agenda(table)).toBe('other');
});

test('1.09.2: with nobody in Rome, the old terms expire and the Senate closes', () => {
  const table = opening({ factions: LONE, senators: captives('cornelius', 'julius', 'fulvius') });
  expect(figures(table, 'office', 'cornelius', 'julius')).toEqual([null, null]);
  expect(table.halted).toBe(true);
});

const hosting = (id, war) => ({ leaders: [{ id, hosts: [war] }] });

test.each([
  ['three wars', { wars: ['gallic-1', 'syrian', { id: 'jugurthine', unprosecuted: true }] }, true],
  ['two wars and an inactive one', { wars: ['gallic-1', 'syrian', { id: 'punic-1', status: 'inactive' }] }, false],
  ['two wars and a revolt', { wars: ['gallic-1', 'syrian'], revolt: { primary: 'furius', legions: 1 } }, true],
  ['10 on land and 10 at sea', { wars: ['punic-1'] }, true],
  ['15 on land with 5 in support', { wars: ['punic-2'] }, false],
  ['a war doubled by its match', { wars: ['macedonian-2', 'macedonian-4'] }, true],
  [
    '21 with a leader counted on land and at sea',
    { wars: ['cilician-pirates-1'], ...hosting('antiochus-iii', 'cilician-pirates-1') },
    true,
  ],
  [
    'the same after a Naval Victory',
    { wars: [{ id: 'cilician-pirates-1', navalVictory: true }], ...hosting('antiochus-iii', 'cilician-pirates-1') },
    false,
  ],
])('1.09.3: whether there is an emergency with %s', (_, given, emergency) => {
  expect(agenda(afterConsuls(given))).toBe(emergency ? 'dictator' : 'censor');
});

test.each([
  [17, 'censor'],
  [18, 'dictator'],
])('1.13.3: Pompey adds 2 to a rebel army of %i, so the next business is the %s', (legions, next) => {
  const factions = [
    ['cornelius', 'fabius'],
    ['julius', 'claudius'],
    ['fulvius', '30a'],
  ];
  expect(agenda(afterConsuls({ factions, revolt: { primary: '30a', legions } }))).toBe(next);
});

const emergency = (given) => afterConsuls({ wars: ['punic-1'], ...given });
const name = (table, ...senators) => senators.reduce((_, senator) => table.answer('name-dictator', { senator }), table);

test('1.09.31, 1.09.33: the Consuls’ joint choice is Dictator at once, and names a Master of Horse of any faction', () => {
  const table = emergency({ senators: { furius: { office: 'censor' } }, hands: { 2: ['tribune'] } });
  expect(choices(table, 0, 'name-dictator', 'senator')).toEqual([
    null,
    'fabius',
    'valerius',
    'claudius',
    'manlius',
    'fulvius',
    'furius',
    'aurelius',
  ]);
  expect(table.decision(2, 'tribune')).toBeUndefined();
  name(table, 'furius', 'furius');
  expect(table.decision(0, 'assassinate')).toBeUndefined();
  table.act(2, 'name-master-of-horse', { senator: 'fabius' });
  expect(table.senator('furius')).toMatchObject({ office: 'dictator', influence: 10 });
  expect(table.senator('fabius')).toMatchObject({ office: 'master-of-horse', influence: 8 });
  expect(table.asked).toEqual(asks(2, 'propose'));
  expect(offered(table)).toEqual(['censor']);
});

test('1.09.31, 1.09.173: a Consul who has lost his colleague decides alone, and the post stays empty', () => {
  const table = name(murder(name(emergency(), 'fabius'), 'furius', 'julius'), 'valerius');
  expect(table.senator('valerius').office).toBe('dictator');
  expect(table.senator('julius#2').office).toBeNull();
});

test('1.09.33: with nobody to name, there is no Master of Horse', () => {
  const table = name(emergency({ factions: LONE }), 'fulvius', 'fulvius');
  expect(table.told('office-taken')).toMatchObject([{ office: 'dictator' }]);
  expect(agenda(table)).toBe('other');
});

test('1.09.32: failing the Consuls, the Senate can elect one, even between votes for Censor', () => {
  const table = name(emergency({ hands: { 2: ['tribune'] } }), 'fabius', 'claudius');
  defeat(table, { business: 'dictator', nominee: 'fabius' });
  defeat(table, { business: 'censor', nominee: 'fabius' });
  expect(nominees(table, 'dictator')).not.toContain('fabius');
  carry(table.act(2, 'tribune', CARD), { business: 'dictator', nominee: 'furius' });
  expect(table.senator('furius').office).toBe('dictator');
});

test('1.09.32: the last candidate is not made Dictator by default, and an only Censor waits for the chair', () => {
  const table = name(emergency({ factions: LONE }), null, null);
  expect(offered(table)).toEqual(['install', 'dictator']);
  table.answer('propose', { business: 'install', post: 'censor' });
  expect(table.senator('fulvius').office).toBe('censor');
  expect(offered(table)).not.toContain('dictator');
});

test('1.09.173, 1.09.34: a murdered Dictator is not replaced, and his Master of Horse keeps his office', () => {
  const table = name(emergency(), 'furius', 'furius').answer('name-master-of-horse', { senator: 'aurelius' });
  expect(offered(murder(table, 'fabius', 'furius'))).toEqual(['censor']);
  expect(table.senator('aurelius').office).toBe('master-of-horse');
});

const consulars = (...ids) => Object.fromEntries(ids.map((id) => [id, { priorConsul: true }]));

test('1.09.4: the Censor comes from the Prior Consuls who hold no other office, and his forerunner steps down', () => {
  const table = afterConsuls({
    senators: { ...consulars('cornelius', 'fabius'), furius: { priorConsul: true, office: 'censor' } },
  });
  expect(nominees(table, 'censor')).toEqual(['fabius', 'furius']);
  carry(table, { business: 'censor', nominee: 'fabius' });
  expect(table.senator('fabius')).toMatchObject({ office: 'censor', influence: 10 });
  expect(table.senator('furius').office).toBeNull();
});

test('1.09.4: an only candidate needs no vote, and gains Influence even on re-election', () => {
  const table = afterConsuls({ senators: { furius: { priorConsul: true, office: 'censor' } } });
  expect(table.senator('furius')).toMatchObject({ office: 'censor', influence: 8 });
  expect(table.told('tabled')).toEqual([]);
});

test('1.09.4, 1.09.152: a veto of one of two candidates installs the other', () => {
  const table = afterConsuls({ senators: consulars('fabius', 'furius'), hands: { 2: ['tribune'] } });
  passAll(move(table, { business: 'censor', nominee: 'fabius' }).act(2, 'veto', { with: 'tribune' }));
  expect(table.senator('furius').office).toBe('censor');
});

test('1.09.4: with no Prior Consul free, anyone without another office can stand', () => {
  const table = afterConsuls({ senators: { ...consulars('cornelius'), ...THREE_LEFT } });
  expect(nominees(table, 'censor')).toEqual(['fabius', 'claudius', 'furius']);
});

test('1.09.4, 1.09.721: when a death leaves one candidate who has not been rejected, he is Censor', () => {
  const table = afterConsuls({ senators: consulars('fabius', 'claudius', 'furius', 'aurelius') });
  defeat(defeat(table, { business: 'censor', nominee: 'fabius' }), { business: 'censor', nominee: 'claudius' });
  murder(call(move(table, { business: 'censor', nominee: 'furius' })), 'valerius', 'furius');
  expect(table.senator('aurelius').office).toBe('censor');
});

test('1.09.4: when every candidate left has been rejected, the Senate starts again', () => {
  const table = name(emergency({ senators: consulars('fabius', 'claudius', 'furius') }), null, null);
  defeat(defeat(table, { business: 'censor', nominee: 'fabius' }), { business: 'censor', nominee: 'claudius' });
  expect(nominees(murder(table, 'valerius', 'furius'), 'censor')).toEqual(['fabius', 'claudius']);
});

test('1.09.4, 1.09.45: with no candidate there is no Censor, and the markers are still cleared', () => {
  const table = afterConsuls({
    factions: LONE,
    senators: { cornelius: { major: true }, fulvius: { ...captives('fulvius').fulvius, office: 'censor' } },
  });
  expect(table.senator('fulvius').office).toBeNull();
  expect(table.senator('cornelius').major).toBe(false);
});

test('ptolemy-apion-bequest: its province appears as the Senate opens', () => {
  const table = position({
    phase: 'senate',
    board: { bequests: [{ id: 'ptolemy-apion-bequest', stage: 'waiting', consul: null }] },
  });
  expect(table.board.provinces).toMatchObject([{ id: 'creta-et-cyrenaica', developed: false, governor: null }]);
});
