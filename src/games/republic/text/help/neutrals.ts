import { counted, listed, signed } from '../../../../kernel/words.ts';
import { INFLUENCE_TO_STAND } from '../../data/figures.ts';
import { CHART_IDS, CHARTS, type ChartId, CRISIS, MOST_ADVANTAGE, PEACETIME } from '../../data/neutral-charts.ts';
import { LEADS_BY, NAMED_FOR, PRIZES, plunderInWords } from '../charts.ts';
import { PLAN_LINES, TRIES_IN_WORDS } from '../coalition.ts';
import { talents } from '../things.ts';
import { type Entry, entries, entry } from './entry.ts';

export const INCOME_IN_WORDS: Readonly<Record<ChartId, string>> = {
  imperials: 'A die’s worth of its income goes to the Faction Treasury, and the rest to its leader.',
  plutocrats: 'Its senators share its income equally, and the odd talents go to the Faction Treasury.',
  conservatives: 'Half its income, rounded down, goes to the Faction Treasury, and the rest to its leader.',
  populists: 'Each senator and the Faction Treasury get 1 talent of its income, and its leader the rest.',
};

function chart(id: ChartId): Entry {
  const { extraSenators, leader, knight, initiative, matchesGifts, sponsorsGames, prizes } = CHARTS[id];
  const habits = [
    `spends ${knight > 0 ? talents(knight) : 'nothing'} on a knight`,
    sponsorsGames ? 'gives games when Unrest is above its richest senator’s Popularity' : 'never gives games',
    `${matchesGifts ? 'matches' : 'does not match'} a Player’s gift to the State`,
  ];
  return entry(id, 'Term', [
    `The chart of ${NAMED_FOR[id]}${extraSenators > 0 ? `, which is dealt ${counted(extraSenators, 'extra senator')}` : ''}. Its leader has the highest ${LEADS_BY[leader]}.`,
    `${INCOME_IN_WORDS[id]} Its governors ${plunderInWords(CHARTS[id])}.`,
    `It ${listed(habits)}.${initiative === 0 ? '' : ` Its die for a bid is ${signed(initiative)}.`}`,
    `In the Senate it picks, in this order: ${prizes.map((prize) => PRIZES[prize]).join(', ')}.`,
  ]);
}

const terms = () => ({
  neutral: [
    'A faction with no player, in a game for one or two. It follows a chart, makes no deals, and can win.',
    'Its hand and its Faction Treasury lie open. The chronicle’s details give the line of the chart behind each act.',
  ],
  'dominant-player': [
    'The Player who decides for a Neutral wherever its chart is silent, and settles what the military plan leaves open.',
    'Of two Players, it is the only one in the Ruling Coalition, or else the one with the better rank.',
  ],
  rank: [
    'As the Senate opens, the factions are ranked by their votes in Rome. A tie goes to the richer.',
    'Ranks decide who forms the Ruling Coalition, and the order in which it picks.',
  ],
  'ruling-coalition': [
    'With Neutrals the Senate takes no votes. The factions that rule share out its offices, provinces and concessions.',
    'They are the first group that has more than half the votes, and that no Player in it refuses.',
    `The groups are tried in this order: ${TRIES_IN_WORDS.join('; ')}.`,
  ],
  'military-plan': [
    'With a Neutral in the Ruling Coalition, Rome’s forces are built and sent out by the first line that can be carried out.',
    `Normally the lines are: ${PLAN_LINES.normal.join('; ')}.`,
    `In a Crisis they are: ${PLAN_LINES.crisis.join('; ')}.`,
    `With no war in play, Rome keeps ${PEACETIME.legions} legions and ${PEACETIME.fleets} fleets.`,
  ],
  'adequate-force': [
    `As many units as the war has strength, with its Fleet Support, and then half of those that are spare, up to an advantage of ${MOST_ADVANTAGE}.`,
  ],
  'dangerous-war': ['A war whose matching wars or leaders are still to be drawn, and would make it stronger.'],
  crisis: [
    `With Neutrals, Rome is in Crisis if there is a rebel, ${CRISIS.wars} or more active wars, or one stronger than ${CRISIS.strength}.`,
    'The best general becomes Dictator, a faction can offer only its best remaining general as Consul, and the military plan has other lines.',
  ],
  'spoils-of-office': [
    'The Consulships, the Censorship, vacant provinces, concessions in the Forum and the sponsoring of a Land Bill.',
    'The Ruling Coalition’s factions pick one each in order of rank, round after round. A Player may give his pick to any eligible senator.',
    'Once every post is filled and no Land Bill is owed, the first pass ends the picking. A Tribune can cancel a pick or that pass.',
  ],
  'assassination-check': [
    'With Neutrals, a Player can call for one on a senator in Rome, and a would-be Consul for Life must face one.',
    'The other factions roll a die, and the highest must strike. If the assassin is caught, his Faction Leader is guilty with no trial.',
    `Neutrals roll only against the one senator with most Influence, if he has ${INFLUENCE_TO_STAND} or more. They add 1 for each Assassin card.`,
  ],
});

export type NeutralTerm = keyof ReturnType<typeof terms>;

export function neutralHelp(): Entry[] {
  return [...entries('Term', terms()), ...CHART_IDS.map(chart)];
}
