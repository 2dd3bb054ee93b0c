import { useEffect, useRef } from 'react';

/** A ref for a field that is scrolled to when it comes up, since on a phone that is often below the fold. */
export function useInSight<Field extends HTMLElement>(wanted = true) {
  const field = useRef<Field>(null);
  useEffect(() => {
    if (wanted) field.current?.scrollIntoView({ block: 'nearest' });
  }, [wanted]);
  return field;
}
