import { describe, expect, test } from 'vitest';
import { republic } from '../../../../src/games/republic/game.ts';
import { militaryRating } from '../../../../src/games/republic/modules/neutrals/faction.ts';
import { brokenInvariant } from '../../../../src/games/republic/tools/invariants.ts';
import { createBot } from '../../../../src/kernel/bots.ts';
import { range } from '../../../../src/kernel/lists.ts';
import { startMatch } from '../../../../src/kernel/match.ts';
import { FACTIONS, IMPERIALS, PLAYER, PLUTOCRATS, SECOND_PLAYER, withNeutrals } from './table.ts';

describe('the Dominant Player', () => {
  test.each([
    ['the better ranked, if neither rules', [IMPERIALS, PLUTOCRATS], PLAYER],
    ['the one who rules', [IMPERIALS, SECOND_PLAYER], SECOND_PLAYER],
    ['the better ranked, if both rule', [PLAYER, SECOND_PLAYER], PLAYER],
  ])('4.02.2: he is %s', (_, coalition, seat) => {
    const table = withNeutrals({
      phase: 'revenue',
      players: 2,
      coalition,
      steps: [{ type: 'bad-spoils', stage: 'cover', senator: 'julius', province: 'sicilia', loss: 2 }],
      senators: { julius: { talents: 5 } },
    });
    expect([table.asked, table.view(seat).faction]).toEqual([[{ seat, type: 'cover-loss' }], IMPERIALS]);
  });
});

test('4.01.3: Pompey’s Military counts as 4.5', () => {
  const table = withNeutrals({ phase: 'forum', steps: [], factions: FACTIONS.with(IMPERIALS, ['30a']) });
  expect(militaryRating(table.board, table.senator('30a'))).toBe(4.5);
});

describe('secrets', () => {
  const holding = (hand, treasury) =>
    withNeutrals({
      phase: 'forum',
      players: 2,
      steps: [{ type: 'initiative', stage: 'persuade', seat: IMPERIALS }],
      hands: { [PLAYER]: hand, [IMPERIALS]: ['tribune'] },
      treasuries: { [PLAYER]: treasury, [IMPERIALS]: 4 },
      senators: { julius: { influence: 20, talents: 9 }, quinctius: { loyalty: 0 } },
      factions: FACTIONS.map((ids, seat) => (seat === PLAYER ? ids : ids.slice(0, 1))),
    });

  test.each([SECOND_PLAYER, null])('4.02.1: a Neutral’s hand and treasury are open to seat %s', (seat) => {
    expect(holding([], 0).view(seat).neutrals).toContainEqual({ seat: IMPERIALS, hand: ['tribune'], treasury: 4 });
  });

  test.each([SECOND_PLAYER, null])(
    '4.02.1: a Player’s are hidden from seat %s, even as a Neutral weighs them',
    (seat) => {
      const [poor, rich] = [holding(['assassin'], 17), holding(['mining'], 30)].map((table) => [
        table.view(seat),
        table.events,
      ]);
      expect(rich[1].find(({ type }) => type === 'charted').line).toBe('persuasion');
      expect(poor).toEqual(rich);
    },
  );
});

test('4.01.1: a Neutral makes no deal and gives no gift', () => {
  const trading = withNeutrals({
    phase: 'revolution',
    players: 2,
    hands: { [PLAYER]: ['tribune'], [IMPERIALS]: ['graft'] },
  });
  expect(trading.decision(PLAYER, 'offer-cards').fields[0].options).toMatchObject([{ value: SECOND_PLAYER }]);
  const sharing = withNeutrals({ phase: 'revenue', stage: 'redistribution', treasuries: { [IMPERIALS]: 9 } });
  expect(sharing.decision(PLAYER, 'give').fields[1].options.map(({ value }) => value)).toEqual([
    ...FACTIONS[PLAYER],
    'faction',
  ]);
});

test('4.08, 4.08.1: a Neutral can win, and then no seat does', () => {
  const table = withNeutrals({
    phase: 'forum',
    stage: 'end',
    board: { eraEnds: true },
    senators: { julius: { influence: 15 } },
  });
  expect(table.view(PLAYER).outcome).toMatchObject({ ending: 'era-ends', winners: [IMPERIALS] });
  expect(table.outcome).toEqual({ ending: 'era-ends', winners: [] });
});

describe('whole games', { timeout: 60_000 }, () => {
  /** Who is acting in an event, and the lines of which that faction's latest must be one. */
  function actIn(event, seatOf) {
    const { type, seat, cause } = event;
    if (type === 'persuasion-began') return [seatOf(event.persuader), 'persuasion', 'persuasion-card'];
    if (type === 'bribed' && event.against) return [event.from.seat ?? event.from, 'defends'];
    if (type === 'rolled' && cause === 'knight') return [seatOf(event.senator), 'knight'];
    if (type === 'bid' && event.senator) return [seat, 'opening-bid', 'bid', 'bold-bid'];
    if (type === 'statesman-played') return [seat, 'statesman'];
    if (type === 'law-passed') return [seat, 'law'];
    if (type === 'tribune-used') return [seat, 'tribune', 'saves-bill'];
    if (type === 'assassination-began') return [seatOf(event.assassin), 'assassin'];
    if (type === 'legions-tested') return [seatOf(event.senator), 'tests-legions'];
    if (type === 'revolt-declared') return [seatOf(event.senator), 'revolts'];
    if (type !== 'spoil-picked') return null;
    return [
      seat,
      ...(event.item ? ['prize', 'left-over', 'mandatory-bill', 'last-cosponsor', 'saves-bill'] : ['no-prize']),
    ];
  }

  test.each(range(6))('game %i ends soundly, and each Neutral’s act follows its line of the chart', (seed) => {
    const seats = 1 + (seed % 2);
    const match = startMatch(republic, { seats, seed, options: { scenario: ['early', 'middle', 'late'][seed % 3] } });
    const bot = createBot(republic, 'random', { seed });
    const [latest, owners, unexplained] = [{}, {}, []];
    let acts = 0;
    while (!match.outcome) {
      const [seat] = match.awaited;
      const view = match.view(seat);
      for (const senator of view.board.senators) owners[senator.id] = senator.seat;
      for (const event of match.act(seat, bot.choose(view, match.decisions(seat)))) {
        if (event.type === 'charted') latest[event.seat] = event.line;
        if (event.type === 'persuasion-ended' && event.success) owners[event.target] = owners[event.persuader];
        const [actor, ...lines] = actIn(event, (id) => owners[id]) ?? [];
        if (!(actor >= seats)) continue;
        acts++;
        if (!lines.includes(latest[actor])) unexplained.push(event);
      }
    }
    expect(unexplained).toEqual([]);
    expect(acts).toBeGreaterThan(10);
    expect(brokenInvariant(match.save().state)).toBeNull();
  });
});
