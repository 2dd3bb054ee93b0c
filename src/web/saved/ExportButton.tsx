import { download, tablePath } from '../api.ts';
import type { LiveTable } from '../table/useLiveTable.ts';
import { Button } from '../ui/Button.tsx';
import { useRequest } from '../useRequest.tsx';

/** A device that is passed from hand to hand exports as a spectator, since anybody may be holding it. */
export function ExportButton({ table, shared }: { table: LiveTable; shared: boolean }) {
  const { state } = table;
  const token = shared ? null : table.token;
  const { run, busy, failure } = useRequest();
  return (
    <div className="field">
      <span className="field-label">Keep this game</span>
      <Button disabled={busy} onClick={() => run(() => download(tablePath(state.table, '/export'), token))}>
        Export to a file
      </Button>
      {failure}
      <span className="field-hint">
        Any Ides opens it from its home page, to read.{' '}
        {state.outcome ? 'It holds the whole game' : `It holds only what ${token ? 'you' : 'everybody'} can see`}
        {token && ', with your secrets and private messages'}.
      </span>
    </div>
  );
}
