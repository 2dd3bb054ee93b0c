import { useState } from 'react';
import type { ChannelSummary } from '../../protocol/alerts.ts';
import { api, tablePath } from '../api.ts';
import type { LiveTable } from '../table/useLiveTable.ts';
import { momentInWords } from '../time/words.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';
import { useRequest } from '../useRequest.tsx';

interface ChannelProps {
  table: LiveTable;
  channel: ChannelSummary;
  name: string;
  onRemoved?(): void;
}

/** One place that alerts go to, and how the last one fared. */
export function Channel({ table, channel, name, onRemoved }: ChannelProps) {
  const { id, host, triedAt, failure: lastFailure } = channel;
  const { run, busy, failure } = useRequest();
  const [beforeTest, setBeforeTest] = useState<ChannelSummary | null>(null);
  const when = triedAt !== null && momentInWords(triedAt - table.clockSkew);
  const testing = beforeTest?.triedAt === triedAt;

  const test = () => table.post('alerts/test', {}).then(() => setBeforeTest(channel));
  const remove = () => api.delete(tablePath(table.state.table, `/alerts/${id}`), table.token).then(onRemoved);

  return (
    <fieldset className="field" aria-label={name}>
      <div className="row apart">
        <span>
          {name} <span className="soft small">at {host}</span>
        </span>
        <span className="row">
          <Button disabled={busy} onClick={() => run(test)}>
            Send a test
          </Button>
          <Button look="quiet" disabled={busy} onClick={() => run(remove)}>
            Remove
          </Button>
        </span>
      </div>
      {failure}
      {testing && <Notice tone="warning">A test is on its way.</Notice>}
      {!testing && when && (
        <Notice tone={lastFailure ? 'error' : 'good'}>
          {lastFailure ? `The last alert failed (${when}). ${lastFailure}` : `The last alert was delivered (${when}).`}
        </Notice>
      )}
    </fieldset>
  );
}
