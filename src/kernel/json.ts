export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A deep copy of plain JSON, several times faster than `structuredClone`. */
export function copy<T>(value: T): T {
  if (Array.isArray(value)) return value.map(copy) as T;
  if (!isRecord(value)) return value;
  const result: Record<string, unknown> = { ...value };
  for (const key in result) {
    if (typeof result[key] === 'object') result[key] = copy(result[key]);
  }
  return result as T;
}

/** Freezes a value through and through, so that every match can share it. */
export function frozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}
