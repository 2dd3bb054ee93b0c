import { join } from 'node:path';
import { Option } from 'commander';
import envPaths from 'env-paths';
import { counted } from '../kernel/words.ts';
import type { Counts } from '../store/copy.ts';

/** It has no parser, since Commander would repeat a refused URL with its password. */
export function databaseOption(value = '<file-or-url>', meaning = 'the SQLite file, or a postgres:// URL'): Option {
  return new Option(`--database ${value}`, meaning)
    .default(join(envPaths('ides', { suffix: '' }).data, 'ides.sqlite'))
    .env('IDES_DATABASE');
}

/** For Commander's own errors, which repeat a mistyped flag with its value. */
export function withoutUrls(text: string): string {
  return text.replace(/(postgres(?:ql)?:\/\/).*?('?)$/gim, '$1…$2');
}

export function inWords({ tables, log, settings }: Counts): string {
  return `${counted(tables, 'table')}, ${counted(log, 'log row')} and ${counted(settings, 'setting')}`;
}
