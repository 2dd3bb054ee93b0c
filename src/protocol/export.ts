import { z } from 'zod';
import { encodingOf } from '../kernel/encoding.ts';
import { InvalidInput } from '../kernel/errors.ts';
import { checkFormat } from '../kernel/format.ts';
import type { GameTypes } from '../kernel/game.ts';
import { isRecord } from '../kernel/json.ts';
import { parse } from '../kernel/parse.ts';
import { listed, quote } from '../kernel/words.ts';
import { type LogItem, lastingItem, type Player, type TableState } from './answers.ts';
import { checksumOf } from './checksum.ts';
import { count, outcome, time } from './play.ts';

const KIND = 'ides-export';
export const EXPORT_FORMAT = 1;
export const EXPORT_LIMIT_MIB = 128;
/** Each game's `format`, as a test checks. Asking the games would have a page download all their rules and bots. */
export const GAME_FORMATS: ReadonlyMap<string, number> = new Map([
  ['caesar', 1],
  ['republic', 1],
]);

/** One game, as a seat or a spectator may read it. Once it has an `outcome`, its log has every secret event too. */
export interface ExportedGame<T extends GameTypes = GameTypes>
  extends Pick<TableState<T>, 'game' | 'options' | 'seat' | 'outcome' | 'results'> {
  /** The `format` of the game whose view, events and checkpoints these are. */
  gameFormat: number;
  /** In milliseconds since 1970. */
  exportedAt: number;
  /** The version at which the game began. Only talk and notices come before it. */
  startedAt: number;
  /** As they sat at the end. The log's notices name those who sat before them. */
  players: Pick<Player, 'name' | 'bot'>[];
  view: T['view'];
  /** An action that was taken back is left out. A secret event has its `audience`. */
  log: Exclude<LogItem<T>, { type: 'undone' }>[];
  /** `checkpoints[version][index]` is what the checkpoints route would answer. */
  checkpoints: Record<number, unknown[]>;
}

export interface ExportFile<T extends GameTypes = GameTypes> extends ExportedGame<T> {
  kind: typeof KIND;
  format: typeof EXPORT_FORMAT;
  /** Of all the other fields. */
  checksum: string;
}

export const exportFile: z.ZodType<ExportFile> = z.object({
  kind: z.literal(KIND),
  format: z.literal(EXPORT_FORMAT),
  checksum: z.string(),
  game: z.string(),
  gameFormat: count,
  exportedAt: time,
  startedAt: count,
  options: z.looseObject({}),
  seat: count.nullable(),
  players: z.array(z.object({ name: z.string(), bot: z.string().nullable() })),
  outcome: outcome.nullable(),
  results: z.array(outcome),
  view: z.looseObject({}),
  log: z.array(lastingItem),
  checkpoints: z.record(z.string(), z.array(z.unknown())),
});

export function sealExport(game: ExportedGame): ExportFile {
  const contents = { kind: KIND, format: EXPORT_FORMAT, ...game } as const;
  return { ...contents, checksum: checksumOf(contents) };
}

/** Nothing in it was typed by a player. */
export function exportName({ game, exportedAt }: ExportedGame): string {
  return `ides-${game}-${new Date(exportedAt).toISOString().slice(0, 10)}.json`;
}

/** A page can call this with a file's size, before it reads the file. */
export function checkExportSize(bytes: number): void {
  if (bytes > EXPORT_LIMIT_MIB * 2 ** 20) {
    throw new InvalidInput(`The file is too large: an export can be ${EXPORT_LIMIT_MIB} MiB at most.`);
  }
}

/**
 * Throws `InvalidInput` with the cause. What is inside the view, the events and the checkpoints is vouched for by the
 * checksum alone, which anybody can make.
 */
export function readExport(file: Uint8Array | string): ExportFile {
  checkExportSize(file.length);
  const found = jsonIn(typeof file === 'string' ? file : new TextDecoder(encodingOf(file)).decode(file));
  if (!isRecord(found) || found.kind !== KIND) throw notAnExport();
  // A later format may have another kind of checksum.
  checkFormat('The file', found.format, EXPORT_FORMAT);
  if (!isIntact(found)) throw damaged('its contents do not match its checksum');
  if (typeof found.game === 'string') checkFormat('The file', found.gameFormat, formatOf(found.game));
  return parse(exportFile, found, 'The export');
}

function formatOf(game: string): number {
  const format = GAME_FORMATS.get(game);
  if (format !== undefined) return format;
  const known = [...GAME_FORMATS.keys()].map((id) => quote(id));
  throw new InvalidInput(`There is no game ${quote(game)}. Ides has ${listed(known)}.`);
}

function jsonIn(text: string): unknown {
  const json = text.trim();
  if (json === '') throw new InvalidInput('The file is empty.');
  try {
    return JSON.parse(json);
  } catch {
    throw json.includes(`"${KIND}"`) ? damaged('it is cut short, or is no longer valid JSON') : notAnExport();
  }
}

function isIntact({ checksum, ...contents }: Record<string, unknown>): boolean {
  try {
    return checksum === checksumOf(contents);
  } catch {
    throw damaged('it is nested too deeply');
  }
}

function notAnExport(): InvalidInput {
  return new InvalidInput('The file is not a game exported from Ides.');
}

function damaged(cause: string): InvalidInput {
  return new InvalidInput(`The file is damaged: ${cause}. Export the game again.`);
}
