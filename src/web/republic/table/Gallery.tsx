import type { View } from '../../../games/republic/pages/rules.ts';
import { BoardView } from '../board/BoardView.tsx';
import { Standings } from '../board/Standings.tsx';
import { Ending } from '../chronicle/Ending.tsx';
import { Latest } from '../chronicle/Latest.tsx';
import { Waiting } from '../deciding/Waiting.tsx';
import { Council } from '../neutrals/Council.tsx';
import { Floor } from '../senate/Floor.tsx';
import type { RepublicTable } from './context.ts';
import { useFitting } from './useFitting.ts';
import { Warnings } from './Warnings.tsx';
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
