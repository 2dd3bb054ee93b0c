import type { Fates } from '../../../../games/republic/pages/data.ts';
import { APPEAL, MOST_POPULARITY } from '../../../../games/republic/pages/data.ts';
import type { Attempt } from '../../../../games/republic/pages/rules.ts';
import { type Circumstances, type Penalty, punishment } from '../../../../games/republic/pages/rules.ts';
import { counted, listed, signed } from '../../../../kernel/words.ts';
import type { Consequence } from '../calculator/OnTheBoard.tsx';

function step(headline: string, ...details: string[]): Consequence {
  return { headline, details };
}

const STRIPPED =
  'His money and knights go to the bank and his concessions to the Forum. He loses his office and markers, and a Statesman card leaves the game.';

/** Everything that follows a settled attempt, in the order that it is done [1.09.72]. */
export function consequences(attempt: Attempt, played: number, fates: Fates, facts: Circumstances): Consequence[] {
  const penalties = fates.caught ? punishment(attempt, facts) : [];
  const heir = penalties.some(({ type }) => type === 'heir-succeeds');
  return [
    ...discards(attempt.assassins, played),
    fateOfTarget(fates.killed, attempt.openBodyguard),
    ...(fates.caught ? [] : [step('The assassin goes free.', 'Neither he nor his faction pays anything.')]),
    ...penalties.map((penalty) => describe(penalty, heir)),
    step(
      'The Senate returns to its business.',
      'For the rest of the turn the attacking faction may not try again, and nobody may strike at the target’s.',
    ),
  ];
}

function discards(assassins: number, bodyguards: number): Consequence[] {
  const cards: string[] = [];
  if (assassins > 0) cards.push(counted(assassins, 'Assassin card'));
  if (bodyguards > 0) cards.push(counted(bodyguards, 'Secret Bodyguard'));
  return cards.length > 0 ? [step(`Discard ${listed(cards)}.`)] : [];
}

function fateOfTarget(killed: boolean, openBodyguard: boolean): Consequence {
  if (!killed) return step(`The target is unharmed${openBodyguard ? ', and keeps his Open Bodyguard' : ''}.`);
  return step(
    `The target dies${openBodyguard ? ', and his Open Bodyguard is discarded' : ''}.`,
    STRIPPED,
    'His Family card goes under his brother, if one is in play. Otherwise a Faction Leader’s stays as his heir, at its printed values, and anyone else’s goes to the bottom of the Curia.',
  );
}

function describe(penalty: Penalty, heir: boolean): Consequence {
  switch (penalty.type) {
    case 'assassin-dies':
      return step(
        'The assassin is put to death.',
        heir
          ? STRIPPED
          : `${STRIPPED} Any Family card goes to the bottom of the Curia, or under a brother who is in play.`,
      );
    case 'heir-succeeds':
      return step('His heir leads the faction.', 'The Family card stays, in Rome and at its printed values.');
    case 'leadership-lost':
      return step('He has no heir.', 'The faction is without a leader until it names one in a Forum Phase.');
    case 'faction-fined':
      return step(
        `Every senator left in his faction loses ${penalty.influence} Influence and ${penalty.popularity} Popularity.`,
        `Those away from Rome pay too${heir ? ', and so does the heir' : ''}. Influence stops at 0 and Popularity at −${MOST_POPULARITY}.`,
        'There is no trial and no draw for accomplices, and a Land Bill on the floor is no excuse.',
      );
    case 'faction-spared':
      return step('His faction is not punished.', 'The vote on the Land Bill carries on.');
    case 'leader-fined':
      return step(`His Faction Leader loses ${penalty.influence} Influence.`, 'Influence stops at 0.');
    case 'leader-tried':
      return trial(penalty.appealModifier, penalty.chits);
    case 'accomplices':
      return step(
        `Draw ${counted(penalty.chits, 'mortality chit')} for accomplices.`,
        'Only his faction’s senators in Rome can die of the draw. If it leaves the faction with nobody, the faction is eliminated.',
      );
    case 'faction-emptied':
      return step(
        'His faction has nobody left, but is not eliminated.',
        'Its player may leave the game, or take the top Family in the Curia whose Statesman is not in play as his new leader, waiting for one if need be.',
      );
    case 'faction-eliminated':
      return step(
        'His faction is eliminated.',
        'Its hand is discarded, its treasury goes to the bank, and its player is out.',
      );
  }
}

function trial(appealModifier: number, chits: number): Consequence {
  const roll = appealModifier === 0 ? 'two dice, unmodified' : `two dice at ${signed(appealModifier)}`;
  const accomplices =
    chits > 0
      ? `Then draw ${counted(chits, 'mortality chit')} against his faction’s senators in Rome.`
      : 'No chits are drawn for accomplices.';
  return step(
    'The leader stands trial at once.',
    'The Censor calls the vote, or the presiding magistrate if no Censor is in Rome. There is no prosecutor and no veto. What Influence the leader has left counts as votes for acquittal.',
    `When his faction is called he must appeal to the people, with ${roll}; his own Popularity does not count.`,
    `On ${APPEAL.killedUpTo} or less the mob kills him. From ${APPEAL.killedUpTo + 1} to ${APPEAL.freedFrom - 1}, each point under ${APPEAL.even} is ${APPEAL.votesPerPoint} votes against him and each point over it is ${APPEAL.votesPerPoint} for him. On ${APPEAL.freedFrom} or more he is freed, and a chit for each point over ${APPEAL.freedFrom - 1} is drawn against the Censor, unless he is the Censor himself.`,
    `If the mob or the vote condemns him he dies with no heir, and any Family card goes to the bottom of the Curia. ${accomplices} A faction left with nobody is eliminated.`,
  );
}
