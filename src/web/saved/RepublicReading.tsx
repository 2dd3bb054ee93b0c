import { Standings } from '../republic/panels/board/Standings.tsx';
import { Ending } from '../republic/panels/ending/Ending.tsx';
import { Panes, type Tab, useLayout } from '../republic/screen/table/Panes.tsx';
import { StatusBar } from '../republic/screen/table/StatusBar.tsx';
import { useSettingOf } from '../republic/screen/table/useSettingOf.ts';
import { type RepublicTable, SettingContext } from '../republic/shared/context.ts';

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
