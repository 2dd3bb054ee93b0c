import { InvalidInput } from './errors.ts';
import { quote } from './words.ts';

/**
 * Throws unless something stored is in the `present` format. Every reader of saves, tables and exports asks this, and a
 * migration from an older format goes just before the question: see docs/formats.md.
 */
export function checkFormat(subject: string, found: unknown, present: number): void {
  if (found === present) return;
  const formats = `has format ${quote(found)}, and this Ides reads format ${present}`;
  const isNewer = typeof found === 'number' && found > present;
  throw new InvalidInput(
    isNewer ? `${subject} comes from a newer Ides: it ${formats}. Update Ides to open it.` : `${subject} ${formats}.`,
  );
}
