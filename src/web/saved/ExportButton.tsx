import { download, tablePath } from '../api.ts';
import type { LiveTable } from '../table/useLiveTable.ts';
import { Button } from '../ui/Button.tsx';
import { useRequest } from '../useRequest.tsx';

export function ExportButton({ table: { state, token } }: { table: LiveTable }) {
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
        {state.outcome ? 'It holds the whole game' : 'It holds only what you can see'}
        {token && ', with your secrets and private messages'}.
      </span>
    </div>
  );
}
