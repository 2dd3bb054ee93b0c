import { useLayoutEffect, useRef } from 'react';

const ZOOMS = [1.3, 1.2, 1.1, 1, 0.95, 0.9, 0.85, 0.8, 0.7, 0.6];

/** A ref for an element that is drawn as large as its parent can hold without scrolling. */
export function useFitting() {
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const inner = content.current;
    const outer = inner?.parentElement;
    if (!inner || !outer) return;
    // An observer reports once as it begins, so every render is fitted afresh.
    const watcher = new ResizeObserver(() => {
      for (const zoom of ZOOMS) {
        inner.style.zoom = String(zoom);
        if (outer.scrollHeight <= outer.clientHeight) return;
      }
    });
    watcher.observe(outer, { box: 'border-box' });
    return () => watcher.disconnect();
  });
  return content;
}
