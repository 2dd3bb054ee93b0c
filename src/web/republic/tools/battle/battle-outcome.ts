import {
  isSetback,
  MOST_POPULARITY,
  PROVINCES,
  type PrintedWar,
  SERIES,
  UNREST_AFTER,
  WARS,
} from '../../../../games/republic/pages/data.ts';
import { blameFor, makesVeteran, rewardFor } from '../../../../games/republic/pages/rules.ts';
import type { BattleReport } from '../../../../games/republic/pages/tools.ts';
import { BATTLE_RESULT_NAMES, settleBattle } from '../../../../games/republic/pages/tools.ts';
import { counted, listed } from '../../../../kernel/words.ts';
import { BATTLE_TONES } from '../../shared/odds/rolls.tsx';
import type { Consequence } from '../calculator/OnTheBoard.tsx';
import { arithmetic, type RollOutcome, step } from '../calculator/outcome.ts';
import type { BattleSetup } from './battle-inputs.ts';

/** Everything that follows a battle, in the order that it is done [1.10.2 to 1.10.8]. */
export function battleOutcome(inputs: BattleSetup, natural: number): RollOutcome {
  const report = settleBattle(inputs, natural);
  const { result, legionsLost } = report;
  const title = BATTLE_RESULT_NAMES[result];
  const blame = result === 'defeat' ? 0 : blameFor(legionsLost);
  return {
    title,
    tone: BATTLE_TONES[result],
    reading: isSetback(result)
      ? `A natural ${natural} is a ${title} whatever the strengths, unless it has already struck at this war this turn.`
      : arithmetic(natural, report.modifiers),
    consequences: [
      losses(inputs, report),
      blame > 0 && step(`The commander loses ${blame} Popularity for the legions.`),
      step(unrestChange(UNREST_AFTER[result]), UNREST_AFTER[result] < 0 && 'It stops at 0.'),
      casualties(report),
      veteran(inputs, report),
      ...(result === 'victory' ? victory(inputs, report) : [warGoesOn(inputs, report)]),
    ].filter((consequence) => consequence !== false),
  };
}

function unrestChange(change: number): string {
  if (change === 0) return 'Unrest does not change.';
  return `Unrest ${change > 0 ? 'rises' : 'falls'} by ${Math.abs(change)}.`;
}

function losses({ legions, veterans }: BattleSetup, { legionsLost, fleetsLost }: BattleReport): Consequence {
  const units = [legionsLost > 0 && counted(legionsLost, 'legion'), fleetsLost > 0 && counted(fleetsLost, 'fleet')];
  const lost = units.filter((words) => words !== false);
  if (lost.length === 0) return step('Rome loses nothing.');
  return step(
    `Rome loses ${listed(lost)}.`,
    veterans > 0 && legionsLost > 0 && legionsLost < legions + veterans && 'Pick the legions at random, veterans too.',
    'A commander’s own ability, such as that of Fabius, is not counted here.',
  );
}

function casualties({ result, legionsLost, fleetsLost }: BattleReport): Consequence | false {
  if (result === 'defeat') return step('The commander dies, and any Master of Horse with him.', 'No chits are drawn.');
  const chits = legionsLost + fleetsLost;
  return (
    chits > 0 &&
    step(
      `Draw ${counted(chits, 'mortality chit')}.`,
      'Only the commander and any Master of Horse can die of the draw.',
      result !== 'victory' && 'If two or more chits come out, a man named by the very last is captured instead.',
    )
  );
}

function veteran(
  { naval, legions, veterans }: BattleSetup,
  { result, legionsLost }: BattleReport,
): Consequence | false {
  if (!makesVeteran(naval ? 'sea' : 'land', result)) return false;
  if (legions === 0 || legionsLost === legions + veterans) return false;
  return step(
    `One ordinary legion becomes a veteran${legionsLost < legions ? '' : ', if any is left'}.`,
    'It owes its allegiance to the commander, if he lives.',
  );
}

function warGoesOn(inputs: BattleSetup, report: BattleReport): Consequence {
  if (report.result === 'defeat') return step('The war goes on.', 'Any survivors stay there without a commander.');
  const lack = lackAfter(inputs, report);
  const offices =
    'A Consul or Dictator gives up his office for a Prior Consul marker, and a Master of Horse returns to Rome.';
  if (!lack) {
    return step(
      'The war goes on, and the commander stays as Proconsul.',
      `${offices} If the commander is dead or captive, the survivors stay without him.`,
    );
  }
  return step(
    `The war goes on, and the commander has ${lack} to fight it with.`,
    'Unless the next Senate reinforces him, he is recalled when it adjourns, and comes home with no office.',
    `Until then, if he is alive and free, he counts as a Proconsul. ${offices}`,
  );
}

/** What the survivors lack to fight again, for which the Senate's close recalls them [1.09.643, 1.09.9]. */
function lackAfter({ war, naval, legions, veterans, fleets }: BattleSetup, report: BattleReport): string | null {
  const [legionsLeft, fleetsLeft] = [legions + veterans - report.legionsLost, fleets - report.fleetsLost];
  if ((naval ? fleetsLeft : legionsLeft) === 0) return naval ? 'no fleet' : 'no legion';
  return legionsLeft > 0 && fleetsLeft < WARS[war].fleetSupport ? 'too few fleets' : null;
}

function victory(inputs: BattleSetup, report: BattleReport): Consequence[] {
  const war = WARS[inputs.war];
  const reward = rewardFor(inputs.naval ? war.fleetStrength : war.landStrength);
  const honour = step(
    `The commander gains ${reward} Influence and ${reward} Popularity.`,
    `Only if he lives. Popularity stops at ${MOST_POPULARITY}.`,
  );
  if (inputs.naval) return [honour, step('Put a Naval Victory marker on the war.', afterSeaVictory(inputs, report))];
  return [
    honour,
    spoils(war),
    step(
      'The war leaves play.',
      ...provinces(war),
      inputs.leaders.length > 0 && 'A leader stays with another active war of his, or else leaves the field.',
      'Its captives die, and any other commander there goes home. The victor stays outside Rome until the Revolution Phase.',
    ),
  ];
}

function afterSeaVictory({ war, legions, veterans, fleets }: BattleSetup, report: BattleReport): string {
  const { fleetSupport } = WARS[war];
  if (report.legionsLost === legions + veterans) return 'With no legions, he goes home at once.';
  return fleets - report.fleetsLost < fleetSupport
    ? `His army needs ${counted(fleetSupport, 'fleet')} in support and has too few, so he stays as Proconsul.`
    : 'He may fight the land battle now, or stay as Proconsul.';
}

function spoils({ id, series, revolt, revoltIfProvince, spoils: talents }: PrintedWar): Consequence {
  if (revolt || talents === 0) return step('There are no spoils.');
  const last = (series && SERIES[series].wars.at(-1)) ?? id;
  return step(
    `The State gains ${talents} talents in spoils.`,
    revoltIfProvince !== null &&
      `Not if the war is a revolt, having come when ${PROVINCES[revoltIfProvince].name} was already a province.`,
    last !== id && `Not if the ${WARS[last].name} has already been won.`,
  );
}

function provinces({ creates, createsOn, develops }: PrintedWar): string[] {
  if (creates.length === 0) return [];
  const names = listed(creates.map((id) => PROVINCES[id].name));
  const when = createsOn === 'series-defeated' ? ', once every war of the series is beaten' : '';
  return [
    `Put ${names} in the Forum if not yet in play${when}.`,
    ...(develops ? [`${PROVINCES[develops].name} is developed.`] : []),
  ];
}
