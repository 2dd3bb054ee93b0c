import { type RefObject, useEffect, useRef, useState } from 'react';
import { readStored, store } from '../../../storage.ts';
import { markKey } from '../../../table/marks.ts';

function useOnScreen(element: RefObject<HTMLElement | null>): boolean {
  const [inView, setInView] = useState(false);
  const [awake, setAwake] = useState(!document.hidden);
  useEffect(() => {
    const watcher = new IntersectionObserver((sightings) => setInView(sightings.at(-1)?.isIntersecting ?? false));
    const onChange = () => setAwake(!document.hidden);
    if (element.current) watcher.observe(element.current);
    document.addEventListener('visibilitychange', onChange);
    return () => {
      watcher.disconnect();
      document.removeEventListener('visibilitychange', onChange);
    };
  }, [element]);
  return inView && awake;
}

/** The version that the reader had seen before this look began, or null if he had missed nothing. */
export function useLastLook(
  element: RefObject<HTMLElement | null>,
  table: string,
  latest: number | null,
): number | null {
  const onScreen = useOnScreen(element);
  const looking = useRef(false);
  const [since, setSince] = useState<number | null>(null);
  useEffect(() => {
    const returning = !looking.current;
    looking.current = onScreen && latest !== null;
    if (!onScreen || latest === null) return;
    const key = markKey('chronicle', table);
    if (returning) {
      const seen = readStored(key);
      setSince(typeof seen === 'number' && seen < latest ? seen : null);
    }
    store(key, latest);
  }, [onScreen, latest, table]);
  return since;
}
