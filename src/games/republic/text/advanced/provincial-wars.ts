import { MILITIA_COST } from '../../data/advanced-rules.ts';
import type { EventOf } from '../../model/events.ts';
import { militiaInWords } from '../business.ts';
import { say, topic } from '../phrase.ts';
import { detail, headline, inRun, normal, type Sentence } from '../sentences/sentence.ts';
import { enemy, purse, station, talents, WAR_STATES } from '../things.ts';
import { RULE_SUMMARIES } from './summaries.ts';
import type { RuleWords } from './words.ts';

function militia(event: EventOf<'militia-changed'>): Sentence {
  const { at, cause } = event;
  const units = militiaInWords(event);
  if (cause === 'local-taxes') {
    return inRun('building', detail(say`${station(at)} built ${units}.`), say`; ${station(at)} ${units}.`);
  }
  if (cause === 'rebel-upkeep') return normal(say`For want of pay, ${station(at)} lost ${units}.`);
  if (cause === 'battle' || cause === 'barbarian-raids') return normal(say`${station(at)} lost ${units}.`);
  return detail(say`${station(at)} stood down ${units}.`);
}

const DRIVEN_OFF = 'The province drove off the enemy in';

export const provincialWarWords: RuleWords<
  'provincial-wars',
  'militia' | 'local-taxes' | 'base-strength' | 'under-attack' | 'allied-province'
> = {
  titles: {
    militia: 'Provincial forces',
    'local-taxes': 'Local taxes',
    'base-strength': 'Base strength',
    'under-attack': 'Under attack',
    'allied-province': 'Allied province',
    armies: 'Provincial armies',
    'provincial-fleets': 'Provincial fleets',
  },
  afterANumber: {
    armies: 'for provincial armies',
    'provincial-fleets': 'provincial fleets',
    'base-strength': 'base strength',
    'provincial-wars': 'for the enemy’s provincial forces',
    militia: 'provincial forces',
  },
  help: {
    'provincial-wars': [
      RULE_SUMMARIES['provincial-wars'].summary,
      'A province that wins only drives the war off. One that loses becomes its ally, and the governor dies.',
    ],
    militia: [
      `A province’s own armies and fleets. Each costs ${MILITIA_COST} talents of local taxes, and needs no upkeep while the province is loyal.`,
      'They stay when the governor changes, and never become veterans.',
      'Armies with no legion beside them fight at half their number, rounded up, and take double losses.',
    ],
    'local-taxes': [
      `What a province raises each year for its own defence. It must buy armies or fleets at ${MILITIA_COST} talents each, and what is left over is lost.`,
      'The governor chooses which, and may add talents from his own purse.',
    ],
    'base-strength': [
      'What a province can put into a battle, on land or at sea, with no units at all. It is never halved or lost.',
    ],
    'under-attack': [
      'An active war has this province on its list. It yields no spoils or taxes, builds nothing and cannot develop.',
      'The first loyal province on the list must fight each year, unless a Senate force gets a Stalemate, Standoff or Victory in that war.',
    ],
    'allied-province': [
      'A province that has lost a battle, and gone over to the enemy. Its base strength and surviving forces add to that war’s.',
      'It returns to Rome, undeveloped and with no forces, when the Senate wins the war.',
    ],
  },
  addsTo: {
    'barbarian-raids': 'With Provincial Wars, each of the province’s armies adds 1.',
    'pretender-emerges': 'With Provincial Wars, the province’s armies fight for the pretender.',
  },
  tellers: {
    'militia-changed': militia,
    'province-fell'({ province, war }, reading) {
      const beaten = reading.before('battle', (one) => one.province === province && one.result === 'defeat');
      return headline(
        say`${topic(province)}${!beaten && ', with no ship to defend it,'} fell, and became the enemy’s ${topic('allied-province', 'ally')} in ${enemy(war)}.`,
      );
    },
    'province-regained': ({ province }) => normal(say`Rome regained ${topic(province)}.`),
  },
  byCause: {
    paid: {
      militia: (paid) =>
        normal(
          say`${purse(paid.from)} put ${talents(paid.talents)} of his own into ${topic('militia', 'provincial forces')}.`,
        ),
    },
    'war-changed': {
      'provincial-wars': ({ war, status }) => headline(say`${DRIVEN_OFF} ${enemy(war)}, which ${WAR_STATES[status]}.`),
    },
    'war-ended': {
      'provincial-wars': ({ war }) => headline(say`${DRIVEN_OFF} ${enemy(war)}, which left the Forum undefeated.`),
    },
  },
};
