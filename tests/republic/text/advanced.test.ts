import { expect, test } from 'vitest';
import { ADVANCED_RULES } from '../../../src/games/republic/data/advanced-rules.ts';
import { chronicleOf, force, isFlawed, modifiers, playedGame, told } from './games.ts';

test.each([
  ['random', 1, 'middle'],
  ['random', 2, 'late'],
  ['random', 3, 'late'],
  ['steady', 1, 'middle'],
  ['steady', 2, 'late'],
])('a game of %s bots with all six rules, seed %i, is told in whole sentences', (bot, seed, scenario) => {
  const { texts, types } = chronicleOf(playedGame(bot, seed, { scenario, advanced: ADVANCED_RULES }));
  expect(texts.filter(isFlawed)).toEqual([]);
  expect(types).toContain('ended');
});

const battle = (more) => ({
  type: 'battle',
  kind: 'land',
  dice: [3, 3, 3],
  modifiers: [],
  total: 9,
  result: 'stalemate',
  ...more,
});
const militia = (at, armies, fleets = 0) => ({ type: 'militia-changed', at, armies, fleets, cause: 'battle' });
const lost = (at, units) => ({ type: 'units-lost', force: units, at, cause: 'battle' });
const rolled = (cause, dice, more) => ({
  type: 'rolled',
  cause,
  dice,
  modifiers: [],
  total: dice.reduce((a, b) => a + b),
  senator: 'fabius',
  about: null,
  ...more,
});
const fell = { type: 'province-fell', province: 'sicilia', war: 'punic-1' };

test('a province with no governor fights under its own name, and then falls', () => {
  const defeat = battle({ commander: null, province: 'sicilia', war: 'punic-1', result: 'defeat' });
  expect(told([defeat, militia('sicilia', -2), lost('sicilia', force(1)), fell])).toEqual([
    'Sicilia, with no governor to lead it, was defeated in the 1st Punic War, losing 1 legion and 2 provincial armies. [3 + 3 + 3 = 9: Defeat]',
    'Sicilia fell, and became the enemy’s ally in the 1st Punic War.',
  ]);
});

test('a province that falls with no battle is said to have had no ship', () => {
  expect(told([fell])[0]).toContain('Sicilia, with no ship to defend it, fell');
});

test('a Victory’s total that gives a Stalemate says why', () => {
  const [line] = told([battle({ commander: 'fabius', province: 'sicilia', war: 'punic-1', total: 14 })]);
  expect(line).toMatch(/^Fabius, with the forces of Sicilia, fought .*Stalemate, for want of Fleet Support]$/);
});

test('the losses of a rebel’s province are not put down to the Senate', () => {
  const siege = battle({ commander: 'fabius', war: 'sicilia', modifiers: modifiers({ 'rebel-base-strength': -2 }) });
  expect(told([siege, militia('sicilia', -2), lost('sicilia', force(1))])).toEqual([
    'Fabius fought to a stalemate against the rebels of Sicilia, without loss. The rebels lost 1 legion and 2 provincial armies. ' +
      '[3 + 3 + 3, −2 rebel base strength = 9: Stalemate]',
  ]);
});

test('an interception has no commander', () => {
  const interception = battle({ commander: null, war: 'civil-war', kind: 'sea' });
  expect(told([interception, lost('reserve', force(0, 2)), lost('fabius', force(0, 1))])).toEqual([
    'Rome’s navy intercepted the rebels at sea and fought to a stalemate, losing 2 fleets. The rebels lost 1 fleet. [3 + 3 + 3 = 9: Stalemate]',
  ]);
});

test('a rebel’s income is not said to go to the State', () => {
  const about = { about: 'sicilia' };
  const paid = { type: 'paid', from: 'bank', to: 'fabius', talents: 45, cause: 'sicilia' };
  expect(told([rolled('spoils', [3], about), rolled('state-income', [2], about), paid])).toEqual([
    'Fabius kept all that Sicilia yielded, which was 45 talents. [Spoils: 3; the State’s share: 2; and the local taxes]',
  ]);
});

test('omens that the Pontifex pays for are not charged to the State', () => {
  const paid = { type: 'paid', from: 'fabius', to: 'bank', talents: 20, cause: 'evil-omens' };
  expect(told([{ type: 'event-came', event: 'evil-omens', level: 1 }, paid])).toEqual([
    'Evil Omens! Nearly every roll is 1 worse until the next Forum Phase.',
    'Evil Omens cost Fabius 20 talents.',
  ]);
});

test('a trial, its Advocate, its speeches and its verdict are one line', () => {
  const business = { kind: 'prosecution', accused: 'julius', prosecutor: 'manlius', major: true, ground: 'omens' };
  expect(
    told(
      [
        { type: 'tabled', business, mover: 'aelius' },
        { type: 'advocate-named', accused: 'julius', advocate: 'fabius' },
      ],
      [
        rolled('trial', [4, 5]),
        { type: 'pleaded', advocate: 'fabius', prosecutor: 'manlius', votes: 8 },
        { type: 'counted', business, yes: 22, no: 23, passed: false },
      ],
    ),
  ).toEqual([
    'Aelius moved to convict Julius on a capital charge of leaving the omens unpaid, with Manlius prosecuting. ' +
      'Fabius stood as Advocate for Julius. The speeches won 8 votes to acquit. Acquitted, 22 for and 23 against. ' +
      '[Fabius against Manlius: 4 + 5 = 9; Julius’s Influence counts as votes to acquit]',
  ]);
});

test.each([
  [
    { type: 'counted', business: { kind: 'depose', pontifex: 'fabius' }, yes: 23, no: 12, passed: false },
    'The motion to depose Fabius as Pontifex Maximus failed, 23 for and 12 against, short of the two thirds needed.',
  ],
  [
    { type: 'tabled', business: { kind: 'draft', legions: 2, fleets: 0, drafted: { fabius: 1 } }, mover: 'julius' },
    'Julius moved to raise 2 legions, and draft 1 of Fabius’s disbanded legions.',
  ],
  [
    {
      type: 'tabled',
      business: { kind: 'law', law: 'servilian-law', seat: 1, repeal: true, sponsor: 'fabius', cosponsor: 'julius' },
      mover: null,
    },
    'Bob moved to repeal the Acilian Law by the Servilian Law, sponsored by Fabius and Julius.',
  ],
  [
    { type: 'law-returned', law: 'julian-law', seat: 1 },
    'The Senate closed before it could vote on the Julian Law, which went back to Bob.',
  ],
  [
    { type: 'revolt-began', primary: 'fabius', secondaries: [], marches: false },
    'Civil War! Fabius raised his province against Rome.',
  ],
  [
    { type: 'legions-tested', senator: 'fabius', followed: force(5, 1), refused: force(0, 2) },
    'Fabius asked his army to march on Rome: 5 legions and 1 fleet would follow him, and 2 fleets would not.',
  ],
  [{ type: 'legions-released', force: force(0, 2) }, 'For want of pay, the rebels let 2 fleets go.'],
  [{ type: 'war-changed', war: 'sicilia', status: 'rebel-held', cause: 'revolt' }, 'Sicilia was held by a rebel.'],
  [
    { type: 'war-ended', war: 'punic-1', defeated: false, cause: 'provincial-wars' },
    'The province drove off the enemy in the 1st Punic War, which left the Forum undefeated.',
  ],
  [
    { type: 'expedition', province: 'sicilia', senator: 'fabius', course: 'turned-back' },
    'Fabius’s forces were driven back to Sicilia.',
  ],
  [
    { type: 'disbanded', senator: 'fabius', legions: -2, cause: 'draft' },
    'The Senate drafted 2 disbanded legions, which Fabius had settled.',
  ],
])('a rare event has its sentence: $type', (event, sentence) => {
  expect(told([event])).toEqual([sentence]);
});
