import { expect, test } from 'vitest';
import { DECKS } from '../../../../src/games/republic/data/cards/decks.ts';
import { carryOn, republic } from '../../../../src/games/republic/game.ts';
import { brokenInvariant } from '../../../../src/games/republic/tools/invariants.ts';
import { between, oneOf, seededDice, shuffled } from '../../../../src/kernel/dice.ts';
import { range, remove } from '../../../../src/kernel/lists.ts';
import { Match } from '../../../../src/kernel/match.ts';
import { sampleAction } from '../../../../src/kernel/sample.ts';
import { position } from '../../position.ts';

/** Set it higher for a longer hunt. */
const SITTINGS = Number(process.env.SITTINGS ?? 100);
const MOST_ACTIONS = 3000;
const PEOPLE =
  'cornelius fabius valerius julius claudius manlius furius aurelius junius 7a 21a 22a 23a 25a 25b 28a 30a'.split(' ');
const CARDS = [
  ...Array(8).fill('tribune'),
  ...'graft graft murder-of-a-tribune murder-of-a-tribune mob-incited-to-violence assassin assassin assassin'.split(
    ' ',
  ),
  ...'secret-bodyguard influence-peddling calpurnian-law acilian-law tradition-erodes vatinian-law julian-law'.split(
    ' ',
  ),
];

/** A small Senate with a full agenda, and hands full of trouble. */
function troubledSenate(dice) {
  const sometimes = () => dice.roll(3) === 1;
  const people = shuffled(dice, PEOPLE);
  const factions = range(between(dice, 3, 5)).map(() => people.splice(0, between(dice, 1, 3)));
  const seated = shuffled(dice, factions.flat());
  const senators = Object.fromEntries(
    seated.map((id) => [
      id,
      {
        influence: oneOf(dice, [0, 0, 3, 3, 8, 8, 12, 21, 29]),
        popularity: between(dice, -4, 7),
        talents: dice.roll(6),
        major: sometimes(),
        corrupt: sometimes(),
        priorConsul: sometimes(),
      },
    ]),
  );
  const [consul, proconsul, governor] = seated;
  senators[consul].office = 'rome-consul';
  const cards = shuffled(dice, CARDS);
  const { state } = position({
    phase: 'senate',
    factions,
    senators,
    forum: sometimes() ? ['aelius', 'acilius'] : [],
    options: { assassination: oneOf(dice, ['ides', 'standard']), patience: oneOf(dice, [2, 30]) },
    hands: Object.fromEntries(factions.map((_, seat) => [seat, cards.splice(0, 4)])),
    stops: Object.fromEntries(
      factions.map((_, seat) => [seat, sometimes() ? ['idle', 'tabled', 'called', 'answer'] : undefined]),
    ),
    wars: ['gallic-1', 'gallic-2', 'social'],
    commands: [{ commander: proconsul, target: 'gallic-1', legions: 3 }],
    reserve: { legions: 8, veterans: [1], fleets: 4 },
    provinces: [{ id: 'sicilia', governor, byLegate: sometimes() }, 'africa'].slice(0, dice.roll(2)),
    concessions: { mining: null, armaments: consul, 'land-commissioner': null },
    board: { era: 'late', landBills: [2], exGovernors: [{ senator: seated.at(-1), corrupt: true, cameHome: true }] },
    // This halts it before it opens, until it has the seeded dice.
    edit: (state) => state.steps.push({ type: 'design', stage: 'design', designing: [0] }),
  });
  state.steps.pop();
  // The check of the state wants every card to be somewhere.
  state.unused = Object.values(DECKS).flatMap((deck) => deck.map(({ id }) => id));
  const { board } = state;
  const dealt = [
    ...state.factions.flatMap(({ hand }) => hand),
    ...[...board.senators, ...board.wars, ...board.concessions].map(({ id }) => id),
  ];
  for (const card of dealt) remove(state.unused, card);
  return state;
}

test('however many die in the middle of its business, the Senate always has a legal answer and always closes', () => {
  for (const seed of range(SITTINGS)) {
    const dice = seededDice(seed);
    const state = troubledSenate(dice);
    carryOn(state, { dice, events: [] });
    const match = new Match(republic, state, dice);
    const eagerness = oneOf(dice, [2, 6, 20]);
    for (let actions = 0; state.board.senate && !state.outcome; actions++) {
      const [waitedFor] = match.awaited;
      if (waitedFor === undefined || actions > MOST_ACTIONS) expect.unreachable(`Sitting ${seed} is stuck.`);
      const meddler = between(dice, 0, match.seats - 1);
      const acts = dice.roll(eagerness) === 1 ? match.decisions(meddler).filter(({ required }) => !required) : [];
      const seat = acts.length > 0 ? meddler : waitedFor;
      const decision = acts.length > 0 ? oneOf(dice, acts) : match.decisions(seat).find(({ required }) => required);
      const action =
        dice.roll(8) === 1 ? decision.fallback : sampleAction(republic, republic.peek(state, seat), decision, dice);
      match.act(seat, action);
    }
    expect(republic.stateSchema.safeParse(state).error, `sitting ${seed}`).toBeUndefined();
    expect(brokenInvariant(state), `sitting ${seed}`).toBeNull();
  }
});
