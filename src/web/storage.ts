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
