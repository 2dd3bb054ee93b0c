import '../republic/table/table.css';
import { useMemo, useState } from 'react';
import { BoardView } from '../republic/board/BoardView.tsx';
import { Standings } from '../republic/board/Standings.tsx';
import type { Moment } from '../republic/chronicle/annals.ts';
import { Chronicle } from '../republic/chronicle/Chronicle.tsx';
import { Ending } from '../republic/chronicle/Ending.tsx';
import { factionName } from '../republic/neutrals/naming.ts';
import { type RepublicTable, SettingContext } from '../republic/table/context.ts';
import { LookingBack } from '../republic/table/LookingBack.tsx';
import { StatusBar } from '../republic/table/StatusBar.tsx';
import { Chat } from '../table/Chat.tsx';
import { useMedia } from '../useMedia.ts';

const PANES = ['Result', 'Board', 'Chronicle', 'Chat'] as const;
type Pane = (typeof PANES)[number];
const PINNED_WHEN_WIDE: readonly Pane[] = ['Result', 'Board'];

export function RepublicReading({ table }: { table: RepublicTable }) {
  const { view, players } = table.state;
  const pinned = useMedia('(min-width: 80rem)') ? PINNED_WHEN_WIDE : [];
  const [wanted, setWanted] = useState<Pane>('Result');
  const [moment, setMoment] = useState<Moment | null>(null);
  const setting = useMemo(
    () => view && { board: view.board, seat: null, nameOf: (seat: number) => factionName(view.board, players, seat) },
    [view, players],
  );
  if (!view) return null;
  const tab = pinned.includes(wanted) ? 'Chronicle' : wanted;
  const hidden = (pane: Pane) => pane !== tab && !pinned.includes(pane);

  function lookBack(at: Moment) {
    setMoment(at);
    setWanted('Board');
  }

  return (
    <SettingContext value={setting}>
      <div className="republic">
        <StatusBar view={view} />
        <div className="panes" data-pinned={pinned.length}>
          <div className="pane pane-now" hidden={hidden('Result')}>
            {view.outcome ? <Ending table={table} /> : <Standings />}
          </div>
          <div className="pane pane-board" hidden={hidden('Board')}>
            {moment ? (
              <LookingBack
                key={`${moment.version} ${moment.index}`}
                table={table}
                moment={moment}
                onClose={() => setMoment(null)}
              />
            ) : (
              <BoardView present={view} />
            )}
          </div>
          <nav className="pane-tabs" aria-label="Parts of the game">
            {PANES.filter((pane) => !pinned.includes(pane)).map((pane) => (
              <button key={pane} type="button" aria-pressed={pane === tab} onClick={() => setWanted(pane)}>
                {pane}
              </button>
            ))}
          </nav>
          <div className="pane pane-side" hidden={hidden('Chronicle')}>
            <Chronicle table={table} onLookBack={lookBack} />
          </div>
          <div className="pane pane-side" hidden={hidden('Chat')}>
            <Chat table={table} />
          </div>
        </div>
      </div>
    </SettingContext>
  );
}
