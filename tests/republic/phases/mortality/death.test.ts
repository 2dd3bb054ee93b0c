import { expect, test } from 'vitest';
import { FACTIONS, position } from '../../position.ts';
import { dead, deaths, membersOf, mortality } from './support.ts';

const withFirst = (...ids) => ({ factions: [ids, ...FACTIONS.slice(1)] });

test('1.05.3: his money is lost, his holdings go to the Forum, and his family to the bottom of the Curia', () => {
  const table = mortality([9], {
    senators: { aurelius: { talents: 11, knights: 2 } },
    concessions: { 'harbor-fees': 'aurelius' },
    provinces: [{ id: 'sicilia', governor: 'aurelius', developed: true, garrison: { legions: 2 } }],
    treasuries: { 2: 7 },
    board: { curia: ['junius'] },
  });
  expect(table.board).toMatchObject({
    curia: ['junius', 'aurelius'],
    treasury: 200,
    concessions: [{ holder: null, destroyed: false }],
    provinces: [{ governor: null, developed: true, garrison: { legions: 2 } }],
  });
  expect(table.state.factions[2].treasury).toBe(7);
  expect(membersOf(table, 2)).toMatchObject([{ talents: 3 }, { talents: 1 }]);
});

test('1.05.31: a Faction Leader leaves an heir with printed values, and his army stays at its war', () => {
  const marks = { influence: 16, popularity: 3, talents: 8, knights: 2, priorConsul: true, corrupt: true, major: true };
  const table = deaths(['julius'], {
    senators: { julius: marks },
    wars: ['gallic-1'],
    commands: [{ commander: 'julius', target: 'gallic-1', legions: 7 }],
  });
  expect(membersOf(table, 1).find(({ leader }) => leader)).toMatchObject({
    ...{ family: 'julius', place: 'rome', office: null, influence: 4, popularity: 0, talents: 0, knights: 0 },
    ...{ priorConsul: false, corrupt: false, major: false },
  });
  expect(table.board).toMatchObject({ curia: [], commands: [], wars: [{ leaderless: { legions: 7 } }] });
});

test('1.05.31: the heir of a captive is free', () => {
  const senators = { julius: { place: 'captivity', captor: 'gallic-1' } };
  const table = deaths(['julius'], { wars: ['gallic-1'], senators });
  expect(table.senator('julius#2')).toMatchObject({ place: 'rome', captor: null, leader: true });
});

test('1.05.31: a statesman who leads is succeeded by the family under him', () => {
  const table = mortality([1], withFirst('cornelius', '1a', 'fabius'));
  expect(table.board.discards).toEqual(['1a']);
  expect(table.senator('cornelius#2')).toMatchObject({ leader: true, statesman: null, influence: 5, abilities: [] });
});

test('1.05.31: a lone statesman who leads leaves no leader and nothing in the Curia', () => {
  const table = mortality([1], withFirst('1a', 'fabius'));
  expect(membersOf(table, 0)).toMatchObject([{ id: 'fabius', leader: false }]);
  expect(table.board).toMatchObject({ curia: [], discards: ['1a'] });
});

test('1.05.3: the family under a statesman who does not lead goes to the Curia', () => {
  const table = mortality([1], withFirst('fabius', 'cornelius', '1a'));
  expect(table.board).toMatchObject({ curia: ['cornelius'], discards: ['1a'] });
});

test('1.07.312: a brother in the same faction takes the family but not the leadership', () => {
  const table = deaths(['29a'], withFirst('licinius', '29a', '29b'));
  expect(membersOf(table, 0)).toMatchObject([{ id: '29b', family: 'licinius', leader: false }]);
});

test('1.09.74: a leader who dies for an assassination has no heir', () => {
  const table = deaths(['cornelius'], {}, { noHeir: true });
  expect(table.board.curia).toEqual(['cornelius']);
  expect(membersOf(table, 0)).toMatchObject([{ leader: false }, { leader: false }]);
});

test('1.07.7: a faction with no leader names one in its initiative', () => {
  const steps = [{ type: 'initiative', stage: 'leader', seat: 0 }];
  const table = position({ phase: 'forum', steps, senators: { cornelius: { leader: false } } });
  expect(table.answer('name-leader', { senator: 'fabius' }).senator('fabius').leader).toBe(true);
});

test('1.05.3: a concession that its holder leaves behind is no longer corrupt', () => {
  const concessions = [{ id: 'mining', holder: 'fabius', destroyed: false, corrupt: true }];
  expect(deaths(['fabius'], { board: { concessions } }).board.concessions).toMatchObject([{ corrupt: false }]);
});

test('1.10.5: veterans outlive their allegiance', () => {
  const table = deaths(['fabius'], { reserve: { veterans: [1, 2] }, allegiances: { 1: 'fabius', 2: 'julius' } });
  expect(table.board).toMatchObject({ reserve: { veterans: [1, 2] }, allegiances: [{ legion: 2, senator: 'julius' }] });
});

test('1.05.3: an Open Bodyguard and the title of Consul for Life end with their holder', () => {
  const table = deaths(['cornelius'], {
    senators: { cornelius: { openBodyguard: true } },
    board: { consulForLife: { senator: 'cornelius', contenders: [] } },
  });
  expect(table.board).toMatchObject({ discards: ['open-bodyguard'], consulForLife: null });
  expect(table.senator('cornelius#2').openBodyguard).toBe(false);
});

test('1.09.34: the Master of Horse of a dead Dictator comes home in office', () => {
  const commands = [{ commander: 'fabius', masterOfHorse: 'manlius', target: 'gallic-1', legions: 3 }];
  const table = mortality([2], { wars: ['gallic-1'], commands });
  expect(table.senator('manlius')).toMatchObject({ place: 'rome', office: 'master-of-horse' });
});

const REVOLT = { primary: 'fabius', secondaries: ['cornelius'], legions: 4, veterans: [1] };

test('1.11.372: the Primary Rebel takes the other rebels with him, and his army returns to the Senate', () => {
  const table = mortality([2], { revolt: REVOLT });
  expect(dead(table)).toEqual(['fabius', 'cornelius']);
  expect(table.board).toMatchObject({ revolt: null, wars: [], reserve: { legions: 4, veterans: [1] } });
  expect(table.senator('cornelius#2')).toMatchObject({ rebel: false, place: 'rome', leader: true });
});

test('1.11.372: a revolt outlives a Secondary Rebel', () => {
  const table = mortality([1], { revolt: REVOLT });
  expect(dead(table)).toEqual(['cornelius']);
  expect(table.board.revolt).toMatchObject({ primary: 'fabius' });
});
