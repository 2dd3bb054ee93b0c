import { isAmong } from '../../../../kernel/lists.ts';
import { PROVINCE_IDS } from '../../data/cards/ids.ts';
import type { ChartLine } from '../../data/neutral-charts.ts';
import type { NeutralFacts, Spoil } from '../../model/modules/neutrals.ts';
import { chartLineInWords, NAMED_FOR } from '../charts.ts';
import { planLineInWords, spoilInWords, tryInWords } from '../coalition.ts';
import { faction, inAList, joined, type Phrase, say, topic, who } from '../phrase.ts';
import { enemy } from '../things.ts';
import type { ByCause } from './sentence.ts';
import { detail, headline, normal, type Tellers } from './sentence.ts';

function post(item: Spoil): Phrase {
  return isAmong(PROVINCE_IDS, item) ? say`the governorship of ${topic(item)}` : spoilInWords(item);
}

/** The lines whose outcome no other event tells, or not until later. */
const CHOICES: Readonly<Partial<Record<ChartLine, string>>> = {
  'takes-spoils': 'chose to plunder a province',
  'leaves-spoils': 'left a province unplundered',
  upright: 'left a province unplundered',
  'cannot-defend': 'offered no counter-bribe',
  'opening-bid': 'reckoned an opening bid',
  'timid-bid': 'would not bid',
  'too-poor-to-revolt': 'could not afford a revolt',
  'too-weak-to-revolt': 'would not risk a revolt',
  'too-few-follow': 'thought better of a revolt',
};

const SUNK_BY: ByCause<string> = {
  tribune: 'A Tribune vetoed it',
  death: 'Its Sponsor was dead',
  pass: 'Nobody would co-sponsor it',
};

export const NEUTRALS: Tellers<keyof NeutralFacts> = {
  'neutral-named': ({ seat, chart }) =>
    detail(say`${faction(seat)} took ${topic(chart, 'the chart')} for ${NAMED_FOR[chart]}.`),
  charted(event) {
    const { seat, line } = event;
    const reason = chartLineInWords(event);
    const choice = CHOICES[line];
    if (!choice) return { ...detail(say`${reason}.`), explains: 'next' };
    return (line.startsWith('too-') ? normal : detail)(say`${faction(seat)} ${choice}.`, reason);
  },
  ranked: ({ factions }) =>
    detail(
      say`The factions were ${topic('rank', 'ranked')} by their votes: ${joined(
        factions.map(({ seat, votes }) => say`${faction(seat)} ${votes}`),
        ', ',
      )}.`,
    ),
  'coalition-refused'({ seat, attempt, members }) {
    const others = members.filter((member) => member !== seat).map(faction);
    return normal(
      say`${faction(seat)} refused to rule ${others.length > 0 ? say`with ${inAList(others)}` : 'alone'}.`,
      tryInWords(attempt),
    );
  },
  'coalition-formed': ({ attempt, members }) =>
    headline(
      say`${inAList(members.map(faction))} ${members.length === 1 && 'alone '}formed the ${topic('ruling-coalition')}.`,
      tryInWords(attempt),
    ),
  'plan-made'({ crisis, line, targets }) {
    const plan = topic('military-plan', 'military plan');
    const aim = targets.length > 0 ? say`to fight ${inAList(targets.map(enemy))}` : 'to fight no war';
    const said = line === null ? say`The ${plan} was the coalition’s to choose.` : say`The ${plan} was ${aim}.`;
    const note = planLineInWords(crisis, line);
    return crisis ? headline(say`Rome was in ${topic('crisis')}. ${said}`, note) : normal(said, note);
  },
  'spoil-picked'({ seat, item, senator }, reading) {
    if (item === null || senator === null) return normal(say`${faction(seat)} passed.`);
    if (reading.follows('charted') && reading.before('charted')?.line === 'left-over') {
      return normal(say`Nobody picked ${post(item)}, which fell to ${who(senator)}.`);
    }
    const isBill = item === 'sponsor' || item === 'cosponsor';
    return normal(
      say`${faction(seat)} ${isBill ? say`put ${who(senator)} up as ${post(item)}` : say`picked ${post(item)} for ${who(senator)}`}.`,
    );
  },
  'pick-cancelled'({ seat, item }) {
    const pick = say`${faction(seat)}’s ${item === null ? 'pass' : say`pick of ${post(item)}`}`;
    const sequel = { to: ['veto'], phrase: say`, which cancelled ${pick}.`, ends: true };
    return { ...normal(say`The Tribune cancelled ${pick}.`), sequel };
  },
  'land-bill-failed': ({ cause }) => normal(say`The ${topic('land-bill')} failed. ${SUNK_BY[cause]}.`),
  'assassination-check': ({ target, demander }) =>
    normal(
      demander === null
        ? say`${who(target)} stood to be ${topic('consul-for-life')}, if he could survive an ${topic('assassination-check', 'assassination check')}.`
        : say`${faction(demander)} called for an ${topic('assassination-check', 'assassination check')} on ${who(target)}.`,
    ),
};
