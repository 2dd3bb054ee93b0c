// Private browsing and a full disk can make localStorage throw. What was stored then lasts as long as the page.
const unsaved = new Map<string, string>();

export function readStored(key: string): unknown {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(`ides.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

export function store(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`ides.${key}`, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** Removes the key, and every key that goes on from it after a dot. */
export function forgetStored(key: string): void {
  const isBelow = (name: string) => `${name}.`.startsWith(`ides.${key}.`);
  for (const name of unsaved.keys()) if (isBelow(`ides.${name}`)) unsaved.delete(name);
  try {
    for (const name of Object.keys(localStorage).filter(isBelow)) localStorage.removeItem(name);
  } catch {
    // Then nothing was stored there.
  }
}
