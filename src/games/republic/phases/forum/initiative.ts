import { allocation, branches, choice, number, type Option } from '../../../../kernel/decision.ts';
import { familyReachesForum, nameLeader } from '../../common/arrivals.ts';
import { beginEra } from '../../common/eras.ts';
import { changeKnights, changeUnrest } from '../../common/fortunes.ts';
import { pay, squeeze } from '../../common/money.ts';
import { changePopularity } from '../../common/popularity.ts';
import { chanceOf, plainRoll, withOmens } from '../../common/rolls.ts';
import { placeLeader, placeWar } from '../../common/wars/activation.ts';
import { cardOf } from '../../data/cards/decks.ts';
import type { OtherId } from '../../data/cards/ids.ts';
import { EVENT_ROLL, KNIGHT_COMES_ON } from '../../data/figures.ts';
import { SHOW_IDS, SHOWS } from '../../data/shows.ts';
import { may, reckon, tellAbilities } from '../../effects/ask.ts';
import type { Play } from '../../engine/play.ts';
import { schedule, trigger } from '../../engine/play.ts';
import { ask, type Pause, type Procedure } from '../../engine/procedure.ts';
import type { Board } from '../../model/board.ts';
import { secretsOf } from '../../model/factions.ts';
import { type Modifier, total } from '../../model/modifiers.ts';
import { enclosing, tell } from '../../model/scene.ts';
import type { Senator } from '../../model/senator.ts';
import { getSenator, idsOf, inRome, isCaptive, leaderOf, senatorsOf } from '../../model/senators.ts';
import type { StepOf } from '../../model/state.ts';
import { placeBequest } from './bequests.ts';
import { choosePersuasion } from './persuading.ts';
import { randomEvent } from './random-events.ts';

/** The compulsory part of an initiative [1.07.2]. */
export function rollForInitiative(play: Play, seat: number): void {
  if (plainRoll(play, 'initiative', 2).natural === EVENT_ROLL) randomEvent(play);
  else drawCard(play, seat);
}

/** [1.07.3] */
function drawCard(play: Play, seat: number): void {
  const top = play.state.drawPile.shift();
  if (!top) return;
  const card = cardOf(top.card);
  if (top.section) beginEra(play, top.section);
  tell(play, { type: 'card-drawn', seat, card: card.type === 'forum' ? card.id : null });

  if (card.type === 'faction') {
    secretsOf(play.state, seat).hand.push(card.id);
    tell(play, { type: 'cards-seen', seat, cards: [card.id], cause: 'drawn', audience: [seat] });
  } else if (card.kind === 'family') {
    familyReachesForum(play, card.id, 'drawn');
  } else if (card.kind === 'war') {
    placeWar(play, card.id);
    trigger(play, 'war-drawn', [], { war: card.id });
  } else if (card.kind === 'leader') {
    placeLeader(play, card.id);
  } else if (card.kind === 'other') {
    resolveOther(play, card.id);
  }
}

/** [1.07.37] */
function resolveOther(play: Play, id: OtherId): void {
  if (id === 'era-ends') {
    play.board.eraEnds = true;
  } else if (id === 'catilinarian-conspiracy') {
    play.board.discards.push(id);
    schedule(play, { type: 'conspiracy', stage: 'name' });
  } else {
    placeBequest(play, id);
  }
}

export function knightModifiers(board: Board, senator: Senator, talents: number): Modifier[] {
  return withOmens(board, [
    { source: 'talents', amount: talents },
    ...reckon(board, 'knight-roll', senator, 0).modifiers,
  ]);
}

export function knightChance(board: Board, senator: Senator, talents: number): number {
  const added = total(knightModifiers(board, senator, talents));
  return chanceOf(1, (face) => face + added >= KNIGHT_COMES_ON);
}

/** [1.07.5] */
function attract(play: Play, senator: Senator, talents: number): void {
  const modifiers = knightModifiers(play.board, senator, talents);
  pay(play, senator, 'bank', talents, 'knight');
  tellAbilities(play, senator, modifiers);
  if (plainRoll(play, 'knight', 1, { senator, modifiers }).total >= KNIGHT_COMES_ON)
    changeKnights(play, senator, 1, 'knight');
}

export const knightAction: Pause<StepOf<'initiative'>> = ask('knights', {
  who: (_, { seat }) => seat,
  form({ board }, _, seat) {
    const senators = senatorsOf(board, seat);
    const hosts = senators
      .filter((one) => inRome(one) && may(board, 'attract-knight', one))
      .map(({ id, talents }): Option => ({ value: id, fields: [number('talents', 0, talents)] }));
    const patrons = senators
      .filter((one) => one.knights > 0 && !isCaptive(one) && may(board, 'pressure-knights', one))
      .map(({ id, knights }) => ({ to: id, max: knights }));

    const options: Option[] = [{ value: null }];
    if (hosts.length > 0) options.push({ value: 'attract', fields: [branches('senator', hosts)] });
    if (patrons.length > 0) options.push({ value: 'pressure', fields: [allocation('knights', patrons, 1)] });
    return { fields: [branches('action', options)], fallback: { action: null } };
  },
  answer(play, _, seat, answer) {
    if (answer.action === 'attract') attract(play, getSenator(play.board, answer.senator), answer.talents);
    if (answer.action !== 'pressure') return;
    for (const senator of senatorsOf(play.board, seat)) {
      pay(play, 'bank', senator, squeeze(play, senator, answer.knights[senator.id] || 0, 'pressure'), 'pressure');
    }
  },
});

export const sponsorGames: Pause<StepOf<'initiative'>> = ask('games', {
  who: (_, { seat }) => seat,
  form({ board }, _, seat) {
    const senators = senatorsOf(board, seat).filter((senator) => !isCaptive(senator));
    const options: Option[] = [{ value: null }];
    for (const show of SHOW_IDS) {
      const sponsors = senators.filter(({ talents }) => talents >= SHOWS[show].price);
      if (sponsors.length > 0) options.push({ value: show, fields: [choice('senator', idsOf(sponsors))] });
    }
    return { fields: [branches('show', options)], fallback: { show: null } };
  },
  answer(play, _step, _seat, answer) {
    if (answer.show === null) return;
    const { price, size } = SHOWS[answer.show];
    const senator = getSenator(play.board, answer.senator);
    pay(play, senator, 'bank', price, answer.show);
    changePopularity(play, senator, size, answer.show);
    changeUnrest(play, -size, answer.show);
  },
});

export function beginInitiative(play: Play, seat: number): void {
  tell(play, { type: 'initiative-began', seat, number: enclosing(play.state, 'forum').initiative });
  schedule(play, { type: 'initiative', stage: 'draw', seat });
}

/** [1.07.2] */
export const initiative: Procedure<'initiative'> = {
  recheck: ({ board }, { seat }) => (board.out.includes(seat) ? 'done' : 'next'),
  stages: {
    draw: (play, { seat }) => rollForInitiative(play, seat),
    persuade: choosePersuasion,
    knights: knightAction,
    games: sponsorGames,

    // [1.07.7]
    leader: ask('name-leader', {
      who: (_, { seat }) => seat,
      form({ board }, _, seat) {
        const senators = idsOf(senatorsOf(board, seat));
        const leader = leaderOf(board, seat)?.id;
        return {
          fields: [choice('senator', leader ? senators : [null, ...senators])],
          fallback: { senator: leader ?? senators[0] ?? null },
        };
      },
      answer(play, _, seat, { senator }) {
        if (senator) nameLeader(play, seat, getSenator(play.board, senator));
      },
    }),
  },
};
