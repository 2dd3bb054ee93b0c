import { useEffect } from 'react';

/** A new scene starts at its top, wherever the last one was scrolled to. */
export function useScrollToTop(scene: unknown): void {
  useEffect(() => {
    window.scrollTo(0, 0);
  }, [scene]);
}
