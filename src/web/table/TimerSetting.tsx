import { useState } from 'react';
import { Segmented } from '../ui/Segmented.tsx';
import { useRequest } from '../useRequest.tsx';
import type { LiveTable } from './useLiveTable.ts';

const SECONDS = { short: [null, 15, 30, 60], long: [null, 60, 180, 600] };

const inWords = (seconds: number) => (seconds > 60 && seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`);

export function TimerSetting({ table, long = false }: { table: LiveTable; long?: boolean }) {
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
        label={long ? 'Time for each decision' : 'Round timer'}
        hint="When it runs out, a bot picks for anyone who has not."
        value={busy ? asked : timer}
        options={[...new Set([...SECONDS[long ? 'long' : 'short'], timer])].map((value) => ({
          value,
          label: value ? inWords(value) : 'Off',
        }))}
        onChange={set}
      />
      {failure}
    </>
  );
}
