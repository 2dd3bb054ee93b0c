import { expect, test } from 'vitest';
import { ABILITY_IDS } from '../../../src/games/republic/data/abilities/catalogue.ts';
import { ability, PRINTED_ABILITY_IDS } from '../../../src/games/republic/data/abilities/printed.ts';
import { ADVANCED_RULES } from '../../../src/games/republic/data/advanced-rules.ts';
import { CARD_IDS } from '../../../src/games/republic/data/cards/decks.ts';
import { EVENT_IDS, EVENTS } from '../../../src/games/republic/data/cards/events.ts';
import { PROVINCE_IDS } from '../../../src/games/republic/data/cards/ids.ts';
import { ENDINGS } from '../../../src/games/republic/data/endings.ts';
import { CHART_IDS } from '../../../src/games/republic/data/neutral-charts.ts';
import { PHASES } from '../../../src/games/republic/model/board.ts';
import { OFFICES } from '../../../src/games/republic/model/senator.ts';
import { abilityInWords } from '../../../src/games/republic/text/abilities.ts';
import { allHelp, helpFor } from '../../../src/games/republic/text/help.ts';

const TERMS =
  `military oratory loyalty influence popularity knights talents votes unrest state-treasury faction-treasury
  faction-leader hrao chair consul prior-consul governor corrupt major captive rebel unaligned statesman concession
  province garrison forum-place curia legions veterans fleets reserve fleet-support naval-victory active inactive
  imminent dormant unprosecuted matching-wars disaster standoff spoils civil-war land-bill prosecution appeal
  assassination veto persuasion initiative games speech mortality-chit no-recruitment stops
  priest battle-vote militia local-taxes base-strength under-attack allied-province rebel-province interception
  disbanded-legion advocate trial neutral dominant-player rank ruling-coalition military-plan adequate-force
  dangerous-war crisis spoils-of-office assassination-check
  deal public-deal private-deal pledge counter-offer dispute standing-order`.split(/\s+/);

test.each(
  Object.entries({
    CARD_IDS,
    PROVINCE_IDS,
    EVENT_IDS,
    ABILITY_IDS,
    PRINTED_ABILITY_IDS,
    OFFICES,
    PHASES,
    ENDINGS,
    TERMS,
    ADVANCED_RULES,
    CHART_IDS,
  }),
)('there is help for all of %s', (_, ids) => {
  expect(ids.filter((id) => !helpFor(id)?.lines.length)).toEqual([]);
});

test('every line of help is made of whole sentences, with no gap left in it', () => {
  const lines = [...allHelp().values()].flatMap((help) => help.lines);
  expect(lines.filter((line) => !/^[A-Z\d].*\.$/.test(line) || /undefined|NaN|[{}]| {2}| [.,]/.test(line))).toEqual([]);
});

test('an event’s help names its dark side', () => {
  expect(EVENT_IDS.filter((id) => !helpFor(id).lines[1].includes(EVENTS[id].darkName))).toEqual([]);
});

test('punic-1: its help gives the figures on its card', () => {
  expect(helpFor('punic-1').lines).toEqual([
    'Strength 10 on land, behind a fleet of 10 that must be beaten first. Legions here need Fleet Support of 5.',
    'Dice that show 13 are a Disaster, and 11 or 14 a Standoff.',
    'Victory pays the State 35 talents. Rome gains Sicilia and Sardinia et Corsica by winning.',
    'It usually arrives inactive.',
  ]);
});

test('sardinia-et-corsica: a die that is subtracted gives the right range', () => {
  expect(helpFor('sardinia-et-corsica').lines[0]).toContain('−4 to 1 talents of spoils for its governor, −7 to −2');
});

test('a chart’s help gives its figures', () => {
  expect(helpFor('populists').lines).toEqual([
    'The chart of the last Neutral left, which is dealt 1 extra senator. Its leader has the highest Influence plus Popularity.',
    'Each senator and the Faction Treasury get 1 talent of its income, and its leader the rest. Its governors take spoils on a die of 3 or more.',
    'It spends 1 talent on a knight, gives games when Unrest is above its richest senator’s Popularity and does not match a Player’s gift to the State. Its die for a bid is +1.',
    'In the Senate it picks, in this order: Rome Consul, Field Consul, Censor, a concession, a Land Bill, a province.',
  ]);
});

test('an heir has his family’s help, and an unknown id has none', () => {
  expect(helpFor('fabius#3').title).toBe('Fabius');
  expect(helpFor('constructor')).toBeUndefined();
});

test.each([
  [ability('admiral', null, 2), 'Admiral +2', 'with 2 more Military'],
  [ability('avoid-series', 'punic'), 'Avoids the Punic Wars', 'numbers of all the Punic Wars'],
  [ability('rival', '22a'), 'Rival of Cato the Elder', 'while Cato the Elder is in his faction'],
  [ability('lawgiver', null, 6), 'Lawgiver +6', '6 more votes on a law'],
  [ability('draws-back'), 'Draws Back', 'costs him no units'],
])('an ability is told with its amount and target: %j', (record, title, text) => {
  expect(abilityInWords(record)).toEqual({ title, text: expect.stringContaining(text) });
});
