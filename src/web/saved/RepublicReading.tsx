import { Standings } from '../republic/board/Standings.tsx';
import { Ending } from '../republic/chronicle/Ending.tsx';
import { type RepublicTable, SettingContext } from '../republic/table/context.ts';
import { Panes, type Tab, useLayout } from '../republic/table/Panes.tsx';
import { StatusBar } from '../republic/table/StatusBar.tsx';
import { useSettingOf } from '../republic/table/useSettingOf.ts';

const TABS: readonly Tab[] = [
  { pane: 'now', label: 'Result' },
  { pane: 'board', label: 'Board' },
  { pane: 'chronicle', label: 'Chronicle' },
  { pane: 'chat', label: 'Chat' },
];

export function RepublicReading({ table }: { table: RepublicTable }) {
  const { view } = table.state;
  const layout = useLayout(TABS);
  const setting = useSettingOf(table);
  if (!view) return null;

  return (
    <SettingContext value={setting}>
      <div className="republic">
        <StatusBar view={view} />
        <Panes
          table={table}
          view={view}
          layout={layout}
          now={view.outcome ? <Ending table={table} /> : <Standings />}
        />
      </div>
    </SettingContext>
  );
}
