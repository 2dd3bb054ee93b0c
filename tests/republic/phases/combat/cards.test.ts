import { expect, test } from 'vitest';
import { misses, position } from '../../position.ts';
import { battle, force, forceOf, LATE, ledBy, NO_HITS, natural, results, totals } from './field.ts';

const gabinian = (given) => battle({ laws: ['gabinian-law'], legions: 4, ...given });

test('gabinian-law: a commander buys units at 10 from both purses, whatever the shortage, and they fight at once', () => {
  const table = gabinian({
    general: { talents: 12 },
    treasuries: { 0: 25 },
    concessions: { armaments: 'julius', 'ship-building': 'fulvius' },
    events: { 'manpower-shortage': 2 },
    board: { noRecruitment: true },
    roll: 18,
  }).answer('buy-units', { legions: 2, fleets: 1, own: 10 });
  expect(totals(table)).toEqual([18]);
  expect(forceOf(table, 'cornelius')).toEqual(force(5, 1, [1]));
  expect(['cornelius', 'julius', 'fulvius'].map((id) => table.senator(id).talents)).toEqual([2, 4, 3]);
  expect(table.state.factions[0].treasury).toBe(5);
});

test.each([
  [{ legions: 1, fleets: 1, own: 5 }, /Faction Treasury has 10/],
  [{ legions: 1, fleets: 0, own: 11 }, /only 10/],
  [{ legions: 3, fleets: 0, own: 15 }, /legions/],
])('gabinian-law: %j is refused with 15 talents of his own and 10 of the faction’s', (purchase, reason) => {
  const table = gabinian({ general: { talents: 15 }, treasuries: { 0: 10 } });
  expect(() => table.answer('buy-units', purchase)).toThrow(reason);
});

test('gabinian-law: nobody can buy more than the pool holds', () => {
  const table = gabinian({ reserve: { legions: 20 }, treasuries: { 0: 50 } });
  expect(table.decision(0, 'buy-units').fields[0]).toMatchObject({ name: 'legions', max: 1 });
});

test('gabinian-law: commanders buy by rank, one facing a rebel too, and not a consul out for a bequest', () => {
  const table = position({
    phase: 'combat',
    laws: ['gabinian-law'],
    wars: ['gallic-1'],
    revolt: { primary: 'valerius', legions: 2 },
    commands: [
      { commander: 'cornelius', target: 'gallic-1', legions: 6 },
      { commander: 'julius', target: 'pergamene-bequest', legions: 3, fleets: 3 },
      { commander: 'fulvius', target: 'civil-war', legions: 6 },
    ],
    senators: { julius: { office: 'field-consul' }, fulvius: { office: 'rome-consul' } },
    dice: [...natural(18), ...natural(18)],
  });
  const nothing = { legions: 0, fleets: 0, own: 0 };
  table.act(2, 'buy-units', nothing).act(0, 'buy-units', nothing);
  expect(table.told('battle')).toMatchObject([{ commander: 'cornelius' }, { commander: 'fulvius' }]);
});

/** Fleet 10, land 2, Fleet Support 2. The second faction holds the queen. */
const egypt = (given) =>
  battle({
    war: 'alexandrine',
    options: LATE,
    board: { era: 'late' },
    hands: { 1: ['cleopatra-vii'] },
    fleets: 10,
    ...given,
  });

test('cleopatra-vii: as Pompey’s ally she gives 3 Military and 50 talents, and costs him double', () => {
  const table = egypt({ ...ledBy('30a'), dice: [2, ...natural(7)] }).act(1, 'cleopatra', { side: 'ally' });
  expect(table.senator('30a')).toMatchObject({ popularity: -5, talents: 50 });
  expect(totals(table)).toEqual([7 + 10 + 6 - 10]);
});

test('cleopatra-vii: an ally’s numbers do not strike, her Military lasts on land, and she leaves with the war', () => {
  const table = egypt({ legions: 7, dice: [...natural(16), ...natural(6)] })
    .act(1, 'cleopatra', { side: 'ally' })
    .answer('press-on', { attack: true });
  expect(totals(table)).toEqual([16 + 17 - 10, 6 + 14 - 2]);
  expect(table.board.leaders).toEqual([]);
  expect(table.board.discards).toContain('cleopatra-vii');
});

test('cleopatra-vii: her Military is for the one commander', () => {
  const table = egypt({
    commands: [{ commander: 'julius', target: 'alexandrine', fleets: 10 }],
    dice: [...natural(6), ...natural(9)],
  });
  table.skipTo('pass').act(1, 'cleopatra', { side: 'ally' });
  expect(totals(table)).toEqual([6 + 17 - 10, 9 + 14 - 10]);
});

test.each([
  [16, 'disaster'],
  [15, 'standoff'],
  [12, 'stalemate'],
])('cleopatra-vii: as an enemy she adds 3, and a natural %i is a %s', (roll, result) => {
  const table = egypt({ roll }).act(1, 'cleopatra', { side: 'enemy' });
  expect(table.told('battle')).toMatchObject([{ total: roll + 14 - 13, result }]);
});

test('cleopatra-vii: she can be held back for the land battle, and a beaten enemy never sees the Curia', () => {
  const table = egypt({ legions: 7, dice: [...natural(14), ...natural(12)] })
    .act(1, 'pass')
    .answer('press-on', { attack: true })
    .act(1, 'cleopatra', { side: 'enemy' });
  expect(totals(table)).toEqual([18, 12 + 11 - 5]);
  expect(table.board.leaders).toEqual([]);
});

test('cleopatra-vii: the game waits alike for any hand, and for none at another war', () => {
  const other = egypt({ hands: { 1: ['tribune'] } });
  expect(other.view(0)).toEqual(egypt().view(0));
  expect(other.decision(1, 'cleopatra')).toBeUndefined();
  expect(results(egypt({ war: 'social', legions: 6, roll: 12 }))).toEqual(['stalemate']);
});

/** Cornelius, as Field Consul, attacks Fulvius at +4. The rebel's faction holds the card. */
const civilWar = (roll, chits, given) =>
  position({
    phase: 'combat',
    options: LATE,
    board: { era: 'late' },
    hands: { 2: ['proscription'] },
    revolt: { primary: 'fulvius', legions: 5 },
    commands: [{ commander: 'cornelius', target: 'civil-war', legions: 7 }],
    senators: { cornelius: { office: 'field-consul', knights: 1 }, julius: { office: 'censor', knights: 2 } },
    dice: [...natural(roll), ...chits],
    ...given,
  });

test('proscription: the victor counts as in Rome, and accepting turns every knight into a die of talents', () => {
  const table = civilWar(14, []).act(2, 'proscribe').roll(6, 1, 3).act(0, 'accept-proscription', { accept: true });
  expect(table.senator('cornelius')).toMatchObject({ talents: 10, knights: 0 });
  expect(table.senator('julius').knights).toBe(0);
  expect(table.board.proscriber).toBe(0);
});

test('proscription: Evil Omens lower each knight’s die', () => {
  const table = civilWar(16, [], { events: { 'evil-omens': 2 } }).act(2, 'proscribe');
  expect(table.roll(6, 1, 3).answer('accept-proscription', { accept: true }).senator('cornelius').talents).toBe(
    4 + 0 + 1,
  );
});

test('proscription: declining spends the card and nothing else', () => {
  const table = civilWar(14, []).act(2, 'proscribe').answer('accept-proscription', { accept: false });
  expect(table.board).toMatchObject({ proscriber: null, discards: ['proscription'] });
  expect(table.senator('julius').knights).toBe(2);
});

test('proscription: it can follow a Defeat, and not a Stalemate', () => {
  const wars = ['gallic-1', 'social', 'syrian', 'parthian'];
  expect(civilWar(3, [], { wars, dice: [...natural(3), ...misses(1)] }).act(2, 'proscribe').asked).toEqual([
    { seat: 1, type: 'accept-proscription' },
  ]);
  expect(civilWar(9, NO_HITS).halted).toBe(true);
});

test('proscription: its faction can attract no knight, and the others have +1', () => {
  const knights = (seat) =>
    position({ phase: 'forum', steps: [{ type: 'initiative', stage: 'knights', seat }], board: { proscriber: 0 } });
  expect(knights(0).decision(0, 'knights')).toBeUndefined();
  const table = knights(1).roll(5).answer('knights', { action: 'attract', senator: 'julius', talents: 0 });
  expect(table.senator('julius').knights).toBe(1);
});
