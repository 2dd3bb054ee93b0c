import { describe, expect, test } from 'vitest';
import { forecastBattle, settleBattle } from '../../src/games/republic/tools/calculators/battle.ts';
import { forecastPersuasion, settlePersuasion } from '../../src/games/republic/tools/calculators/persuasion.ts';
import { forecastSpeech, settleSpeech } from '../../src/games/republic/tools/calculators/speech.ts';

describe('a battle', () => {
  // The Syrian War has strength 6, Disaster 16 and Standoff 15, so this adds 0.
  const even = { war: 'syrian', legions: 6, fleets: 3, military: 0 };

  test('1.10.11: has the chances of three dice against the table', () => {
    expect(forecastBattle(even)).toMatchObject({
      defeat: 35 / 216,
      stalemate: 146 / 216,
      victory: 19 / 216,
      standoff: 10 / 216,
      disaster: 6 / 216,
      warnings: [],
    });
  });

  test.each([
    [3, 'defeat', 6, 3],
    [4, 'defeat', 4, 3],
    [8, 'stalemate', 5, 3],
    [13, 'stalemate', 0, 0],
    [14, 'victory', 4, 3],
    [15, 'standoff', 2, 1],
    [16, 'disaster', 3, 2],
    [18, 'victory', 0, 0],
  ])('1.10.6: on %i is a %s that costs %i legions and %i fleets', (roll, result, legionsLost, fleetsLost) => {
    expect(settleBattle(even, roll)).toMatchObject({ result, legionsLost, fleetsLost });
  });

  test('1.07.332: names each source, with matching wars multiplying only the printed strength', () => {
    const inputs = {
      war: 'punic-2',
      matching: 2,
      leaders: ['hannibal'],
      legions: 1,
      veterans: 2,
      military: 9,
      omens: 1,
    };
    expect(forecastBattle(inputs).modifiers.map(Object.values)).toEqual([
      ['legions', 5],
      ['military', 5],
      ['punic-2', -15],
      ['matching-wars', -15],
      ['hannibal', -7],
      ['evil-omens', -1],
    ]);
  });

  test('1.10.12: at sea is fought by the fleets alone', () => {
    expect(settleBattle({ war: 'punic-1', naval: true, legions: 9, fleets: 8, military: 4 }, 10).total).toBe(12);
  });

  test('1.07.343: keeps a leader’s numbers when the war’s are void', () => {
    const terms = forecastBattle({ ...even, voids: true, leaders: ['antiochus-iii'] });
    expect(terms).toMatchObject({ disasterOn: [14], standoffOn: [17] });
  });

  test.each([
    [{ fleets: 1 }, 'The army needs 2 fleets in support.'],
    [{ legions: 0 }, 'A land battle needs a legion.'],
    [{ veterans: 20 }, 'Rome has only 25 legions, veterans included.'],
    [{ war: 'punic-1', naval: true, fleets: 0 }, 'A naval battle needs a fleet.'],
  ])('warns of %o', (change, warning) => {
    expect(forecastBattle({ ...even, ...change }).warnings).toEqual([warning]);
  });
});

describe('a persuasion', () => {
  const seven = { oratory: 3, influence: 12, loyalty: 8 };

  test.each([
    [{}, 21],
    [{ aligned: true }, 0],
    [{ talents: 2 }, 10],
    [{ bribes: 3, counterBribes: 2 }, 26],
    [{ omens: 1 }, 15],
    [{ bribes: 50 }, 30],
    [{ bribes: 50, eraEnds: true }, 26],
  ])('1.07.41: with %o succeeds %i times in 36', (change, ways) => {
    expect(forecastPersuasion({ ...seven, ...change }).success).toBe(ways / 36);
  });

  test('1.07.414: succeeds on its number, and fails above it', () => {
    expect([7, 8].map((roll) => settlePersuasion(seven, roll).success)).toEqual([true, false]);
  });
});

describe('the speech', () => {
  test('1.08.2: has chances that cover every roll', () => {
    expect(forecastSpeech({ unrest: 7, popularity: -2 })).toMatchObject({
      revolt: 56 / 216,
      mob: 52 / 216,
      levels: [1, 9, 25, 100, 25].map((ways, above) => ({ unrest: 9 + above, chance: ways / 216 })),
    });
  });

  test.each([
    [{ unrest: 4, popularity: 0 }, 3, { revolt: true, unrest: 4 }],
    [{ unrest: 2, popularity: 0, omens: 1 }, 3, { revolt: false, unrest: 8, mob: true, noRecruitment: true }],
    [{ unrest: 1, popularity: -2 }, 10, { unrest: 4, shortage: true }],
    [{ unrest: 1, popularity: 9 }, 18, { unrest: 0 }],
  ])('1.08.2: at %o on a roll of %i gives %o', (speech, roll, expected) => {
    expect(settleSpeech(speech, roll)).toMatchObject(expected);
  });
});
