import { useRoute } from 'wouter';
import type { View } from '../../../games/republic/flow/view.ts';
import type { RepublicTypes } from '../../../games/republic/game.ts';
import { at } from '../../../kernel/lists.ts';
import type { PlayProps } from '../../registry.ts';
import { Chat } from '../../table/Chat.tsx';
import { useUnread } from '../../table/useUnread.ts';
import { useMedia } from '../../useMedia.ts';
import { BoardView } from '../board/BoardView.tsx';
import { Hand } from '../board/Hand.tsx';
import { Standings } from '../board/Standings.tsx';
import type { Moment } from '../chronicle/annals.ts';
import { CatchUp } from '../chronicle/CatchUp.tsx';
import { Chronicle } from '../chronicle/Chronicle.tsx';
import { Ending } from '../chronicle/Ending.tsx';
import { Latest } from '../chronicle/Latest.tsx';
import { useLastMove } from '../chronicle/useLastMove.ts';
import { callsOn } from '../deals/calls.ts';
import { DealsInBrief } from '../deals/DealsInBrief.tsx';
import { Prompt } from '../deciding/Prompt.tsx';
import type { Picking } from '../deciding/picking.ts';
import { OfferPicksContext, PickingContext } from '../deciding/picking.ts';
import { Council } from '../neutrals/Council.tsx';
import { factionName } from '../neutrals/naming.ts';
import { Briefing } from '../orders/Briefing.tsx';
import { Floor } from '../senate/Floor.tsx';
import type { RepublicTable } from './context.ts';
import { SettingContext, TableContext } from './context.ts';
import { Gallery } from './Gallery.tsx';
import { LazyPane } from './LazyPane.tsx';
import { LookingBack } from './LookingBack.tsx';
import { StatusBar } from './StatusBar.tsx';
import { Warnings } from './Warnings.tsx';
import './table.css';
import { lazy, useMemo, useState } from 'react';

const DealsPanel = lazy(async () => ({ default: (await import('../deals/DealsPanel.tsx')).DealsPanel }));
const OrdersPanel = lazy(async () => ({ default: (await import('../orders/OrdersPanel.tsx')).OrdersPanel }));

const PANES = {
  now: 'Now',
  board: 'Board',
  chronicle: 'Chronicle',
  deals: 'Deals',
  orders: 'Orders',
  chat: 'Chat',
} as const;
type Pane = keyof typeof PANES;

/** The panes that have a column to themselves at this width. The rest share one, behind tabs. */
function usePinned(): readonly Pane[] {
  const [medium, wide] = [useMedia('(min-width: 52rem)'), useMedia('(min-width: 80rem)')];
  if (wide) return ['now', 'board'];
  return medium ? ['now'] : [];
}

function Panes({ table, view }: { table: RepublicTable; view: View }) {
  const pinned = usePinned();
  const hasUse: Partial<Record<Pane, boolean>> = { deals: view.board.players > 1, orders: view.own !== null };
  const tabs = (Object.keys(PANES) as Pane[]).filter((pane) => !pinned.includes(pane) && hasUse[pane] !== false);
  const [wanted, setWanted] = useState<Pane>('now');
  const [moment, setMoment] = useState<Moment | null>(null);
  const tab = tabs.includes(wanted) ? wanted : at(tabs, 0);
  const showing = (pane: Pane) => pane === tab || pinned.includes(pane);
  const unread = useUnread(table, showing('chat'));
  const asked = table.state.decisions.some(({ required }) => required);
  const hasNeutrals = view.board.neutrals !== null;
  const calls = callsOn(table, view);
  const lapsed = view.outcome ? 0 : (view.own?.lapsed.length ?? 0);
  const [lastMove, noting] = useLastMove(table);

  function lookBack(at: Moment) {
    setMoment(at);
    if (!pinned.includes('board')) setWanted('board');
  }

  return (
    <div className="panes" data-pinned={pinned.length}>
      <div className="pane pane-now" hidden={!showing('now')}>
        <Warnings view={view} />
        {hasNeutrals && view.own && !view.outcome && <CatchUp table={table} since={lastMove} />}
        {hasNeutrals ? <Council view={view} /> : <Floor view={view} />}
        {!view.outcome && <DealsInBrief calls={calls} onOpen={() => setWanted('deals')} />}
        {view.outcome ? <Ending table={table} /> : <Prompt table={noting} view={view} />}
        {!showing('chronicle') && !view.outcome && <Latest table={table} count={pinned.length > 0 ? 5 : 3} />}
        <Hand view={view} />
        {!view.outcome && <Standings />}
      </div>
      {showing('board') && (
        <div className="pane pane-board">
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
      )}
      <nav className="pane-tabs" aria-label="Parts of the table">
        {tabs.map((pane) => (
          <button key={pane} type="button" aria-pressed={pane === tab} onClick={() => setWanted(pane)}>
            {PANES[pane]}
            {pane === 'now' && asked && tab !== 'now' && <span className="pip">You</span>}
            {pane === 'deals' && calls.length > 0 && <span className="pip">{calls.length}</span>}
            {pane === 'orders' && lapsed > 0 && <span className="pip">{lapsed}</span>}
            {pane === 'chat' && unread > 0 && <span className="pip">{unread}</span>}
          </button>
        ))}
      </nav>
      {showing('chronicle') && (
        <div className="pane pane-side">
          <Chronicle table={table} onLookBack={lookBack} />
        </div>
      )}
      <LazyPane showing={showing('deals')}>
        <DealsPanel />
      </LazyPane>
      <LazyPane showing={showing('orders')}>
        <OrdersPanel />
      </LazyPane>
      <div className="pane pane-side" hidden={!showing('chat')}>
        <Chat table={table} />
      </div>
    </div>
  );
}

export function Play({ table }: PlayProps<RepublicTypes>) {
  const { view, seat, players } = table.state;
  const [bigScreen] = useRoute('/t/:id/screen');
  const roomy = useMedia('(min-width: 64rem)');
  const [picking, setPicking] = useState<Picking | null>(null);
  const board = view?.board;
  const setting = useMemo(
    () => board && { board, seat, nameOf: (one: number) => factionName(board, players, one) },
    [board, seat, players],
  );
  if (!view || !setting) return null;

  return (
    <SettingContext value={setting}>
      <TableContext value={{ table, view }}>
        <OfferPicksContext value={setPicking}>
          <PickingContext value={picking}>
            {view.steps.at(-1)?.type === 'design' ? (
              <>
                <h1 className="visually-hidden">The Republic of Rome</h1>
                <Prompt table={table} view={view} />
              </>
            ) : (
              <div className="republic">
                <StatusBar view={view} />
                <Briefing />
                {bigScreen && roomy ? <Gallery table={table} view={view} /> : <Panes table={table} view={view} />}
              </div>
            )}
          </PickingContext>
        </OfferPicksContext>
      </TableContext>
    </SettingContext>
  );
}
