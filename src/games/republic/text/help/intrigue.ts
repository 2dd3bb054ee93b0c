import { OPEN_BODYGUARD } from '../../data/assassination.ts';
import type { IntrigueId, LawId } from '../../data/cards/ids.ts';
import { PROSCRIPTION_BONUS } from '../../data/cards/intrigue.ts';
import { JULIAN_LAW, PLAUTIAN_LAW, SERVILIAN_BONUS, TRADITION_ERODES_AT } from '../../data/cards/laws.ts';
import { INFLUENCE_TO_RULE, UNIT_COST } from '../../data/figures.ts';
import { talents } from '../things.ts';
import { type Entry, entries } from './entry.ts';

export function intrigueAndLawHelp(): Entry[] {
  const intrigue: Record<IntrigueId, string[]> = {
    tribune: [
      'Play it in the Senate to put a motion of your own, or to veto the one on the floor.',
      'A veto must come before your faction votes. With Neutrals, it cancels a pick, a pass or an optional Land Bill.',
    ],
    assassin: [
      'Play it as you attempt an assassination, to add 1 to every die.',
      'That makes the kill likelier and capture less so. You can attempt without it.',
    ],
    'secret-bodyguard': [
      'Play it after seeing the dice of an attempt on your senator, to take 1 from every die.',
      'It also forces one more roll that may catch the assassin.',
    ],
    'open-bodyguard': [
      `Play it on your senator in Rome as you share out your talents. It costs him ${talents(OPEN_BODYGUARD.talents)} and ${OPEN_BODYGUARD.popularity} Popularity a year.`,
      `An assassin who comes for him takes ${OPEN_BODYGUARD.protection} from every die, and must make one more roll not to be caught.`,
    ],
    'influence-peddling': [
      'Take a card at random from a rival’s hand.',
      'Play it in any phase but the Revolution Phase.',
    ],
    seduction: ['Play it as you begin a persuasion, and nobody can counter-bribe.'],
    blackmail: [
      'Play it as you begin a persuasion, and nobody can counter-bribe.',
      'If the target still refuses, he loses two dice of Influence and of Popularity.',
    ],
    'murder-of-a-tribune': [
      'Answer a Tribune with it: your senator in Rome rolls a die and loses that much Popularity.',
      'An even roll cancels the Tribune.',
    ],
    graft: ['Answer a Tribune with it: your senator in Rome rolls a die, and may pay that many talents to cancel him.'],
    'mob-incited-to-violence': [
      'Answer a rival’s Graft or Murder of a Tribune with it.',
      'Your senator draws a die’s worth of mortality chits plus his Oratory, against that faction’s senators in Rome.',
    ],
    proscription: [
      'Play it after either side wins a Civil War battle.',
      'The HRAO may then seize every knight in play for a die’s worth of talents each.',
      `If he does, his faction never attracts another, and all others add ${PROSCRIPTION_BONUS} when they try.`,
    ],
  };
  const laws: Record<LawId, string[]> = {
    'calpurnian-law': [
      'Once a year the Censor may fine a corrupt governor who has just come home a die’s worth of talents.',
      'Each talent that he and his faction cannot pay costs him 1 Influence and 1 Popularity.',
    ],
    'military-reforms': [`${INFLUENCE_TO_RULE} Influence no longer makes a Consul for Life. He must be elected.`],
    'tradition-erodes': [
      'Sitting Consuls and the Dictator can be elected Consul.',
      `It can be played only while the active wars add up to a strength of ${TRADITION_ERODES_AT} or more.`,
    ],
    'servilian-law': [
      `Your faction adds ${SERVILIAN_BONUS} whenever it tries to attract a knight.`,
      'Or spend it to repeal the Acilian Law.',
    ],
    'acilian-law': [
      'The faction with the most knights fines corrupt governors, in the Censor’s place.',
      'It needs the Calpurnian Law in force.',
    ],
    'plautian-papirian-law': [
      `Halves the Social War’s strength and lowers Unrest by ${PLAUTIAN_LAW.unrest}. Each of your senators loses ${PLAUTIAN_LAW.popularity} Popularity.`,
      'It can be played only during that war.',
    ],
    'gabinian-law': [
      `Before each year’s battles, commanders may buy legions and fleets at ${UNIT_COST} talents each, from their own or their faction’s purse.`,
      'It can be played only while there are Cilician Pirates.',
    ],
    'vatinian-law': ['A senator may govern provinces through legates, staying where he is to vote and hold office.'],
    'manilian-law': ['A commander who wins on land may march on to another war as Proconsul, with no vote.'],
    'julian-law': [
      `Lowers Unrest by ${JULIAN_LAW.unrest} and ends any Manpower Shortage or No Recruitment.`,
      'Each of your senators loses a die’s worth of Influence.',
      'It can be played only during the Social War.',
    ],
  };
  return [...entries('Intrigue', intrigue), ...entries('Law', laws)];
}
