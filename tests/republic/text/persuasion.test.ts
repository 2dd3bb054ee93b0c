import { expect, test } from 'vitest';
import { sentencesOf } from '../../../src/games/republic/text/sentences.ts';
import { position } from '../position.ts';
import { plainly } from './games.ts';

function told(bribe, dice, eraEnds = false) {
  const { events } = position({
    phase: 'forum',
    steps: [{ type: 'initiative', stage: 'persuade', seat: 0 }],
    forum: ['calpurnius'],
    senators: { cornelius: { talents: bribe, oratory: 3, influence: 6 }, calpurnius: { loyalty: 9 } },
    board: { eraEnds },
    dice,
  })
    .answer('persuade', { attempt: true, persuader: 'cornelius', target: 'calpurnius', bribe, card: null })
    .skipTo('knights');
  return plainly(sentencesOf(events).find(({ event }) => event.type === 'persuasion-ended'));
}

test.each([
  [9, [5, 4], false, /won .* needing 9 or less \(.*\)\]$/],
  [18, [2, 2], false, /won .* needing 18 or less .* a natural 10 or more always fails/],
  [18, [5, 5], false, /refused .* a natural 10 or more always fails/],
  [18, [5, 4], true, /refused .* a natural 9 or more always fails/],
  [18, [2, 2], true, /won .* a natural 9 or more always fails/],
])('1.07.414: a base of %i and a roll of %j are told with the limit on the dice', (base, dice, eraEnds, words) => {
  expect(told(base, dice, eraEnds)).toMatch(words);
});
