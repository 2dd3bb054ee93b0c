import { expect, test } from 'vitest';
import { chartLineInWords } from '../../../src/games/republic/text/charts.ts';
import { planLineInWords, tryInWords } from '../../../src/games/republic/text/coalition.ts';
import { inWords } from '../../../src/games/republic/text/names.ts';
import { faction, say } from '../../../src/games/republic/text/phrase.ts';
import { chronicleOf, isFlawed, plainly, playedGame, told } from './games.ts';

test.each([
  ['steady', 1, 1, 'early'],
  ['steady', 2, 2, 'middle'],
  ['steady', 3, 1, 'late'],
  ['random', 4, 2, 'early'],
  ['random', 5, 1, 'middle'],
  ['random', 6, 2, 'late'],
])(
  'a game of %s bots, seed %i, for %i is told in whole sentences, with every chart line',
  (bot, seed, seats, scenario) => {
    const game = playedGame(bot, seed, { scenario }, seats);
    const { texts, types } = chronicleOf(game);
    expect(texts.filter(isFlawed)).toEqual([]);
    expect(types).toContain('ended');
    const charted = game.log.flatMap(({ events }) => events).filter(({ type }) => type === 'charted');
    expect(texts.join().match(/chart, rule 4|Rule 4\.05\.4/g)).toHaveLength(charted.length);
  },
);

const charted = (line, figures = {}, chart = 'plutocrats') => ({ type: 'charted', seat: 1, chart, line, figures });
const tie = (totals) => ({
  type: 'dice-off',
  cause: 'tie',
  rolls: Object.entries(totals).map(([party, total]) => ({ party, total })),
});
const picked = { type: 'spoil-picked', seat: 1, item: 'censor', senator: 'fabius' };

test.each([
  [
    charted('opening-bid', { turn: 2, die: 3, modifier: 2, limit: 6 }),
    'Plutocrats’ chart, rule 4.04.5: it opens at 7 (2 for the year, +3 on the die, +2 for the faction), cut to 6 by its own purse or its rivals’',
  ],
  [
    charted('timid-bid', { ceiling: 6, die: 4, modifier: -1 }, 'conservatives'),
    'Conservatives’ chart, rule 4.04.5: a bid above 6 needs a roll of 4 or more, and it rolled 3 (4 on the die, −1 for the faction)',
  ],
  [
    charted('leaves-spoils', { die: 2 }, 'populists'),
    'Populists’ chart, rule 4.03.3: its governors take spoils on a die of 3 or more, and the die showed 2',
  ],
  [charted('takes-spoils', { die: 0 }), 'Plutocrats’ chart, rule 4.03.3: its governors always take spoils'],
  [
    charted('tests-legions', { expected: 51, legions: 15 }),
    'Plutocrats’ chart, rule 4.06.2: its victor can expect 8½ of Rome’s 15 legions to follow, which is more than half',
  ],
  [
    charted('dictator', {}, null),
    'Rule 4.05.411: in a Crisis the eligible senator with the highest Military is Dictator',
  ],
])('the line $line is told with its rule and its figures', (event, words) => {
  expect(plainly({ phrase: chartLineInWords(event) })).toBe(words);
});

test('a try and a line of the plan are told by their numbers', () => {
  expect(
    [tryInWords(8), planLineInWords(true, 2), planLineInWords(false, 0)].map((phrase) => plainly({ phrase })),
  ).toEqual([
    'Try 8 of rule 4.05.2: ranks 1 and 3',
    'Crisis line 2 of rule 4.05.3: full strength against the rebel',
    'Rule 4.05.3: no normal line can be carried out, so nobody attacks',
  ]);
});

test('a chart line and its tie-break join the act that they explain', () => {
  expect(
    told([charted('prize', { place: 1 }), tie({ fabius: 7, julius: 7 }), tie({ fabius: 9, julius: 4 }), picked]),
  ).toEqual([
    'Bob picked Censor for Fabius. [Plutocrats’ chart, rule 4.05.4: Censor is choice 1 on its list. ' +
      'Dice settled a tie: 7 for Fabius and 7 for Julius, then 9 for Fabius and 4 for Julius]',
  ]);
});

test('a tie that has nothing to do with the next act keeps its own line', () => {
  expect(told([tie({ 'punic-1': 9, sicilia: 4 }), picked])).toEqual([
    'Dice settled a tie. [9 for the 1st Punic War and 4 for Sicilia]',
    'Bob picked Censor for Fabius.',
  ]);
});

test('a choice to do nothing is not taken for the reason of what follows', () => {
  expect(told([charted('cannot-defend', { base: 9 }), picked])).toEqual([
    'Bob offered no counter-bribe. [Plutocrats’ chart, rule 4.04.21: it cannot afford to bring a base of 9 down to 4, so pays nothing]',
    'Bob picked Censor for Fabius.',
  ]);
});

test('a Tribune and the pick that it cancels are one line', () => {
  expect(
    told([
      { type: 'tribune-used', seat: 0, use: 'veto' },
      { ...picked, type: 'pick-cancelled' },
    ]),
  ).toEqual(['Ann used a Tribune to cry veto, which cancelled Bob’s pick of Censor.']);
});

test('a decree is the Dominant Player’s choice', () => {
  expect(told([{ type: 'unopposed', business: { kind: 'raise', legions: 3, fleets: 0 } }])).toEqual([
    'The Dominant Player decided to raise 3 legions.',
  ]);
});

test('a Neutral’s draw is no secret', () => {
  const seen = { type: 'cards-seen', seat: 1, cards: ['tribune'], cause: 'drawn' };
  expect(told([{ type: 'card-drawn', seat: 1, card: null }, seen])).toEqual(['Bob drew a Tribune.']);
});

test('a plural name takes a bare apostrophe', () => {
  const phrase = say`${faction(0)}’s pick, then ${faction(1)}’s.`;
  expect(inWords(phrase, { designs: [] }, (seat) => ['Imperials', 'Ann'][seat])).toBe('Imperials’ pick, then Ann’s.');
});

test('a post that is left over is not told as its holder’s pick', () => {
  expect(told([charted('left-over', {}), picked])[0]).toMatch(
    /^Nobody picked Censor, which fell to Fabius\. \[Rule 4\.05\.418/,
  );
});
