const failures = new WeakSet<Error>();

/** Vite announces every `import()` that fails, with the error that it is about to throw. */
export function noteMissingCode(): void {
  window.addEventListener('vite:preloadError', ({ payload }) => failures.add(payload));
}

/** Whether a script or a style sheet could not be fetched. A browser remembers that until the page is reloaded. */
export function isMissingCode(error: unknown): boolean {
  return error instanceof Error && failures.has(error);
}
