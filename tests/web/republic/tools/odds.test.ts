import { Command } from 'commander';
import fc from 'fast-check';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { Router } from 'wouter';
import { addOddsAssassination } from '../../../../src/cli/odds-assassination.ts';
import { addOddsBattle } from '../../../../src/cli/odds-battle.ts';
import { addOddsPersuasion } from '../../../../src/cli/odds-persuasion.ts';
import { addOddsSpeech } from '../../../../src/cli/odds-speech.ts';
import { armyOf } from '../../../../src/games/republic/common/wars/armies.ts';
import { battleAt } from '../../../../src/games/republic/common/wars/battle.ts';
import { LEADER_IDS, WAR_IDS } from '../../../../src/games/republic/data/cards/ids.ts';
import { getSenator } from '../../../../src/games/republic/model/senators.ts';
import { persuasionOf } from '../../../../src/games/republic/phases/forum/persuasion.ts';
import { FATE_NAMES, RESULT_NAMES } from '../../../../src/games/republic/text/assassination.ts';
import { BATTLE_RESULT_NAMES } from '../../../../src/games/republic/tools/calculators/words.ts';
import { nextSpeech } from '../../../../src/games/republic/tools/outlook.ts';
import { percent } from '../../../../src/kernel/words.ts';
import { BattleOdds, PersuasionOdds, SpeechOdds } from '../../../../src/web/republic/shared/odds/rolls.tsx';
import { AssassinationPage } from '../../../../src/web/republic/tools/assassination/AssassinationPage.tsx';
import { BattlePage } from '../../../../src/web/republic/tools/battle/BattlePage.tsx';
import { tidyBattle } from '../../../../src/web/republic/tools/battle/battle-inputs.ts';
import { battleOutcome } from '../../../../src/web/republic/tools/battle/battle-outcome.ts';
import { PersuasionPage } from '../../../../src/web/republic/tools/persuasion/PersuasionPage.tsx';
import { SpeechPage } from '../../../../src/web/republic/tools/speech/SpeechPage.tsx';
import { store } from '../../../../src/web/storage.ts';
import { otherBusiness } from '../../../republic/phases/senate/sitting.ts';

const upTo = (max, min = 0) => fc.integer({ min, max });
const holds = (inputs, check) => fc.assert(fc.property(fc.record(inputs), check), { numRuns: 40 });

/** What `ides odds NAME --json` prints. */
function command(name, flags) {
  const odds = new Command().exitOverride();
  for (const add of [addOddsAssassination, addOddsBattle, addOddsPersuasion, addOddsSpeech]) add(odds);
  const words = Object.entries(flags).flatMap(([key, given]) => {
    const flag = `--${key.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}`;
    return [given].flat().flatMap((value) => (typeof value === 'boolean' ? (value ? flag : []) : `${flag}=${value}`));
  });
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    odds.parse([name, ...words, '--json'], { from: 'user' });
    return JSON.parse(log.mock.lastCall[0]);
  } finally {
    log.mockRestore();
  }
}

function textOf(Component, props) {
  const html = renderToStaticMarkup(createElement(Router, { ssrPath: '/' }, createElement(Component, props)));
  return html
    .replace(/<[^>]+>/g, ' ')
    .replace(/\s+/g, ' ')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>');
}

function page(Page, key, inputs) {
  store(key, inputs);
  return textOf(Page);
}

function expectChances(text, chances) {
  for (const [label, chance] of Object.entries(chances)) expect(text).toContain(` ${label} ${percent(chance)}`);
}

const under = (names, odds) => Object.fromEntries(Object.entries(names).map(([key, name]) => [name, odds[key]]));

function speechChances(speech) {
  const { levels, mob, revolt } = command('speech', speech);
  const reaching = (counts) => levels.reduce((sum, { unrest, chance }) => sum + (counts(unrest) ? chance : 0), 0);
  return {
    'Unrest falls': reaching((level) => level < speech.unrest),
    'No change': reaching((level) => level === speech.unrest),
    'Unrest rises': reaching((level) => level > speech.unrest),
    'A mob attacks too': mob,
    'The people revolt': revolt,
  };
}

test('1.08.2: Unrest cannot fall from 0', () => {
  expect(page(SpeechPage, 'speech', { unrest: 0, popularity: 6 })).toContain('Unrest falls 0% No change 98.1%');
});

test('a speech has the command’s chances, on its page and at a table', () => {
  holds({ unrest: fc.oneof(upTo(2), upTo(20)), popularity: upTo(9, -9), omens: upTo(3) }, (speech) => {
    expectChances(page(SpeechPage, 'speech', speech), speechChances(speech));
    const { board } = otherBusiness({ senators: { cornelius: { popularity: speech.popularity } } });
    const table = textOf(SpeechOdds, { speech: nextSpeech({ ...board, unrest: speech.unrest }) });
    expectChances(table, speechChances({ ...speech, omens: 0 }));
  });
});

test('a persuasion has the command’s chance, on its page and at a table', () => {
  const men = { oratory: upTo(6), influence: upTo(25), loyalty: upTo(10), aligned: fc.boolean(), talents: upTo(6) };
  holds({ ...men, bribe: upTo(15), counter: upTo(5), omens: upTo(2), eraEnds: fc.boolean() }, (flags) => {
    const { bribe, counter, influence, talents, omens } = flags;
    const shown = page(PersuasionPage, 'persuasion', { ...flags, bribes: bribe, counterBribes: counter });
    expectChances(shown, { 'He comes over': command('persuasion', flags).success });

    const { board } = otherBusiness({ senators: { cornelius: { influence }, claudius: { talents } } });
    board.events['evil-omens'] = omens;
    const persuasion = persuasionOf(board, getSenator(board, 'cornelius'), getSenator(board, 'claudius'), bribe);
    const printed = { oratory: 3, loyalty: 7, aligned: true };
    const { success } = command('persuasion', { ...printed, influence, talents, bribe, omens });
    expectChances(textOf(PersuasionOdds, { persuasion }), { 'He comes over': success });
  });
});

test('a battle has the command’s chances, on its page and at a table', () => {
  const enemy = { war: fc.constantFrom(...WAR_IDS), naval: fc.boolean(), matching: upTo(3, 1) };
  const rome = { legions: upTo(20, 1), veterans: upTo(4), fleets: upTo(20, 10), military: upTo(9) };
  holds({ ...enemy, ...rome, leaders: fc.subarray([...LEADER_IDS]), voids: fc.boolean(), omens: upTo(2) }, (loose) => {
    const { leaders, ...flags } = tidyBattle(loose);
    const chances = command('battle', { ...flags, leader: leaders });
    expectChances(page(BattlePage, 'battle', loose), under(BATTLE_RESULT_NAMES, chances));

    const { war, naval, legions, fleets, omens } = flags;
    const { board } = otherBusiness({ wars: [war], commands: [{ commander: 'julius', target: war, legions, fleets }] });
    board.events['evil-omens'] = omens;
    const battle = battleAt(board, armyOf(board, board.commands[0]), board.wars[0], naval ? 'sea' : 'land');
    const alone = command('battle', { war, naval, legions, fleets, omens, military: 4 });
    expectChances(textOf(BattleOdds, { battle }), under(BATTLE_RESULT_NAMES, alone));
  });
});

test('an assassination has the command’s chances on its page', () => {
  const cards = { assassins: upTo(4), bodyguards: upTo(3), openBodyguard: fc.boolean(), omens: upTo(2) };
  holds({ ...cards, assassinator: fc.boolean(), lucky: fc.boolean() }, (flags) => {
    const text = page(AssassinationPage, 'assassination', { told: { ...flags, held: flags.bodyguards } });
    const [ides, standard] = ['ides', 'standard'].map((rule) => command('assassination', { ...flags, rule }));
    for (const [key, name] of Object.entries({ ...RESULT_NAMES, ...FATE_NAMES }))
      expect(text).toMatch(new RegExp(`${name} ${percent(ides[key])} \\S+ ${percent(standard[key])}`));
  });
});

test.each([
  [{ war: 'gallic-1', legions: 3, military: 3 }, 12, 'the commander has no legion to fight it with'],
  [{ war: 'gallic-1', legions: 6, military: 0 }, 12, 'the commander stays as Proconsul'],
  [{ war: 'syrian', legions: 6, fleets: 2, military: 0 }, 12, 'the commander has too few fleets to fight it with'],
  [{ war: 'punic-1', naval: true, fleets: 3, military: 3 }, 12, 'the commander has no fleet to fight it with'],
])('1.09.9: after a Stalemate of %j on %i, %s', (inputs, roll, fate) => {
  const { title, consequences } = battleOutcome(tidyBattle(inputs), roll);
  expect([title, consequences.at(-1).headline]).toEqual(['Stalemate', `The war goes on, and ${fate}.`]);
});
