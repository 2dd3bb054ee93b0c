import { useState } from 'react';
import { Segmented } from '../ui/Segmented.tsx';
import { useRequest } from '../useRequest.tsx';
import type { LiveTable } from './useLiveTable.ts';

const SECONDS = [null, 15, 30, 60];

export function TimerSetting({ table }: { table: LiveTable }) {
  const { run, busy, failure } = useRequest();
  const [asked, setAsked] = useState<number | null>(null);
  const { timer } = table.state;

  function set(seconds: number | null) {
    setAsked(seconds);
    run(() => table.post('timer', { timer: seconds }));
  }

  return (
    <>
      <Segmented
        label="Round timer"
        hint="When it runs out, a bot picks for anyone who has not."
        value={busy ? asked : timer}
        options={[...new Set([...SECONDS, timer])].map((value) => ({ value, label: value ? `${value} s` : 'Off' }))}
        onChange={set}
      />
      {failure}
    </>
  );
}
