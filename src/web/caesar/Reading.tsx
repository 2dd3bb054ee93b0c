import type { Caesar } from '../../games/caesar/state.ts';
import { roman } from '../../kernel/words.ts';
import type { LiveTable } from '../table/useLiveTable.ts';
import { Board } from './board/Board.tsx';
import { Verdict } from './Ending.tsx';
import { namesIn } from './names.ts';
import { Rounds } from './Recap.tsx';
import { ReviewOffer } from './review/ReviewOffer.tsx';
import { Tally } from './Tally.tsx';

/** A saved game: where it stopped, and every pick on the way. */
export function CaesarReading({ table }: { table: LiveTable<Caesar> }) {
  const { view, results, tally, players } = table.state;
  if (!view) return null;
  const names = namesIn(table, view);
  const events = table.log.flatMap((item) => (item.type === 'events' ? item.events : []));
  return (
    <div className="play">
      <div className="stack tight play-board">
        <h1>Round {roman(view.round)}</h1>
        <Board view={view} names={names} own={null} finale={{ stage: view.outcome ? 'over' : 'playing' }} />
      </div>
      <div className="stack play-side">
        {view.outcome && (
          <section className="panel ending">
            <Verdict table={table} view={view} outcome={view.outcome} />
          </section>
        )}
        {view.outcome && <ReviewOffer events={events} names={names} reader={view.seat} />}
        <Rounds events={events} names={names} />
        <Tally results={results} tally={tally} players={players} playing={!view.outcome} />
      </div>
    </div>
  );
}
