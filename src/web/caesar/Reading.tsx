import type { Caesar } from '../../games/caesar/state.ts';
import { range } from '../../kernel/lists.ts';
import { roman } from '../../kernel/words.ts';
import type { LiveTable } from '../table/useLiveTable.ts';
import { Board } from './board/Board.tsx';
import { Verdict } from './Ending.tsx';
import { Rounds } from './Recap.tsx';
import { ReviewOffer } from './review/ReviewOffer.tsx';
import { Tally } from './Tally.tsx';

/** A saved game: where it stopped, and every pick on the way. */
export function Reading({ table }: { table: LiveTable<Caesar> }) {
  const { view, results } = table.state;
  if (!view) return null;
  const names = range(view.spaces.length).map(table.nameOf);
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
        {view.outcome && <Tally results={results} names={names} />}
      </div>
    </div>
  );
}
