import { useState } from 'react';
import { Notice } from './ui/Notice.tsx';

/** Runs what a button asks for. `failure` is ready to render, and stays until the next try. */
export function useRequest() {
  const [busy, setBusy] = useState(false);
  const [message, setMessage] = useState<string | null>(null);

  async function run(request: () => Promise<unknown>): Promise<void> {
    setBusy(true);
    setMessage(null);
    try {
      await request();
    } catch (error) {
      setMessage(error instanceof Error ? error.message : String(error));
    } finally {
      setBusy(false);
    }
  }

  return { run, busy, failure: message && <Notice tone="error">{message}</Notice> };
}
