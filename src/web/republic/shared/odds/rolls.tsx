import type { ReactNode } from 'react';
import type { BattleResult } from '../../../../games/republic/pages/data.ts';
import { APPEAL, BATTLE_RESULTS, PERSUASION_DICE, VICTORY_FROM } from '../../../../games/republic/pages/data.ts';
import type { Board, Modifier } from '../../../../games/republic/pages/model.ts';
import { total } from '../../../../games/republic/pages/model.ts';
import type { AttemptOdds, Battle, Persuasion, Speech, Trial } from '../../../../games/republic/pages/rules.ts';
import {
  advantage,
  appealModifiers,
  battleOdds,
  chanceOf,
  judgeAppeal,
  withOmens,
} from '../../../../games/republic/pages/rules.ts';
import { forecastPersuasion, forecastSpeech } from '../../../../games/republic/pages/tools.ts';
import { sumOf } from '../../../../kernel/lists.ts';
import { signed } from '../../../../kernel/words.ts';
import { Topic } from '../words/Topic.tsx';
import type { Prospect } from './Odds.tsx';
import { Modifiers, Odds } from './Odds.tsx';

export const BATTLE_TONES: Readonly<Record<BattleResult, Prospect['tone']>> = {
  victory: 'good',
  stalemate: 'even',
  standoff: 'even',
  disaster: 'bad',
  defeat: 'bad',
};

export function BattleOdds({ battle, title }: { battle: Battle; title?: ReactNode }) {
  const odds = battleOdds(battle);
  const prospects = BATTLE_RESULTS.map((key) => ({
    key,
    label: <Topic id={key} plain />,
    chance: odds[key],
    tone: BATTLE_TONES[key],
  }));
  const enemy = battle.enemy.map(({ source, amount }) => ({ source, amount: -amount }));
  const modifiers: Modifier[] = [...battle.rome, ...enemy, { source: 'evil-omens', amount: -battle.omens }];
  return (
    <Odds title={title} prospects={prospects}>
      <Modifiers
        modifiers={modifiers}
        sum={`Three dice ${signed(advantage(battle)).replace(/^0$/, '+0')}; ${VICTORY_FROM} wins`}
      />
      {battle.outOfReach && <p className="soft">With too few fleets in support, a Victory counts as a Stalemate.</p>}
      {battle.allyDeserts + battle.enemysAllyDeserts > 0 && (
        <p className="soft">The chances allow for allies who may desert.</p>
      )}
    </Odds>
  );
}

export function PersuasionOdds({ persuasion, title }: { persuasion: Persuasion; title?: ReactNode }) {
  const { success, highest, modifiers } = forecastPersuasion(persuasion);
  const needed =
    highest < PERSUASION_DICE
      ? `No roll will do: ${PERSUASION_DICE - highest} short`
      : `${highest} or less on two dice${highest < total(modifiers) ? ', the best there can be' : ''}`;
  return (
    <Odds title={title} prospects={[{ key: 'won', label: 'He comes over', chance: success, tone: 'good' }]}>
      <Modifiers modifiers={modifiers} sum={needed} />
    </Odds>
  );
}

export function SpeechOdds({ speech, title }: { speech: Speech; title?: ReactNode }) {
  const { levels, mob, revolt, modifiers } = forecastSpeech(speech);
  const moves = (way: number) =>
    sumOf(levels, ({ unrest, chance }) => (Math.sign(unrest - speech.unrest) === way ? chance : 0));
  const prospect = (key: string, tone: Prospect['tone'], chance: number) => ({ key, label: key, tone, chance });
  const prospects = [
    prospect('Unrest falls', 'good', moves(-1)),
    prospect('No change', 'even', moves(0)),
    prospect('Unrest rises', 'bad', moves(1)),
    prospect('A mob attacks too', 'bad', mob),
    prospect('The people revolt', 'bad', revolt),
  ];
  return (
    <Odds title={title} prospects={prospects}>
      <Modifiers modifiers={modifiers} sum="Three dice; under 0 is revolt" />
    </Odds>
  );
}

export function AppealOdds({ board, trial, dice }: { board: Board; trial: Trial; dice: number }) {
  const modifiers = withOmens(board, appealModifiers(board, trial));
  const prospect = (
    key: string,
    tone: Prospect['tone'],
    happens: (heard: ReturnType<typeof judgeAppeal>) => boolean,
  ) => ({
    key,
    label: key,
    tone,
    chance: chanceOf(dice, (natural) => happens(judgeAppeal(natural + total(modifiers)))),
  });
  const prospects = [
    prospect('Freed at once', 'good', ({ verdict }) => verdict === 'freed'),
    prospect('Votes for him', 'good', ({ votes }) => votes > 0),
    prospect('Nothing', 'even', ({ verdict, votes }) => !verdict && votes === 0),
    prospect('Votes against him', 'bad', ({ votes }) => votes < 0),
    prospect('Killed by the mob', 'bad', ({ verdict }) => verdict === 'killed'),
  ];
  return (
    <Odds title={`An appeal with ${dice} dice`} prospects={prospects}>
      <Modifiers modifiers={modifiers} sum={`${APPEAL.votesPerPoint} votes for each point from ${APPEAL.even}`} />
    </Odds>
  );
}

interface BlowOddsProps {
  odds: AttemptOdds;
  modifiers: readonly Modifier[];
  title?: ReactNode;
}

export function BlowOdds({ odds, modifiers, title }: BlowOddsProps) {
  const prospects: Prospect[] = [
    { key: 'killed', label: 'The target dies', chance: odds.killed, tone: 'bad' },
    { key: 'caught', label: 'The assassin is caught', chance: odds.caught, tone: 'even' },
  ];
  return (
    <Odds title={title} prospects={prospects}>
      <Modifiers modifiers={modifiers} />
    </Odds>
  );
}
