import { expect, test } from 'vitest';
import { ides } from '../support/cli.ts';
import { idesJson, refusalOf } from './answers.ts';

const SYRIAN = 'battle --war syrian --military 0';
const PERSUADE = 'persuasion --oratory 3 --influence 12 --loyalty 8';

test.each([
  [
    `${SYRIAN} --legions 2 --veterans 2 --voids`,
    { victory: 35 / 216, stalemate: 146 / 216, defeat: 35 / 216, standoff: 0, disaster: 0 },
  ],
  [
    'battle --war punic-1 --naval --matching 2 --leader hannibal --leader hamilcar --fleets 25 --military 6 --omens 1 --roll 10',
    { result: 'stalemate', legionsLost: 0, fleetsLost: 3 },
  ],
  [`${PERSUADE} --aligned --talents 1 --bribe 12 --counter 2 --omens 1`, { success: 26 / 36 }],
  [`${PERSUADE} --bribe 9 --era-ends --roll 9`, { success: false }],
  ['speech --unrest 6 --popularity=-2 --omens 1', { revolt: 56 / 216 }],
  ['speech --unrest 1 --popularity -2 --roll 10', { revolt: false, unrest: 4 }],
])('odds %s', (command, expected) => {
  expect(idesJson(`odds ${command}`)).toMatchObject(expected);
});

test.each([
  [
    `${SYRIAN} --legions 6 --leader antiochus-iii`,
    /Antiochus III +−5\n.*Disaster +9\.7%\nWarning: The army needs 2 fleets/s,
  ],
  [`${SYRIAN} --legions 6 --fleets 2 --roll 17`, /comes to 17: Victory\.\nRome loses 1 legion and 1 fleet\./],
  [PERSUADE, /on 7 or less.*Loyalty +−8.*Success +58\.3%/s],
  ['speech --unrest 7 --popularity=-2', /The people revolt +25\.9%.*Unrest rises to 13 +11\.6%/s],
  ['speech --unrest 7 --popularity=-2 --roll 4', /comes to −5\.\nThe people revolt\./],
])('odds %s reads as text', (command, text) => {
  expect(ides('odds', ...command.split(' ')).stdout).toMatch(text);
});

test.each([
  ['battle --war sirian --military 1', 'There is no war "sirian". Did you mean "syrian"'],
  ['battle --war punic-2 --military 1 --leader hanibal', 'Did you mean "hannibal"'],
  [`${SYRIAN} --leader hannibal`, 'Hannibal does not lead Syrian War, which takes antiochus-iii.'],
  [`${SYRIAN} --leader antiochus-iii --leader antiochus-iii`, 'named twice'],
  [`${SYRIAN} --naval`, 'has no fleet'],
  [`${SYRIAN} --matching 2`, 'no other war matches it'],
  ['battle --war punic-2 --military 1 --matching 4', 'From 1 to 3 of the Punic Wars'],
  [`${SYRIAN} --legions 26`, 'from 0 to 25'],
  [`${SYRIAN} --roll 19`, 'from 3 to 18'],
  ['battle --war syrian', '--military'],
  [`${PERSUADE} --roll 1`, 'from 2 to 12'],
  ['speech --unrest 1 --popularity 10', 'from -9 to 9'],
])('odds %s is refused in one line', (command, message) => {
  expect(refusalOf(`odds ${command}`)).toContain(message);
});
