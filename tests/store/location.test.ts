import { expect, test } from 'vitest';
import { readLocation } from '../../src/store/location.ts';

test.each([
  ['postgres://ides:hush@db.example:5433/ides', 'postgres://ides@db.example:5433/ides'],
  [' postgresql://ides:hu@sh@[::1]/ides?sslmode=require\n', 'postgres://ides@[::1]/ides'],
  ['postgres:///ides?host=/run/postgresql&password=hush', 'postgres:///ides'],
  ['postgres://me@work:hush@db.example/ides', 'postgres://me@work@db.example/ides'],
])('%j is named without its password', (url, name) => {
  expect(readLocation(url)).toEqual({ kind: 'postgres', name, url: url.trim() });
});

test.each([
  'postgres://ides:12/hush@db.example/ides',
  'postgres://ides:a@hush?b@db.example/ides',
  'postgres://ides:hush#@db.example/ides',
  'postgres://ides:hush',
  'postgres:/ides:hush@db.example/ides',
  'mysql://ides:hush@db.example/ides',
  'host=db.example password=hush',
])('%j is refused without being repeated', (text) => {
  expect(() => readLocation(text)).toThrow(/^(?!.*hush)A database is a SQLite file, or a URL/);
});
