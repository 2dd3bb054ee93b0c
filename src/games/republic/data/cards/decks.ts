import { frozen } from '../../../../kernel/json.ts';
import { times } from '../../../../kernel/lists.ts';
import type { Era } from './card.ts';
import { CONCESSIONS } from './concessions.ts';
import { FAMILIES } from './families.ts';
import type { ConcessionId, FamilyId, IntrigueId, LawId, LeaderId, OtherId, StatesmanId, WarId } from './ids.ts';
import { INTRIGUE } from './intrigue.ts';
import { LAWS } from './laws.ts';
import { LEADERS } from './leaders.ts';
import { OTHER_CARDS } from './other.ts';
import { STATESMEN } from './statesmen.ts';
import { WARS } from './wars.ts';

interface IdOfKind {
  family: FamilyId;
  statesman: StatesmanId;
  war: WarId;
  leader: LeaderId;
  concession: ConcessionId;
  intrigue: IntrigueId;
  law: LawId;
  other: OtherId;
}

export type CardKind = keyof IdOfKind;
export type CardId = IdOfKind[CardKind];

/** A faction card goes to the hand of whoever draws it. A forum card is turned face up. */
export type CardType = 'faction' | 'forum';

/** One piece of cardboard. */
export type DeckCard<Kind extends CardKind = CardKind> = {
  [K in Kind]: Readonly<{ id: IdOfKind[K]; kind: K; type: CardType }>;
}[Kind];

/** The decks as they come out of the box, before a scenario moves any card. */
export const DECKS: Readonly<Record<Era | 'noEra', readonly DeckCard[]>> = frozen({
  early: deck('early'),
  middle: deck('middle'),
  late: deck('late'),
  noEra: deck(null),
});

function deck(era: Era | null): DeckCard[] {
  const ofEra = <Card extends { era: Era | null }>(cards: Readonly<Record<string, Card>>) =>
    Object.values(cards).filter((card) => card.era === era);

  return [
    ...ofEra(FAMILIES).map(({ id }) => card('family', id, 'forum')),
    ...ofEra(STATESMEN).map(({ id }) => card('statesman', id, 'faction')),
    ...ofEra(WARS).map(({ id }) => card('war', id, 'forum')),
    ...ofEra(LEADERS).map(({ id, asAlly }) => card('leader', id, asAlly ? 'faction' : 'forum')),
    ...ofEra(CONCESSIONS).map(({ id }) => card('concession', id, 'faction')),
    ...Object.values(INTRIGUE).flatMap(({ id, count }) =>
      times(era ? count[era] : 0, () => card('intrigue', id, 'faction')),
    ),
    ...ofEra(LAWS).map(({ id }) => card('law', id, 'faction')),
    ...ofEra(OTHER_CARDS).map(({ id }) => card('other', id, 'forum')),
  ];
}

function card<Kind extends CardKind>(kind: Kind, id: IdOfKind[Kind], type: CardType): DeckCard<Kind> {
  return { id, kind, type };
}

const CARDS = new Map(Object.values(DECKS).flatMap((cards) => cards.map((one) => [one.id, one] as const)));

export const CARD_IDS = [...CARDS.keys()];

export function cardOf(id: CardId): DeckCard {
  const found = CARDS.get(id);
  if (!found) throw new RangeError(`There is no card ${id}.`);
  return found;
}
