import { APPEAL, pleaFor, SIDES, TRIAL_DICE, VICTORY_FROM } from '../../../../games/republic/pages/data.ts';
import type { Board, Province, Senator } from '../../../../games/republic/pages/model.ts';
import { total } from '../../../../games/republic/pages/model.ts';
import {
  advantage,
  battleOdds,
  chanceOf,
  interceptionOf,
  trialModifiers,
  withOmens,
} from '../../../../games/republic/pages/rules.ts';
import { range, sumOf } from '../../../../kernel/lists.ts';
import { signed } from '../../../../kernel/words.ts';
import type { Prospect } from './Odds.tsx';
import { Odds, Terms } from './Odds.tsx';

export interface Speakers {
  board: Board;
  advocate: Senator;
  prosecutor: Senator;
}

const speechModifiers = ({ board, advocate, prosecutor }: Speakers) =>
  withOmens(board, trialModifiers(board, advocate, prosecutor));

/** The votes to acquit that the speeches win on average. */
export function averagePlea(speakers: Speakers): number {
  const edge = total(speechModifiers(speakers));
  return sumOf(
    range(TRIAL_DICE * SIDES + 1),
    (roll) => chanceOf(TRIAL_DICE, (natural) => natural === roll) * pleaFor(roll + edge),
  );
}

export function pleaInWords(votes: number): string {
  const whole = Math.round(votes);
  return whole === 0
    ? 'no votes either way'
    : `${Math.abs(whole)} ${Math.abs(whole) === 1 ? 'vote' : 'votes'} ${whole > 0 ? 'for' : 'against'} the accused`;
}

export function TrialOdds(speakers: Speakers) {
  const modifiers = speechModifiers(speakers);
  const prospect = (key: string, tone: Prospect['tone'], sign: number) => ({
    key,
    label: key,
    tone,
    chance: chanceOf(TRIAL_DICE, (natural) => Math.sign(pleaFor(natural + total(modifiers))) === sign),
  });
  const prospects = [
    prospect('Votes to acquit', 'good', 1),
    prospect('Nothing', 'even', 0),
    prospect('Votes to convict', 'bad', -1),
  ];
  return (
    <Odds title="The speeches" prospects={prospects}>
      <Terms modifiers={modifiers} sum={`Two dice; ${APPEAL.votesPerPoint} votes for each point from ${APPEAL.even}`} />
      <p className="soft">On average, {pleaInWords(averagePlea(speakers))}.</p>
    </Odds>
  );
}

/** As the rebel sees it, though it is the Senate that rolls. */
export function InterceptionOdds({ board, province }: { board: Board; province: Province }) {
  if (board.reserve.fleets === 0)
    return (
      <p className="soft small">They go by sea. Rome has no fleets at home to stop them, but can build some first.</p>
    );
  const battle = interceptionOf(board, province);
  const stopped = battleOdds(battle).victory;
  const prospects: Prospect[] = [
    { key: 'lands', label: 'They land', chance: 1 - stopped, tone: 'good' },
    { key: 'stopped', label: 'Turned back', chance: stopped, tone: 'bad' },
  ];
  const rebels = battle.enemy.map(({ source, amount }) => ({ source, amount: -amount }));
  const edge = advantage(battle);
  return (
    <Odds title="The crossing, against the fleets now in Rome" prospects={prospects}>
      <Terms
        modifiers={withOmens(board, [...battle.rome, ...rebels])}
        sum={`The Senate rolls three dice${edge === 0 ? '' : ` ${signed(edge)}`}; ${VICTORY_FROM} stops them`}
      />
    </Odds>
  );
}
