import { useState } from 'react';
import { Failure } from './loading/Failure.tsx';

/** Runs what a button asks for. `failure` is ready to render, and stays until the next try. */
export function useRequest() {
  const [busy, setBusy] = useState(false);
  const [failed, setFailed] = useState<{ error: unknown } | null>(null);

  async function run(request: () => Promise<unknown>): Promise<void> {
    setBusy(true);
    setFailed(null);
    try {
      await request();
    } catch (error) {
      setFailed({ error });
    } finally {
      setBusy(false);
    }
  }

  return { run, busy, failure: failed && <Failure error={failed.error} /> };
}
