import { useSyncExternalStore } from 'react';

/** A value that several parts of the page show, and any of them may change. */
export function watchedValue<T>(first: T) {
  const listeners = new Set<() => void>();
  let value = first;
  const get = () => value;

  function subscribe(listener: () => void) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  function set(next: T) {
    value = next;
    for (const listener of listeners) listener();
  }

  return { get, set, useValue: () => useSyncExternalStore(subscribe, get) };
}
