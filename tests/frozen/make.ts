import { FORMAT } from '../../src/kernel/format.ts';
import { freeze, frozenSaves, isFrozen } from './fixtures.ts';
import { makeDatabase } from './make-database.ts';
import { makeSaves } from './make-saves.ts';

/** Freezes the present format, and says what it did. `add` only adds saves, for pauses that the engine has gained. */
export async function freezePresent({ add, overwrite }) {
  const format = FORMAT;
  if (isFrozen(format) && !add && !overwrite) {
    throw new Error(
      `Format ${format} is frozen already. Use --add for new pauses, or --overwrite if it is unreleased.`,
    );
  }
  const adding = add && isFrozen(format);
  const kept = adding ? frozenSaves(format) : {};
  const saves = makeSaves(kept);
  const files = { ...(adding ? {} : await makeDatabase()), 'saves.json': JSON.stringify(saves) };
  for (const [name, contents] of Object.entries(files)) freeze(format, name, contents);
  const made = Object.keys(saves).length - Object.keys(kept).length;
  return `Format ${format}: wrote ${Object.keys(files).join(', ')}, with ${made} new saves.`;
}
