import { useEffect, useRef } from 'react';

/** A ref for the panel of forms. Whenever its subject changes, it is brought into sight. */
export function useAttention(subject: string) {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!subject || !panel.current) return;
    // A form that has been sent takes the focus with it.
    if (document.activeElement === document.body) panel.current.focus({ preventScroll: true });
    // A long form leaves the page scrolled past the head of the next.
    (panel.current.closest('.pane') ?? window).scrollTo({ top: 0 });
  }, [subject]);
  return panel;
}
