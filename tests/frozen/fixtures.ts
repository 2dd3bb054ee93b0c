import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';

const FOLDER = join(import.meta.dirname, 'fixtures');
/** The widest that Brotli has, so that each save or snapshot is stored as its differences from the others. */
const WINDOW = { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };

const pathOf = (format, name) => join(FOLDER, `format-${format}`, `${name}.br`);

export const frozenFormats = () => readdirSync(FOLDER).map((name) => Number(name.replace('format-', '')));

export const isFrozen = (format) => existsSync(pathOf(format, 'saves.json'));

export function freeze(format, name, contents) {
  mkdirSync(dirname(pathOf(format, name)), { recursive: true });
  writeFileSync(pathOf(format, name), brotliCompressSync(contents, { params: WINDOW }));
}

export const thaw = (format, name) => brotliDecompressSync(readFileSync(pathOf(format, name)));

/** By name. */
export const frozenSaves = (format) => JSON.parse(thaw(format, 'saves.json'));

export const frozenExport = (format, game) => thaw(format, `${game}-export.json`);
