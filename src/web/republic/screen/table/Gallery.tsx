import type { View } from '../../../../games/republic/pages/rules.ts';
import { BoardView } from '../../panels/board/BoardView.tsx';
import { Standings } from '../../panels/board/Standings.tsx';
import { Warnings } from '../../panels/board/Warnings.tsx';
import { Latest } from '../../panels/chronicle/Latest.tsx';
import { Ending } from '../../panels/ending/Ending.tsx';
import { Council } from '../../panels/neutrals/Council.tsx';
import { Waiting } from '../../panels/prompt/Waiting.tsx';
import { Floor } from '../../panels/senate/Floor.tsx';
import type { RepublicTable } from '../../shared/context.ts';
import { useFitting } from './useFitting.ts';
import './gallery.css';

const LINES = 20;

/** The table for a screen that nobody touches: the whole board, and beside it what is happening. */
export function Gallery({ table, view }: { table: RepublicTable; view: View }) {
  const fitted = useFitting();
  return (
    <div className="gallery">
      <section className="pane pane-board" aria-label="The board">
        <div ref={fitted}>
          <BoardView present={view} />
        </div>
      </section>
      <div className="pane pane-now">
        <Warnings view={view} />
        {view.board.neutrals ? <Council view={view} /> : <Floor view={view} />}
        {view.outcome ? (
          <Ending table={table} />
        ) : (
          <>
            <div className="asking">
              <Waiting view={view} />
            </div>
            <div className="gallery-news">
              <Latest table={table} count={LINES} />
            </div>
            <Standings />
          </>
        )}
      </div>
    </div>
  );
}
