import { useEffect, useRef, useState } from 'react';

/** This near the end, in pixels, counts as at it. */
const SLACK = 40;

function placeOf({ scrollTop, scrollHeight, clientHeight }: HTMLElement) {
  return { top: scrollTop, range: scrollHeight - clientHeight };
}

/** Keeps a scrolling pane at its end as its content grows, until the reader scrolls up. */
export function useFollowing() {
  const pane = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const [following, setFollowing] = useState(true);
  const last = useRef({ top: 0, range: 0 });

  useEffect(() => {
    const [outer, inner] = [pane.current, content.current];
    if (!following || !outer || !inner) return;
    const watcher = new ResizeObserver(() => {
      outer.scrollTo({ top: outer.scrollHeight });
      last.current = placeOf(outer);
    });
    watcher.observe(outer);
    watcher.observe(inner);
    return () => watcher.disconnect();
  }, [following]);

  function onScroll() {
    if (!pane.current) return;
    const now = placeOf(pane.current);
    // The pane also moves when an old year folds away, so a move is the reader's only if nothing has changed size.
    if (now.range - now.top < SLACK) setFollowing(true);
    else if (now.top < last.current.top && now.range === last.current.range) setFollowing(false);
    last.current = now;
  }

  return { pane, content, following, setFollowing, onScroll };
}
