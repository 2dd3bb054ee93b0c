import { expect, test } from 'vitest';
import { republic } from '../../../../src/games/republic/game.ts';
import { inWords } from '../../../../src/games/republic/text/names.ts';
import { seededDice } from '../../../../src/kernel/dice.ts';
import { range, times } from '../../../../src/kernel/lists.ts';
import { resumeMatch } from '../../../../src/kernel/match.ts';
import { sampleAction } from '../../../../src/kernel/sample.ts';
import { hintInWords } from '../../../../src/web/republic/forms/decision/hint-words.ts';
import { factionDeciding } from '../../../../src/web/republic/forms/reach.ts';
import { ADVANCED_SCENES } from '../../../browser/republic/advanced-scenes.ts';
import { NEUTRAL_SCENES } from '../../../browser/republic/neutral-scenes.ts';
import { SCENES } from '../../../browser/republic/scenes.ts';
import { NAMES } from '../../../republic/text/games.ts';

/** Between them they have every type of decision. */
const GAMES = [
  ...Object.entries(SCENES),
  ...Object.entries({ ...ADVANCED_SCENES, ...NEUTRAL_SCENES }).map(([name, { game }]) => [name, game]),
];
const RAW = /undefined|NaN|\[object|\b(null|true|false)\b|[a-z][-:#/]\d|[a-z][:/][a-z]|\b\d+[abc]\b|[a-z][A-Z]|[{}]/;

function scene(name, game) {
  const [type] = name.split(':');
  const match = resumeMatch(republic, { game: republic.id, format: republic.format, state: game().state });
  const decisionOf = (seat) => match.decisions(seat).find((decision) => decision.type === type);
  const seat = [...match.awaited, ...range(match.seats)].find(decisionOf);
  const [view, decision] = [match.view(seat), decisionOf(seat)];
  const text = (phrase) => inWords(phrase, view.board, (one) => NAMES[one]);
  function say(action) {
    const asked = { view, board: view.board, faction: factionDeciding(view, decision), decision };
    const { deed, particulars } = hintInWords(asked, action);
    return [...(deed ? [text(deed)] : []), ...particulars.map(({ label, phrase }) => `${label} = ${text(phrase)}`)];
  }
  return { view, decision, say };
}

test.each(GAMES)('any answer to %s is put into words', (name, game) => {
  const { view, decision, say } = scene(name, game);
  const dice = seededDice(name);
  const actions = [decision.fallback, ...times(20, () => sampleAction(republic, view, decision, dice))];
  for (const action of actions) {
    expect(say(action)).not.toEqual([]);
    expect(say(action).join(' ').replace(/“.*”/, '')).not.toMatch(RAW);
  }
});

test.each([
  ['vote: a trial', { stance: 'no' }, ['Vote not guilty']],
  ['consent', { agree: false }, ['Refuse']],
  ['bid', { senator: null }, ['Pass']],
  ['bid', { senator: 'cornelius', talents: 6 }, ['Who bids? = Cornelius', 'His bid = 6']],
  ['contribute', { talents: { cornelius: 10, fabius: 0 } }, ['Gifts = Cornelius (10)']],
  ['call-factions', { order: [2, 0] }, ['Order = Cy, then Ann']],
  ['propose: a deposition', { business: 'raise', legions: 2, fleets: 0 }, ['Propose to raise 2 legions']],
  ['veto', { with: 'tribune' }, ['Veto', 'With = Tribune']],
  [
    'vote',
    { stance: 'split', yes: ['cornelius'], no: [], bought: { cornelius: 3 } },
    ['Vote senator by senator', 'For = Cornelius', 'Votes to buy = Cornelius (3)'],
  ],
  [
    'choose-abilities',
    { abilities: ['avoid-war:punic-1'], amounts: {} },
    [expect.stringMatching(/^Take .*1st Punic War/)],
  ],
])('%s: %j reads as its form does', (name, answer, words) => {
  const { decision, say } = scene(name, new Map(GAMES).get(name));
  expect(say({ type: decision.type, ...answer })).toEqual(words);
});
