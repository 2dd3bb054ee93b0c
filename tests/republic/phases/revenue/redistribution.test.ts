import { expect, test } from 'vitest';
import { CAPTIVE, revenue, talentsOf } from './support.ts';

const sharing = ({ senators, ...given } = {}) =>
  revenue({
    stage: 'redistribution',
    senators: { cornelius: { talents: 5 }, ...senators },
    treasuries: { 0: 4 },
    ...given,
  });

const seatsAsked = (table) => table.asked.map(({ seat }) => seat);
const treasuries = (table) => table.state.factions.map(({ treasury }) => treasury);

test('1.06.3: a faction shares its money freely, abroad too, while the others do the same', () => {
  const table = sharing({ wars: ['gallic-1'], commands: [{ commander: 'fabius', target: 'gallic-1', legions: 1 }] });
  expect(seatsAsked(table)).toEqual([0, 1, 2]);
  table.act(0, 'redistribute', { talents: { fabius: 8, faction: 1 } });
  expect(talentsOf(table, 'cornelius', 'fabius')).toEqual([0, 8]);
  expect(treasuries(table)).toEqual([1, 0, 0]);
  expect(seatsAsked(table)).toEqual([1, 2]);
});

test.each([
  ['makes money', { fabius: 9, faction: 1 }, 'exactly 9'],
  ['loses money', { fabius: 8 }, 'exactly 9'],
  ['leaves a debt', { fabius: 9, cornelius: 1, faction: -1 }, '-1'],
  ['pays a rival’s senator', { julius: 9 }, 'julius'],
  ['pays an unaligned senator', { junius: 9 }, 'junius'],
  ['pays a captive', { valerius: 9 }, 'valerius'],
  ['spends a captive’s money', { fabius: 9, faction: 6 }, 'exactly 9'],
])('1.06.3: a sharing that %s is refused', (_, talents, reason) => {
  const table = sharing({ forum: ['junius'], senators: { valerius: { ...CAPTIVE, talents: 6 } } });
  expect(() => table.act(0, 'redistribute', { talents })).toThrow(reason);
});

test('1.04.6: a gift goes to the Faction Treasury, and its receiver is asked again', () => {
  const table = sharing().act(1, 'redistribute', { talents: {} });
  table.act(0, 'give', { to: 1, from: 'cornelius', talents: 5 }).act(0, 'give', { to: 1, from: 'faction', talents: 1 });
  expect(treasuries(table)).toEqual([3, 6, 0]);
  expect(seatsAsked(table)).toEqual([0, 1, 2]);
  expect(talentsOf(table.act(1, 'redistribute', { talents: { manlius: 6 } }), 'cornelius', 'manlius')).toEqual([0, 6]);
});

test('1.04.6: a gift of nothing does not hold the step open, and nobody gives more than he has', () => {
  const table = sharing().act(1, 'redistribute', { talents: {} });
  expect(seatsAsked(table.act(0, 'give', { to: 1, from: 'faction', talents: 0 }))).toEqual([0, 2]);
  expect(() => table.act(0, 'give', { to: 1, from: 'faction', talents: 5 })).toThrow('0 to 4');
});

test('1.06.3: rebels share among themselves only', () => {
  const table = sharing({ revolt: { primary: 'cornelius', secondaries: ['fabius'] } });
  const share = (talents, rebels) => table.act(0, 'redistribute', { talents, rebels });
  expect(() => table.act(0, 'give', { to: 1, from: 'cornelius', talents: 1 })).toThrow('cornelius');
  expect(() => share({ fabius: 4 }, { cornelius: 5 })).toThrow('fabius');
  expect(() => share({ faction: 4 }, { valerius: 5 })).toThrow('valerius');
  expect(talentsOf(share({ valerius: 4 }, { fabius: 5 }), 'cornelius', 'fabius', 'valerius')).toEqual([0, 5, 4]);
});

test('1.06.31: what goes into a Faction Treasury is not told', () => {
  const told = (treasury) =>
    sharing({ treasuries: { 0: treasury } }).act(0, 'redistribute', { talents: { fabius: 2, faction: treasury + 3 } });
  expect(told(4).events).toEqual(told(40).events);
  expect(told(4).view(1)).toEqual(told(40).view(1));
});

const withCard = (given) => sharing({ hands: { 0: ['open-bodyguard'] }, ...given });
const guarding = (bodyguard) => ({ talents: { fabius: 9 }, bodyguard });

test('open-bodyguard: it is played as redistribution closes, and paid for in the same phase', () => {
  const table = withCard().act(0, 'redistribute', guarding('fabius'));
  expect(table.senator('fabius').openBodyguard).toBe(false);
  table.skipTo('pay-bodyguard').answer('pay-bodyguard', { pay: true });
  expect(table.senator('fabius')).toMatchObject({ openBodyguard: true, talents: 8, popularity: -1 });
  expect(table.state.factions[0].hand).toEqual([]);
  expect(table.board).toMatchObject({ discards: [], treasury: 100 });
});

test('open-bodyguard: it needs the card, and a senator of its own faction in Rome', () => {
  const away = withCard({ provinces: [{ id: 'sicilia', governor: 'fabius' }] });
  expect(() => away.act(0, 'redistribute', guarding('fabius'))).toThrow('fabius');
  expect(() => away.act(0, 'redistribute', guarding('julius'))).toThrow('julius');
  expect(() => sharing().act(0, 'redistribute', guarding('fabius'))).toThrow('bodyguard');
});

const guarded = (fabius) => sharing({ senators: { fabius: { openBodyguard: true, ...fabius } } });

test('open-bodyguard: Popularity −9 does not stop him paying', () => {
  const table = guarded({ talents: 1, popularity: -9 }).skipTo('pay-bodyguard').answer('pay-bodyguard', { pay: true });
  expect(table.senator('fabius')).toMatchObject({ openBodyguard: true, talents: 0, popularity: -9 });
});

test.each([
  ['refuses', () => guarded({ talents: 1 }).skipTo('pay-bodyguard').answer('pay-bodyguard', { pay: false })],
  ['has no money', () => guarded({}).skipTo()],
  ['is a captive', () => guarded({ talents: 1, ...CAPTIVE }).skipTo()],
])('open-bodyguard: it is discarded if he %s', (_, play) => {
  const table = play();
  expect(table.senator('fabius')).toMatchObject({ openBodyguard: false, popularity: 0 });
  expect(table.board.discards).toEqual(['open-bodyguard']);
});
