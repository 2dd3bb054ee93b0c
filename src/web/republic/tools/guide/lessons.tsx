import type { ReactNode } from 'react';
import {
  ANNUAL_REVENUE,
  FAMILIES,
  FATAL_WARS,
  FINE_INFLUENCE,
  FINE_POPULARITY,
  HIGHEST_TO_CATCH,
  INFLUENCE_TO_RULE,
  INFLUENCE_TO_STAND,
  LOWEST_TO_KILL,
  OFFICE_INFLUENCE,
  SAFE_TREASURY,
  TABLE,
  UNIT_COST,
  UPKEEP,
  WAR_COST,
  WARS,
} from '../../../../games/republic/pages/data.ts';
import { PHASES } from '../../../../games/republic/pages/model.ts';
import { BUDGET, RATING_POINTS } from '../../../../games/republic/pages/rules.ts';
import type { TopicId } from '../../../../games/republic/pages/text.ts';
import {
  helpFor,
  type Phrase,
  RULE_SUMMARIES,
  say,
  TOTALS,
  titleOf,
  topic,
} from '../../../../games/republic/pages/text.ts';
import { sum } from '../../../../kernel/lists.ts';
import { Die } from '../../../ui/Die.tsx';
import { Topic } from '../../shared/words/Topic.tsx';

/** Like `Words`, but with no table around it, and so with topics alone. */
function Prose({ phrase }: { phrase: Phrase }) {
  return phrase.map((part, place) => {
    if (typeof part === 'string') return part;
    return (
      'topic' in part && (
        <Topic key={place} id={part.topic} tabStop={false}>
          {part.text}
        </Topic>
      )
    );
  });
}

function P({ of }: { of: Phrase }) {
  return (
    <p>
      <Prose phrase={of} />
    </p>
  );
}

function Points({ of, ordered = false }: { of: Readonly<Record<string, Phrase>>; ordered?: boolean }) {
  const List = ordered ? 'ol' : 'ul';
  return (
    <List className="guide-points">
      {Object.entries(of).map(([lead, phrase]) => (
        <li key={lead}>
          <b>{lead}.</b> <Prose phrase={phrase} />
        </li>
      ))}
    </List>
  );
}

/** A topic in the middle of a sentence, said as its id reads. */
const term = (id: TopicId) => topic(id, id.replaceAll('-', ' '));

const { cornelius } = FAMILIES;
const gauls = WARS['gallic-1'];
const EXAMPLE = { dice: [4, 3, 5], legions: 11 };
const exampleTotal = sum(EXAMPLE.dice) + EXAMPLE.legions + cornelius.military - gauls.landStrength;

// biome-ignore format: prose
export const LESSONS: Readonly<Record<string, ReactNode>> = {
  'The aim': (
    <>
      <P of={say`You lead a faction of senators. Together with your rivals you govern Rome, and if she falls you all lose. If she stands, just one of you wins. So you must work with the others, and get a little more out of it than they do.`} />
      <P of={say`The table rolls the dice, does the sums and offers only legal moves. Any word with a dotted line, such as ${topic('influence')}, explains itself when you point at it or tap it.`} />
    </>
  ),
  'Three ways for Rome to fall': (
    <Points of={{
      'Too many wars': say`${FATAL_WARS} wars are still ${term('active')} when a year’s battles are over.`,
      Bankruptcy: say`The ${topic('state-treasury')} cannot pay a bill. It takes in ${ANNUAL_REVENUE} ${term('talents')} a year, and pays ${WAR_COST} for each active war and ${UPKEEP} for each legion and fleet.`,
      'The people revolt': say`Each year Rome’s ${topic('hrao', 'highest official')} makes a ${term('speech')}: three dice, plus his ${topic('popularity')}, less the ${topic('unrest')}. Below 0, it is all over.`,
    }} />
  ),
  'Three ways to win': (
    <Points of={{
      'Have the most Influence': say`When the ${topic('era-ends')} card comes up, near the bottom of the deck, the faction whose senators have the most ${topic('influence')} wins.`,
      'Become Consul for Life': say`A man with ${INFLUENCE_TO_STAND} Influence can be elected ${topic('consul-for-life')}, and with ${INFLUENCE_TO_RULE} he needs no vote. He must then live out the year.`,
      'March on Rome': say`A commander who has just won a war may start a ${topic('civil-war')}. He wins if he beats the Senate’s army, if none meets him, or if the Republic collapses meanwhile.`,
    }} />
  ),
  'A senator’s card': (
    <>
      <figure className="guide-card">
        <figcaption>{cornelius.name}</figcaption>
        <dl>
          {(['military', 'oratory', 'loyalty', 'influence'] as const).map((rating) => (
            <div key={rating}>
              <dt><Topic id={rating} /></dt>
              <dd>{cornelius[rating]}</dd>
            </div>
          ))}
        </dl>
      </figure>
      <P of={say`${topic('military')} wins battles, ${topic('oratory')} is his votes, and ${topic('loyalty')} keeps rivals from luring him away. Those three never change. ${topic('influence')} and ${topic('popularity')} rise and fall with his career.`} />
      <P of={say`He also gathers ${term('talents')} in his own purse, ${term('knights')} who each bring a vote and a talent a year, and ${topic('concession', 'concessions')} that pay him well. It is all lost when he dies. Only your ${topic('faction-leader')} has an heir, and only your ${topic('faction-treasury')} is safe.`} />
      <P of={say`A ${term('statesman')} is a senator with special powers, whom you play from your hand.`} />
    </>
  ),
  'The year': (
    <Points ordered of={Object.fromEntries(PHASES.map((phase) => [titleOf(phase), say`${helpFor(phase)?.lines.join(' ')}`]))} />
  ),
  'The Senate': (
    <>
      <P of={say`This is the heart of the game. The ${topic('chair')} puts a motion and calls on each faction in turn. Your senators in Rome cast their ${term('votes')}, and a simple majority carries it. Talk first: most motions are bargains.`} />
      <Points ordered of={{
        Consuls: say`Two are elected as a pair, for ${OFFICE_INFLUENCE['rome-consul']} Influence each. The ${topic('rome-consul')} takes the chair, and the ${topic('field-consul')} is first to go to war.`,
        Dictator: say`In a grave war Rome may have a ${topic('dictator')}, who outranks them both.`,
        Censor: say`The ${topic('censor')} may ${topic('prosecution', 'prosecute')} last year’s officials, and anyone who took money from a province or a concession.`,
        Governors: say`Each empty ${term('province')} gets a ${term('governor')}. He can grow rich, but has no votes while he is away.`,
        'Other business': say`The Senate grants concessions, calms the people with ${topic('land-bill', 'Land Bills')}, raises forces and sends out commanders.`,
      }} />
    </>
  ),
  War: (
    <>
      <P of={say`${topic('legions')} and ${term('fleets')} cost ${UNIT_COST} talents each. A war overseas needs ${topic('fleet-support')}, and some have a fleet that must be beaten first. A battle is one roll of three dice, plus Rome’s strength, less the enemy’s.`} />
      <p className="guide-example">
        <span className="guide-dice">{EXAMPLE.dice.map((face) => <Die key={face} face={face} still />)}</span>{' '}
        + {EXAMPLE.legions} legions + {cornelius.military} Military − {gauls.landStrength} for the {gauls.name} = <b>{exampleTotal}</b>
      </p>
      <P of={say`${TOTALS.victory} is a ${topic('victory')}, which brings the State spoils and the commander fame. From ${TOTALS.stalemate} is a ${topic('stalemate')}, and less is a ${topic('defeat')} that kills him. Any total below ${TABLE.victory} may cost units, and each unit lost puts his life at risk.`} />
      <P of={say`No army is quite safe: each war has ${topic('disaster')} and ${topic('standoff')} numbers that strike on the bare dice. And ${term('matching-wars')} multiply each other, so win one before the next arrives.`} />
    </>
  ),
  'Daggers and Tribunes': (
    <>
      <P of={say`A ${topic('tribune')} card lets you put a motion of your own, or ${term('veto')} one before you have voted on it. Keep one for the day that you are prosecuted.`} />
      <P of={say`Once a year, while the Senate sits, you may attempt an ${term('assassination')}. It needs no card, though an ${topic('assassin')} helps you and a ${topic('secret-bodyguard')} helps your target. It is the last defence against a man who is about to win, and it goes hard with you if you are caught.`} />
      <P of={say`Both are played out of turn. Your ${term('stops')} set the moments at which the game waits for you.`} />
    </>
  ),
  'The two variants': (
    <Points of={{
      'Beware the Ides of March': say`An assassin rolls two dice. The red one kills on ${LOWEST_TO_KILL} or more, and the white one catches him on ${HIGHEST_TO_CATCH.ides} or less, so both can happen. If he is caught he dies, and every senator of his faction loses ${FINE_INFLUENCE} Influence and ${FINE_POPULARITY} Popularity.`,
      'Design your own statesman': say`Before the deal you invent one in secret. Split ${RATING_POINTS} points between Military and Oratory, roll for Loyalty and Influence, and spend ${BUDGET} points on abilities. Drawbacks buy you more. He waits in your hand until you play him.`,
    }} />
  ),
  'The advanced rules': (
    <Points of={Object.fromEntries(Object.values(RULE_SUMMARIES).map(({ title, summary }) => [title, say`${summary}`]))} />
  ),
  'One or two players': (
    <>
      <P of={say`${topic('neutral', 'Neutrals')} bring the factions up to five. Each follows a chart and plays with its cards face up, and any of them can win. What a chart leaves open, the ${topic('dominant-player')} decides.`} />
      <P of={say`The Senate holds no votes. A ${topic('ruling-coalition')} forms by ${term('rank')}, a ${term('military-plan')} sends out the armies, and the coalition’s factions take turns to pick the offices, provinces and concessions.`} />
    </>
  ),
  'For your first game': (
    <Points of={{
      'Save Rome first': say`In the Early Republic the wars are a greater danger than your rivals. Vote for big armies under good generals.`,
      'Mind the treasury': say`Below ${SAFE_TREASURY} talents, two bad events can end the game. A ${topic('contribution', 'gift to the State')} also earns Influence.`,
      'Put money in a purse': say`Bribes, knights and ${term('games')} are paid by one senator, never by your Faction Treasury.`,
      'Grow early': say`Try for a knight in every ${term('initiative')}, and ${topic('persuasion', 'persuade')} ${term('unaligned')} senators before others do.`,
      'Trade votes for offices': say`A Consulship for you and one for a friend is the usual bargain.`,
      'Watch the leader': say`Think twice before giving another army to a man with ${term('veterans')}, or another office to one near ${INFLUENCE_TO_STAND} Influence.`,
    }} />
  ),
};
