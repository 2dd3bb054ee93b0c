import type { Dice } from '../../../../kernel/dice.ts';
import { between, shuffled } from '../../../../kernel/dice.ts';
import { copy } from '../../../../kernel/json.ts';
import { range, remove, sumOf, times } from '../../../../kernel/lists.ts';
import { cardNamed } from '../../common/arrivals.ts';
import type { Era } from '../../data/cards/card.ts';
import { ERAS } from '../../data/cards/card.ts';
import type { CardId } from '../../data/cards/decks.ts';
import { cardOf } from '../../data/cards/decks.ts';
import { SCENARIOS } from '../../data/scenarios.ts';
import type { View } from '../../engine/view.ts';
import { copySecrets } from '../../engine/view.ts';
import type { Board } from '../../model/board.ts';
import { copyBoard, copyStep } from '../../model/copy.ts';
import { senatorsOf } from '../../model/senators.ts';
import type { Secrets, State } from '../../model/state.ts';
import { idsIn, lastPacketOf, lentCards, workingDeck } from '../../phases/setup/deal.ts';
import { noSecrets } from '../../phases/setup/opening.ts';
import { eachCardShown } from '../../tools/invariants.ts';

// A whole game that fits what one seat has seen. It is made from the view, so the real secrets cannot enter it.

/** Above the number of any vote that is under way, which is the number of its pause. */
const LATE_PAUSE = 1_000_000;

/** A faction is thought to hold back a little, and this share of what its senators show, up to a limit. */
const HELD_BACK = { least: 2, share: 0.7, most: 20 } as const;

/** What a rival is thought to have in his Faction Treasury, on average. */
export function likelyTreasury(board: Board, seat: number): number {
  const shown = sumOf(senatorsOf(board, seat), ({ talents }) => talents);
  return board.turn === 0 ? 0 : Math.min(HELD_BACK.most, HELD_BACK.least + Math.ceil(HELD_BACK.share * shown));
}

function knownHand({ seat, own, seenHands, neutrals }: View, faction: number): readonly CardId[] | undefined {
  return faction === seat ? own?.hand : [...seenHands, ...neutrals].find((shown) => shown.seat === faction)?.hand;
}

/** The cards in this game that the seat has not seen, in an order that they could be drawn in, and those left in the box. */
function unseenCards(view: View, dice: Dice): Pick<State, 'drawPile' | 'unused'> {
  const { board } = view;
  const scenario = SCENARIOS[board.options.scenario];
  const seen: (string | null)[] = range(board.seats).flatMap((seat) => knownHand(view, seat) ?? []);
  eachCardShown(board, (card) => seen.push(card));
  const unused = ERAS.flatMap(idsIn);
  for (const card of seen) remove<string | null>(unused, card);

  // A card that has been seen is taken to be the earliest deck's copy.
  const section = (cards: readonly CardId[], era: Era | null) =>
    shuffled(dice, cards).flatMap((card) =>
      remove(seen, card) || !remove(unused, card) ? [] : { card, section: era },
    );
  const later = scenario.mixed ? [] : scenario.epochs.slice(1);
  const drawPile = [
    ...section(workingDeck(dice, scenario), null),
    ...later.flatMap((era) => section(idsIn(era), era)),
    ...section(lentCards(dice, scenario), later.at(-1) ?? null),
  ];

  return { drawPile, unused: shuffled(dice, unused) };
}

/** Deals the hands that the seat cannot see, and then cuts the pile to its true size. */
function dealUnseen(view: View, dice: Dice): Pick<State, 'drawPile' | 'unused'> & { hands: CardId[][] } {
  const { board, handSizes, drawPileSize } = view;
  const { drawPile, unused } = unseenCards(view, dice);
  const isHeld = (card: CardId) => cardOf(card).type === 'faction';
  const draw = (): CardId[] => {
    const place = drawPile.findIndex(({ card }) => isHeld(card));
    if (place >= 0) return drawPile.splice(place, 1).map(({ card }) => card);
    const boxed = unused.findIndex(isHeld);
    return boxed < 0 ? [] : unused.splice(boxed, 1);
  };
  const hands = handSizes.map((size, seat) => knownHand(view, seat)?.slice() ?? times(size, draw).flat());

  // The cards that were dealt blind may not be the ones guessed, so there can be too many or too few.
  const endToCome = !board.eraEnds && drawPileSize > 0;
  const others = drawPileSize - Number(endToCome);
  unused.push(...drawPile.splice(others).map(({ card }) => card));
  drawPile.push(...unused.splice(0, others - drawPile.length).map((card) => ({ card, section: null })));
  if (endToCome) {
    const packet = Math.min(drawPileSize, lastPacketOf(SCENARIOS[board.options.scenario]));
    drawPile.splice(drawPileSize - dice.roll(packet), 0, { card: 'era-ends', section: null });
  }
  return { drawPile, unused, hands };
}

/** `holding` is whether the seat has stopped the game at a window. Nobody else is taken to have. */
export function guessState(view: View, holding: boolean, dice: Dice): State {
  const { board, seat, own } = view;
  const { drawPile, unused, hands } = dealUnseen(view, dice);
  const treasuryOf = (faction: number) =>
    view.neutrals.find((neutral) => neutral.seat === faction)?.treasury ??
    between(dice, 0, 2 * likelyTreasury(board, faction));
  const factions = hands.map((hand, faction): Secrets => {
    const known = faction === seat ? own : null;
    return {
      ...noSecrets(),
      hand,
      treasury: known?.treasury ?? treasuryOf(faction),
      design: known?.design ?? null,
      grudges: known?.grudges.slice() ?? [],
    };
  });
  return {
    board: copyBoard(board),
    steps: view.steps.map(copyStep),
    pause: { number: LATE_PAUSE, holding: holding && seat !== null ? [seat] : [], intents: [] },
    factions,
    offers: [],
    privateDeals: copy(view.privateDeals),
    dealsMade: {},
    drawPile,
    unused,
    generations: Object.fromEntries(board.senators.map(({ id }) => [cardNamed(id), Number(id.split('#')[1] ?? 1)])),
    outcome: null,
  };
}

/** A guess is played on several times. */
export function copyGuess(state: State): State {
  return {
    ...state,
    board: copyBoard(state.board),
    steps: state.steps.map(copyStep),
    pause: copy(state.pause),
    factions: state.factions.map(copySecrets),
    offers: [],
    privateDeals: copy(state.privateDeals),
    dealsMade: {},
    drawPile: state.drawPile.slice(),
    unused: state.unused.slice(),
    generations: { ...state.generations },
  };
}
