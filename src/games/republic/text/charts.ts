import { at, isAmong } from '../../../kernel/lists.ts';
import { counted, figure, signed } from '../../../kernel/words.ts';
import { INFLUENCE_TO_RULE, INFLUENCE_TO_STAND, SIDES } from '../data/figures.ts';
import {
  BASE,
  CHARTS,
  type Chart,
  type ChartId,
  type ChartLine,
  type ChartLines,
  NERVE,
  type Prize,
} from '../data/neutral-charts.ts';
import type { EventOf } from '../model/events.ts';
import { type Phrase, say, topic } from './phrase.ts';
import { talents } from './things.ts';

export const PRIZES: Readonly<Record<Prize, string>> = {
  'rome-consul': 'Rome Consul',
  'field-consul': 'Field Consul',
  censor: 'Censor',
  governor: 'a province',
  concession: 'a concession',
  'land-bill': 'a Land Bill',
};

export const LEADS_BY: Readonly<Record<Chart['leader'], string>> = {
  military: 'Military',
  influence: 'Influence',
  'influence-and-popularity': 'Influence plus Popularity',
};

/** Which Neutral is given each chart, in the order of naming. */
export const NAMED_FOR: Readonly<Record<ChartId, string>> = {
  imperials: 'the Neutral with the most Military',
  plutocrats: 'the remaining Neutral with the most Influence',
  conservatives: 'the remaining Neutral with the least Influence',
  populists: 'the last Neutral left',
};

export function plunderInWords({ plundersOn }: Chart): string {
  if (plundersOn > SIDES) return 'never take spoils';
  return plundersOn > 1 ? `take spoils on a die of ${plundersOn} or more` : 'always take spoils';
}

function plunder({ die }: { die: number }, chart: Chart): string {
  return `its governors ${plunderInWords(chart)}${die > 0 ? `, and the die showed ${die}` : ''}`;
}

function income({ income: all, treasury, each, leader }: ChartLines['income']): string {
  const shares = [
    each > 0 && `${each} to each senator`,
    treasury > 0 && `${treasury} to the Faction Treasury`,
    leader > 0 && `${leader}${each > 0 ? ' more' : ''} to the Faction Leader`,
  ];
  return `of ${talents(all)} earned, ${shares.filter(Boolean).join(', ')}`;
}

const prospect = ({ base, score, cost }: ChartLines['persuasion']) =>
  `base ${figure(base)}, score ${figure(score)}, cost ${cost}`;

const withModifier = (modifier: number) => (modifier === 0 ? '' : `, ${signed(modifier)} for the faction`);

const nerve = ({ ceiling, die, modifier }: ChartLines['bold-bid']) =>
  `a bid above ${ceiling} needs a roll of ${NERVE} or more, and it rolled ${figure(die + modifier)}` +
  (modifier === 0 ? '' : ` (${die} on the die${withModifier(modifier)})`);

const SIXTHS = ['', '⅙', '⅓', '½', '⅔', '⅚'];

function following({ expected, legions }: ChartLines['tests-legions']): string {
  const [whole, part] = [Math.floor(expected / SIDES), at(SIXTHS, expected % SIDES)];
  return `its victor can expect ${whole || !part ? whole : ''}${part} of Rome’s ${counted(legions, 'legion')} to follow`;
}

const followed = ({ followers, legions }: ChartLines['revolts']) =>
  `a revolt needs three fifths of Rome’s ${counted(legions, 'legion')}, and ${followers} would follow`;

/** The lines that bind a Player as well, and so are on no one Neutral's chart. */
const FOR_EVERYBODY = ['dictator', 'left-over', 'mandatory-bill', 'last-cosponsor'] as const;
type OwnLine = Exclude<ChartLine, (typeof FOR_EVERYBODY)[number]>;

const GENERAL_LINES: Readonly<Record<(typeof FOR_EVERYBODY)[number], readonly [rule: string, text: string]>> = {
  dictator: ['4.05.411', 'in a Crisis the eligible senator with the highest Military is Dictator'],
  'left-over': ['4.05.418', 'a post that nobody picks goes to the senator with least Influence, coalition first'],
  'mandatory-bill': ['4.05.416', 'with Popularity below Unrest, the Dictator or Rome Consul must sponsor a Land Bill'],
  'last-cosponsor': ['4.05.416', 'if nobody will co-sponsor it, the Sponsor’s least popular colleague must'],
};

type Wording<Line extends OwnLine> = readonly [rule: string, text: (figures: ChartLines[Line], chart: Chart) => string];

const LINES: { readonly [Line in OwnLine]: Wording<Line> } = {
  leader: ['4.01.3', (_, { leader }) => `the senator with the highest ${LEADS_BY[leader]} leads the faction`],
  governor: ['4.05.415', () => 'a province goes to its senator with the fewest votes'],
  statesman: ['4.06.1', () => 'it plays every statesman that it can'],
  concession: ['4.04.1', () => 'a concession goes at once to its senator with fewest concessions, then most Influence'],
  law: ['4.04.1', () => 'it plays a law as soon as it can'],
  'takes-spoils': ['4.03.3', plunder],
  'leaves-spoils': ['4.03.3', plunder],
  upright: ['4.03.3', () => 'Cicero and the Catos never take spoils'],
  income: ['4.03.1', income],
  'matches-gift': ['4.03.4', (gift) => `it matches a Player’s largest gift to the State, ${talents(gift.talents)}`],
  'buys-rule': [
    '4.03.4',
    (gift) => `a senator gives whatever brings him to ${INFLUENCE_TO_RULE} Influence, here ${talents(gift.talents)}`,
  ],
  persuasion: ['4.04.2', (best) => `it always tries its best prospect (${prospect(best)})`],
  'persuasion-card': ['4.07.7', (best) => `it plays the card on its best prospect (${prospect(best)})`],
  'raises-bribe': [
    '4.04.2',
    ({ base }) => `it bribes a base of ${figure(base)} up towards ${BASE.sure}, as ${BASE.worthwhile} is within reach`,
  ],
  defends: ['4.04.21', ({ base }) => `it pays to bring a base of ${base} down to ${BASE.safe}`],
  'cannot-defend': [
    '4.04.21',
    ({ base }) => `it cannot afford to bring a base of ${base} down to ${BASE.safe}, so pays nothing`,
  ],
  knight: [
    '4.04.3',
    (spent, { knight }) =>
      `its richest senator tries for a knight with ${knight > 0 ? talents(knight) : 'no money'}` +
      (spent.talents < knight ? `, but has ${spent.talents || 'none'}` : ''),
  ],
  games: [
    '4.04.4',
    ({ unrest, popularity }) =>
      `its richest senator gives the dearest games he can, as Unrest ${unrest} is above his Popularity ${figure(popularity)}`,
  ],
  'opening-bid': [
    '4.04.5',
    ({ turn, die, modifier, limit }) =>
      `it opens at ${figure(turn + die + modifier)} (${turn} for the year, ${signed(die)} on the die${withModifier(modifier)})` +
      (limit < turn + die + modifier ? `, cut to ${limit} by its own purse or its rivals’` : ''),
  ],
  bid: ['4.04.5', () => 'it raises the bid by 1'],
  'bold-bid': ['4.04.5', nerve],
  'timid-bid': ['4.04.5', nerve],
  'master-of-horse': ['4.05.411', () => 'its Dictator takes the next highest Military, from any faction'],
  prize: [
    '4.05.4',
    ({ place }, { prizes }) =>
      `${PRIZES[at(prizes, place - 1)]} is choice ${place} on its list${place > 1 ? ', and the highest that it can take' : ''}`,
  ],
  'no-prize': ['4.05.4', () => 'nothing that it can take is on its list'],
  tribune: ['4.05.419', () => 'it vetoes a pick of the very thing that it would take next'],
  'saves-bill': ['4.05.417', () => 'it uses a Tribune to save a Land Bill that a pass would sink'],
  graft: ['4.07.6', () => 'it tries to buy a Tribune who would cost it a pick'],
  murder: ['4.07.6', () => 'it tries to murder a Tribune who would cost it a pick'],
  mob: ['4.07.6', () => 'its best orator rouses the mob when its Tribune is silenced'],
  assassin: ['4.07.3', () => 'it sends its senator with least Influence, sparing its leader, with every Assassin card'],
  'secret-bodyguard': ['4.07.4', () => 'it plays every Secret Bodyguard when one of its senators is attacked'],
  'open-bodyguard': ['4.07.4', () => `it guards its greatest senator once he has ${INFLUENCE_TO_STAND} Influence`],
  peddling: ['4.07.5', () => 'it peddles influence at once, against the faction with most Intrigue cards'],
  'trades-statesman': [
    '4.06.1',
    () => 'it trades a statesman that it cannot play for one it can, or two Intrigue cards',
  ],
  'too-poor-to-revolt': [
    '4.06.2',
    (chest) =>
      `its victor needs ${talents(chest.needed)} to think of revolt, and has ${chest.talents} with his faction`,
  ],
  'too-weak-to-revolt': ['4.06.2', (army) => `${following(army)}, and would need more than half to revolt`],
  'tests-legions': ['4.06.2', (army) => `${following(army)}, which is more than half`],
  revolts: ['4.06.2', followed],
  'too-few-follow': ['4.06.2', followed],
};

function ownLine<Line extends OwnLine>(line: Line, figures: Record<string, number>, chart: Chart): [string, string] {
  const [rule, text]: Wording<Line> = LINES[line];
  // `follow` has checked the figures against the line.
  return [rule, text(figures as ChartLines[Line], chart)];
}

/** Why a Neutral did what it did, with no full stop: "Imperials’ chart, rule 4.04.5: it raises the bid by 1". */
export function chartLineInWords({
  chart,
  line,
  figures,
}: Pick<EventOf<'charted'>, 'chart' | 'line' | 'figures'>): Phrase {
  if (isAmong(FOR_EVERYBODY, line)) return say`Rule ${GENERAL_LINES[line].join(': ')}`;
  if (chart === null) throw new Error(`Only a Neutral follows the line "${line}".`);
  return say`${topic(chart, `${CHARTS[chart].name}’ chart`)}, rule ${ownLine(line, figures, CHARTS[chart]).join(': ')}`;
}
