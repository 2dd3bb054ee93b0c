import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { isFinal } from '../api.ts';
import { Failure } from './Failure.tsx';

const RETRY_MS = 3000;

export interface Loaded<Value> {
  /** Undefined until it has come. */
  value: Value | undefined;
  error: unknown;
  /** Ready to render, with a way to try again. */
  failure: ReactNode;
}

/** Fetches what fills a panel, afresh whenever `key` changes. Unless the answer was a plain no, it keeps trying. */
export function useLoaded<Value>(key: string, load: () => Promise<Value>): Loaded<Value> {
  const [result, setResult] = useState<{ key: string; value?: Value; error?: unknown } | null>(null);
  const [tries, setTries] = useState(0);
  const start = useEffectEvent(load);

  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    start().then(
      (value) => wanted && setResult({ key, value }),
      (error: unknown) => {
        if (!wanted) return;
        setResult({ key, error });
        if (!isFinal(error)) timer = window.setTimeout(() => setTries(tries + 1), RETRY_MS);
      },
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key, tries]);

  const { value, error } = result?.key === key ? result : {};
  const failure = error !== undefined && <Failure error={error} onRetry={() => setTries(tries + 1)} />;
  return { value, error, failure };
}
