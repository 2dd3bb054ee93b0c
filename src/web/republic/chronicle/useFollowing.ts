import { useEffect, useRef, useState } from 'react';

/** This near the end, in pixels, counts as at it. */
const SLACK = 40;

/** Keeps a scrolling pane at its end as its content grows, until the reader scrolls up. */
export function useFollowing() {
  const pane = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const [following, setFollowing] = useState(true);
  const lastTop = useRef(0);

  useEffect(() => {
    const [outer, inner] = [pane.current, content.current];
    if (!following || !outer || !inner) return;
    const watcher = new ResizeObserver(() => outer.scrollTo({ top: outer.scrollHeight }));
    watcher.observe(outer);
    watcher.observe(inner);
    return () => watcher.disconnect();
  }, [following]);

  function onScroll() {
    if (!pane.current) return;
    const { scrollTop, scrollHeight, clientHeight } = pane.current;
    // New lines also leave the end behind, so only a move upwards is the reader's doing.
    if (scrollHeight - scrollTop - clientHeight < SLACK) setFollowing(true);
    else if (scrollTop < lastTop.current) setFollowing(false);
    lastTop.current = scrollTop;
  }

  return { pane, content, following, setFollowing, onScroll };
}
