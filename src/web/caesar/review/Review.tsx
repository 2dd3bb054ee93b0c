import { wholePercent } from '../../../kernel/words.ts';
import { PlayerName } from '../../ui/PlayerName.tsx';
import './review.css';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { fetchStrategy } from '../../../games/caesar/fetch-strategy.ts';
import { type ReviewedPick, review, totalCost } from '../../../games/caesar/review.ts';
import { STEPS } from '../../../games/caesar/rules.ts';
import type { Strategy } from '../../../games/caesar/solver/standings.ts';
import { at, highest, range } from '../../../kernel/lists.ts';
import { roman, signed } from '../../../kernel/words.ts';
import { type Column, SeatTable } from '../SeatTable.tsx';
import { amount, isCostly, loss } from './figures.ts';
import { PickCard } from './PickCard.tsx';
import type { GamePlayed } from './ReviewOffer.tsx';

type Rounds = readonly (readonly ReviewedPick[])[];

export async function reviewOf({ events, names, reader }: GamePlayed): Promise<ReactNode> {
  const picks = events.flatMap((event) => (event.type === 'revealed' ? [event.picks] : []));
  const strategy = await fetchStrategy(names.length);
  return <Review rounds={review(picks, strategy)} names={names} reader={reader} strategy={strategy} />;
}

interface ReviewProps extends Omit<GamePlayed, 'events'> {
  rounds: Rounds;
  strategy: Strategy | null;
}

function Review({ rounds, names, reader, strategy }: ReviewProps) {
  const [seat, setSeat] = useState(reader ?? 0);
  const panel = useRef<HTMLElement>(null);
  // The button that had the focus has just gone.
  useEffect(() => {
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView({ block: 'start' });
  }, []);

  return (
    <>
      <section ref={panel} className="panel stack review" aria-label="The review" tabIndex={-1}>
        <div className="stack tight">
          <p className="eyebrow">{strategy?.discount === 1 ? 'Solved odds' : 'Approximate odds'}</p>
          <h2>The review</h2>
          <p className="soft small">{sourceOf(strategy, names.length)}</p>
        </div>
        <label className="field">
          <span className="field-label">Senator</span>
          <select className="input" value={seat} onChange={({ target }) => setSeat(Number(target.value))}>
            {range(names.length).map((one) => (
              <option key={one} value={one}>
                {names[one]}
              </option>
            ))}
          </select>
        </label>
        <p role="status">
          <bdi>{names[seat]}</bdi> {judgement(rounds, seat)}
        </p>
        <ol className="stack">
          {range(rounds.length).map((round) => (
            <PickCard key={round} round={round + 1} pick={at(at(rounds, round), seat)} />
          ))}
        </ol>
        <p className="soft small">
          The odds say how often to take each step. A step is worth the glory to expect from it if everybody keeps to
          the odds afterwards, and a pick costs what it falls short of the best. Luck is left out: a sound pick can
          lose.
        </p>
      </section>
      <SeatTable
        title="What each pick cost"
        name={(one) => <PlayerName seat={one} name={at(names, one)} />}
        rows={range(names.length).sort((a, b) => totalCost(rounds, a) - totalCost(rounds, b))}
        columns={[
          { key: 'total', heading: 'Total', cell: (one) => <b>{loss(totalCost(rounds, one))}</b> },
          ...rounds.map(columnOf),
        ]}
      />
    </>
  );
}

function sourceOf(strategy: Strategy | null, seats: number): string {
  if (!strategy) return `The game is not solved for ${seats} senators, so these odds and costs are estimates.`;
  if (strategy.discount === 1)
    return `With ${seats} senators the game is solved: no plan does better against these odds.`;
  return `Two perfect senators would circle for ever. These odds are for impatient ones, to whom glory loses ${wholePercent(1 - strategy.discount)} of its worth each round.`;
}

function judgement(rounds: Rounds, seat: number): string {
  const costIn = (round: number) => at(at(rounds, round), seat).cost;
  const costly = range(rounds.length).filter((round) => isCostly(costIn(round)));
  const [worst] = highest(costly, costIn);
  if (worst === undefined) return 'made no costly pick.';
  const pick = `${signed(at(at(rounds, worst), seat).step)} in round ${roman(worst + 1)}`;
  const total = amount(totalCost(rounds, seat));
  return costly.length === 1
    ? `gave up ${total} glory, with ${pick}.`
    : `gave up ${total} glory. The dearest pick was ${pick}.`;
}

function columnOf(picks: readonly ReviewedPick[], round: number): Column {
  return {
    key: String(round),
    heading: roman(round + 1),
    cell(seat) {
      const { step, chances, cost } = at(picks, seat);
      return (
        <span className="review-cell">
          <b>{signed(step)}</b> <span className="soft">{wholePercent(at(chances, STEPS.indexOf(step)))}</span>{' '}
          {isCostly(cost) && <b className="review-costly">{loss(cost)}</b>}
        </span>
      );
    },
  };
}
