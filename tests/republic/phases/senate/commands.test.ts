import { expect, test } from 'vitest';
import {
  agenda,
  asks,
  captives,
  carry,
  dispatch,
  figures,
  move,
  murder,
  offered,
  otherBusiness,
  troops,
  units,
} from './sitting.ts';

const RESERVE = { legions: 16, fleets: 12 };
const atWar = (wars, given) => otherBusiness({ wars, reserve: RESERVE, ...given });
const commanders = (table) => offered(table, 'commander', { business: 'troops', move: 'dispatch' });
const moves = (table) => offered(table, 'move', { business: 'troops' });
const DICTATOR = { fabius: { office: 'dictator' }, valerius: { office: 'master-of-horse' } };
const alsoSend = (table, item) => table.answer('propose', { ...item, more: true });

test('1.09.64: only a Consul or Dictator in Rome can be sent', () => {
  const table = atWar(['gallic-1'], { senators: { ...DICTATOR, furius: { office: 'censor' }, ...captives('julius') } });
  expect(commanders(table)).toEqual(['cornelius', 'fabius']);
});

test.each(['inactive', 'imminent'])(
  '1.09.64, 1.09.641: he leaves at once, takes up leaderless units, and wakes an %s war',
  (status) => {
    const table = atWar([{ id: 'gallic-1', status, leaderless: units({ legions: 2 }) }]);
    carry(table, dispatch('julius', 'gallic-1', { legions: 5 }));
    expect(table.board.commands).toMatchObject([{ commander: 'julius', target: 'gallic-1', force: { legions: 7 } }]);
    expect(table.board).toMatchObject({
      reserve: { legions: 11 },
      wars: [{ status: 'active', leaderless: { legions: 0 } }],
    });
    expect(table.senator('julius').place).toBe('army');
    expect(table.asked).toEqual(asks(0, 'propose'));
  },
);

test('1.09.641, 1.09.645: the Rome Consul goes only with or after the Field Consul, each with his own force', () => {
  const table = atWar(['gallic-1']);
  const rome = dispatch('cornelius', 'gallic-1', { legions: 7 });
  expect(() => table.answer('propose', rome)).toThrow('Field Consul');
  carry(alsoSend(table, rome), dispatch('julius', 'gallic-1', { legions: 8 }));
  expect(table.board.commands).toMatchObject([
    { force: { legions: 7 }, sent: 1 },
    { force: { legions: 8 }, sent: 1 },
  ]);
});

test('1.09.642: the chair’s departure closes the Senate, and no Tribune can reopen it', () => {
  const table = atWar(['gallic-1'], { senators: captives('julius'), hands: { 2: ['tribune'] } });
  expect(carry(table, dispatch('cornelius', 'gallic-1', { legions: 7 })).halted).toBe(true);
});

test('1.09.34: a Dictator can go first, and takes his Master of Horse', () => {
  const table = carry(atWar(['gallic-1'], { senators: DICTATOR }), dispatch('fabius', 'gallic-1', { legions: 7 }));
  expect(table.board.commands).toMatchObject([{ commander: 'fabius', masterOfHorse: 'valerius' }]);
  expect(figures(table, 'place', 'fabius', 'valerius')).toEqual(['army', 'army']);
});

test.each(['fabius', 'valerius'])(
  '1.09.721: the murder of %s ends a motion to send the Dictator and his Master of Horse',
  (target) => {
    const table = move(atWar(['gallic-1'], { senators: DICTATOR }), dispatch('fabius', 'gallic-1', { legions: 7 }));
    expect(murder(table, 'julius', target).told('lapsed')).toHaveLength(1);
    expect(table.board.senate.rejected).toEqual([]);
  },
);

test.each([
  ['gallic-1', { fleets: 3 }, false],
  ['gallic-1', { legions: 1 }, true],
  ['syrian', { legions: 6, fleets: 1 }, false],
  ['syrian', { legions: 6, fleets: 2 }, true],
  ['punic-1', { legions: 6 }, false],
  ['punic-1', { fleets: 1 }, true],
  ['punic-1', { legions: 1, fleets: 4 }, false],
  ['punic-1', { legions: 1, fleets: 5 }, true],
])('1.09.643: against %s, whether %j is viable: %s', (war, force, viable) => {
  const propose = expect(() => atWar([war]).answer('propose', dispatch('julius', war, force)));
  (viable ? propose.not : propose).toThrow();
});

test('1.09.64: no fleet goes to a civil war', () => {
  const table = atWar([], { revolt: { primary: 'furius', legions: 2 } });
  expect(() => table.answer('propose', dispatch('julius', 'civil-war', { legions: 6, fleets: 1 }))).toThrow();
  expect(carry(table, dispatch('julius', 'civil-war', { legions: 6 })).board.commands).toHaveLength(1);
});

const isAsked = (table, proposal) => table.answer('propose', proposal).asked[0].type === 'consent';

test('1.09.643: a commander must agree to the weaker force, and is not asked about an equal one', () => {
  const war = () =>
    atWar(['jugurthine'], {
      leaders: [{ id: 'hamilcar', hosts: ['jugurthine'] }],
      senators: { julius: { military: 5 } },
    });
  expect(isAsked(war(), dispatch('julius', 'jugurthine', { legions: 4, fleets: 2 }))).toBe(true);
  expect(isAsked(war(), dispatch('julius', 'jugurthine', { legions: 6, fleets: 2 }))).toBe(false);
  expect(() => war().answer('propose', dispatch('julius', 'jugurthine', { legions: 6, fleets: 1 }))).toThrow();
});

test.each([
  [
    'Military counts for no more than the force',
    ['gallic-1'],
    { senators: { julius: { military: 6 } } },
    { legions: 4 },
    true,
  ],
  ['veterans count double', ['gallic-1'], { reserve: { veterans: [1, 2, 3] } }, { veterans: [1, 2, 3] }, false],
  ['only the battle at sea counts', ['punic-1'], {}, { legions: 1, fleets: 6 }, false],
  ['a weak fleet counts', ['punic-1'], {}, { legions: 16, fleets: 5 }, true],
  ['omens do not count', ['gallic-1'], { events: { 'evil-omens': 2, 'ally-deserts': 2 } }, { legions: 6 }, false],
  ['the match that it wakes counts', [{ id: 'gallic-1', status: 'imminent' }, 'gallic-2'], {}, { legions: 15 }, true],
])('1.09.643: in judging the minimum force, %s', (_, wars, given, force, asked) => {
  expect(isAsked(atWar(wars, given), dispatch('julius', wars[0].id ?? wars[0], force))).toBe(asked);
});

test('1.09.643: the Master of Horse adds his Military, and is not asked', () => {
  const senators = { furius: { office: 'dictator' }, claudius: { office: 'master-of-horse' } };
  const war = () => atWar(['gallic-1'], { senators, session: { gaveUpChair: ['furius'] } });
  expect(isAsked(war(), dispatch('furius', 'gallic-1', { legions: 5 }))).toBe(false);
  const table = war().answer('propose', dispatch('furius', 'gallic-1', { legions: 4 }));
  expect(table.act(2, 'consent', { agree: true }).asked).toEqual(asks(0, 'call-factions'));
});

const GALLIC = ['gallic-1', 'gallic-2'];
const LATER_WAR = dispatch('julius', 'gallic-2', { legions: 8 });

test('1.07.332: a later war of a series can be attacked only once the earlier has a commander', () => {
  expect(() => atWar(GALLIC).answer('propose', LATER_WAR)).toThrow('earlier war');
  const table = atWar(GALLIC, { commands: [{ commander: 'furius', target: 'gallic-1', legions: 2 }] });
  expect(carry(table, LATER_WAR).board.commands).toHaveLength(2);
});

test.each([
  ['gallic-1', 'army'],
  ['syrian', 'rome'],
])(
  '1.07.332, new-alliance: a war can be left to the alliance; when that takes %s, the Consul is in %s',
  (war, place) => {
    const table = carry(atWar([...GALLIC, 'syrian'], { events: { 'new-alliance': 2 } }), LATER_WAR);
    table.answer('propose', { business: 'adjourn' }).answer('pick-war', { war });
    expect(table.senator('julius')).toMatchObject({ place, office: 'field-consul' });
  },
);

const inTheField = (given) =>
  atWar(['syrian'], { commands: [{ commander: 'furius', target: 'syrian', legions: 5, fleets: 2 }], ...given });
const toFurius = (kind, force) => troops(kind, { proconsul: 'furius', ...units(force) });
const RECALL = troops('recall', { proconsul: 'furius' });

test('1.09.644: a recalled Proconsul has no office, and his force can go out again in the same motion', () => {
  const table = inTheField({ reserve: {} });
  carry(alsoSend(table, RECALL), dispatch('julius', 'syrian', { legions: 4, fleets: 2 }));
  expect(table.senator('furius')).toMatchObject({ place: 'rome', office: null });
  expect(table.board.reserve).toEqual(units({ legions: 1 }));
});

test('1.09.647: his replacement takes over his force, with whatever is added', () => {
  const table = carry(inTheField(), { ...toFurius('replace', { legions: 2 }), commander: 'julius' });
  expect(table.board.commands).toMatchObject([
    { commander: 'julius', target: 'syrian', force: { legions: 7, fleets: 2 } },
  ]);
  expect(table.senator('furius')).toMatchObject({ place: 'rome', office: null });
});

test('1.09.647: the Rome Consul cannot replace him while the Field Consul is in Rome', () => {
  expect(() => inTheField().answer('propose', { ...toFurius('replace'), commander: 'cornelius' })).toThrow(
    'Field Consul',
  );
});

test('1.09.644: what is left to a Proconsul must be viable, and he must agree to be left the weaker', () => {
  expect(() => inTheField().answer('propose', toFurius('withdraw', { fleets: 1 }))).toThrow('support');
  expect(isAsked(inTheField(), toFurius('withdraw', { legions: 3 }))).toBe(true);
  expect(isAsked(inTheField(), toFurius('withdraw', { legions: 2 }))).toBe(false);
  expect(carry(inTheField(), toFurius('withdraw', { legions: 2 })).board.reserve.legions).toBe(18);
});

test('1.09.644: a Proconsul who has been reinforced can only be reinforced again', () => {
  const table = carry(inTheField(), toFurius('reinforce', { legions: 2 }));
  expect(table.board.commands[0].force.legions).toBe(7);
  expect(moves(table)).toEqual(['dispatch', 'reinforce']);
});

test('1.09.644: a commander sent in this phase, like a rebel, is beyond the Senate’s reach', () => {
  const table = atWar(['gallic-1'], { revolt: { primary: 'furius', legions: 2 } });
  expect(moves(carry(table, dispatch('julius', 'gallic-1', { legions: 6 })))).toEqual(['dispatch']);
});

test('1.09.644, 1.09.9: leaderless units come home by a vote, or else as the Senate closes', () => {
  const table = atWar([{ id: 'syrian', leaderless: units({ legions: 3, fleets: 1 }) }], { reserve: {} });
  carry(table, troops('withdraw-leaderless', { war: 'syrian', ...units({ legions: 1 }) }));
  expect(table.board.reserve).toEqual(units({ legions: 1 }));
  expect(table.answer('propose', { business: 'adjourn' }).board.reserve).toEqual(units({ legions: 3, fleets: 1 }));
});

test.each([
  ['too few fleets', { legions: 5, fleets: 1 }, 'rome'],
  ['no legion', { fleets: 2 }, 'rome'],
  ['an order of recall', { legions: 5, fleets: 2, recalled: true }, 'rome'],
  ['a weak but viable force', { legions: 1, fleets: 2 }, 'army'],
])('1.09.9: when the Senate has closed, a Proconsul with %s is where he should be', (_, force, place) => {
  const table = inTheField({ commands: [{ commander: 'furius', target: 'syrian', ...force }] }).answer('propose', {
    business: 'adjourn',
  });
  expect(table.senator('furius')).toMatchObject({ place, office: place === 'rome' ? null : 'proconsul' });
});

test('1.09.9: a recall that uncovers an earlier war brings home the commander at the later one', () => {
  const commands = [
    { commander: 'fabius', target: 'gallic-2', legions: 5 },
    { commander: 'furius', target: 'gallic-1', fleets: 1 },
  ];
  const table = atWar(GALLIC, { commands }).answer('propose', { business: 'adjourn' });
  expect(table.board).toMatchObject({ commands: [], reserve: { legions: 21, fleets: 13 } });
});

const garrison = (kind, legions) => troops(kind, { province: 'sicilia', legions, veterans: [] });
const SICILY = { id: 'sicilia', governor: 'furius', garrison: { legions: 1 } };

test('1.09.646, 1.09.6461: a garrison takes legions only, and gives back only those of earlier turns', () => {
  const table = atWar([], { provinces: [SICILY] });
  expect(() => table.answer('propose', { ...garrison('garrison', 2), fleets: 1 })).toThrow();
  carry(table, garrison('garrison', 2));
  expect(() => table.answer('propose', garrison('withdraw-garrison', 2))).toThrow();
  expect(carry(table, garrison('withdraw-garrison', 1)).board.provinces).toMatchObject([{ garrison: { legions: 2 } }]);
  expect(moves(table)).toEqual(['garrison']);
});

test('1.09.646: a rebel’s garrison can be neither added to nor withdrawn', () => {
  const table = atWar([], {
    provinces: [SICILY],
    revolt: { primary: 'aurelius', secondaries: ['furius'], legions: 1 },
  });
  expect(moves(table)).toEqual(['dispatch']);
});

test.each(['pergamene-bequest', 'bithynian-bequest'])(
  '%s: the Field Consul alone fetches it, with 3 legions and 3 fleets or more',
  (id) => {
    const table = atWar(['gallic-1'], { board: { bequests: [{ id, stage: 'waiting', consul: null }] } });
    for (const [commander, legions, fleets] of [
      ['cornelius', 3, 3],
      ['julius', 2, 3],
      ['julius', 3, 2],
    ]) {
      expect(() => table.answer('propose', dispatch(commander, id, { legions, fleets }))).toThrow();
    }
    carry(table, dispatch('julius', id, { legions: 4, fleets: 3 }));
    expect(table.told('consent-given')).toEqual([]);
    expect(agenda(table)).toBe('other');

    carry(table, dispatch('cornelius', 'gallic-1', { legions: 6 }));
    expect(table.halted).toBe(true);
    expect(figures(table, 'place', 'julius', 'cornelius')).toEqual(['army', 'army']);
  },
);
