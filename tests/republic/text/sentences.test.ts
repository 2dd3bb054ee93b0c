import { expect, test } from 'vitest';
import { inWords } from '../../../src/games/republic/text/names.ts';
import { faction, firstSentence, say } from '../../../src/games/republic/text/phrase.ts';
import { chronicleOf, force, isFlawed, modifiers, playedGame, told } from './games.ts';

const voted = (seat, stance, votes) => ({
  type: 'voted',
  seat,
  ballots: [{ senator: 'julius', seat, stance, votes, bought: 0 }],
});
const levy = { kind: 'raise', legions: 3, fleets: 0 };

test.each([
  ['random', 1, { scenario: 'early' }],
  ['random', 2, { scenario: 'middle', assassination: 'standard' }],
  ['random', 3, { scenario: 'late' }],
  ['random', 4, { scenario: 'alternative', designedStatesmen: false }],
  ['steady', 5, { scenario: 'early' }],
  ['steady', 6, { scenario: 'middle' }],
  ['steady', 7, { scenario: 'late' }],
])('a game of %s bots, seed %i, is told in whole sentences with no raw id', (bot, seed, options) => {
  const { texts, types } = chronicleOf(playedGame(bot, seed, options));
  expect(texts.filter(isFlawed)).toEqual([]);
  expect(types).toContain('ended');
});

test('a battle is one sentence, with its losses, its rewards and its arithmetic', () => {
  const added = modifiers({ legions: 12, military: 3, 'punic-1': -10 });
  expect(
    told([
      {
        type: 'battle',
        commander: 'fabius',
        war: 'punic-1',
        kind: 'land',
        dice: [4, 3, 5],
        modifiers: added,
        total: 17,
        result: 'victory',
      },
      { type: 'units-lost', force: force(1, 1), at: 'fabius', cause: 'battle' },
      { type: 'unrest-changed', amount: -1, unrest: 2, cause: 'victory' },
      { type: 'influence-changed', senator: 'fabius', amount: 5, cause: 'victory' },
      { type: 'popularity-changed', senator: 'fabius', amount: 5, cause: 'victory' },
    ]),
  ).toEqual([
    'Fabius won a victory in the 1st Punic War, losing 1 legion and 1 fleet. He gained 5 Influence and 5 Popularity. ' +
      'Unrest fell from 3 to 2. [4 + 3 + 5, +12 legions, +3 Military, −10 1st Punic War = 17: Victory]',
  ]);
});

test('a motion, its votes and its count are one line, across actions', () => {
  expect(
    told(
      [{ type: 'tabled', business: levy, mover: 'fabius' }],
      [{ type: 'called', seat: 0 }, voted(0, 'yes', 7)],
      [voted(1, 'no', 5), { type: 'counted', business: levy, yes: 7, no: 5, passed: true }],
    ),
  ).toEqual(['Fabius moved to raise 3 legions. Passed, 7 to 5. [Ann 7 for; Bob 5 against]']);
});

test('a count that is parted from its motion says what was voted on', () => {
  const lines = told([
    { type: 'tabled', business: levy, mover: 'fabius' },
    { type: 'tribune-used', seat: 1, use: 'claim' },
    voted(1, 'no', 5),
    { type: 'counted', business: levy, yes: 0, no: 5, passed: false },
  ]);
  expect(lines.slice(2)).toEqual([
    'Bob voted 5 against.',
    'The motion to raise 3 legions failed, 0 for and 5 against.',
  ]);
});

test('a drawn card is named only to the seat that saw it', () => {
  const drawn = { type: 'card-drawn', seat: 0, card: null };
  const seen = { type: 'cards-seen', seat: 0, cards: ['tribune'], cause: 'drawn', audience: [0] };
  expect(told([drawn])).toEqual(['Ann drew a faction card.']);
  expect(told([drawn, seen])).toEqual(['Ann drew a Tribune, in secret.']);
});

test('an assassination is reckoned from the dice of the action before', () => {
  const men = { assassin: 'julius', target: 'fabius#2' };
  const ended = { type: 'assassination-ended', ...men, killed: true, caught: true, extraDice: [4] };
  const lines = told(
    [{ type: 'blow-struck', dice: [6, 5] }],
    [{ ...ended, modifiers: modifiers({ 'secret-bodyguard': -1 }) }],
  );
  expect(lines.at(-1)).toBe(
    'Julius cut Fabius II down, but was caught. [To kill: 6, −1 Secret Bodyguard = 5; ' +
      'to escape: 5, −1 Secret Bodyguard = 4; past a bodyguard: 4, −1 Secret Bodyguard = 3]',
  );
});

test('a die that is subtracted is shown so', () => {
  const roll = { type: 'rolled', cause: 'state-income', dice: [-4], total: -3, senator: null, about: 'illyricum' };
  expect(told([{ ...roll, modifiers: modifiers({ printed: 1 }) }])).toEqual([
    'Illyricum ran at a loss. [−4, +1 on the card = −3]',
  ]);
});

test.each([
  [
    { type: 'legions-tested', senator: '1c', followed: force(5), refused: force(1) },
    'Sulla asked his army to march on Rome: 5 legions would follow him, and 1 legion would not.',
  ],
  [
    { type: 'revolt-began', primary: '1c', secondaries: ['julius'], marches: true },
    'Civil War! Sulla marched on Rome, joined by Julius.',
  ],
  [{ type: 'veterans-moved', veterans: [4], to: 'reserve' }, 'The veterans of Legion IV went over to the reserve.'],
  [{ type: 'captured', senator: 'fabius', by: 'sicilia' }, 'Fabius was taken captive in the revolt in Sicilia.'],
  [{ type: 'ended', ending: 'coup', winners: [2] }, 'Cy won, by marching on Rome and taking her.'],
])('a rare event has its sentence: $type', (event, sentence) => {
  expect(told([event])).toEqual([sentence]);
});

test('a phrase can be cut to its first sentence, whatever a name holds', () => {
  const phrase = firstSentence(say`${faction(0)} won. Unrest fell.`);
  expect(inWords(phrase, { designs: [] }, () => 'Dr. No')).toBe('Dr. No won.');
});
