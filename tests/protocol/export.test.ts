import { expect, test } from 'vitest';
import { caesar } from '../../src/games/caesar/game.ts';
import { InvalidInput } from '../../src/kernel/errors.ts';
import { startMatch } from '../../src/kernel/match.ts';
import { EXPORT_LIMIT_MIB, readExport, sealExport } from '../../src/protocol/export.ts';

const game = {
  game: 'caesar',
  gameFormat: caesar.format,
  tally: { people: [], lineups: [] },
  exportedAt: 1.8e12,
  startedAt: 3,
  options: {},
  seat: 0,
  players: [
    { name: 'Lívia 🗡', bot: null },
    { name: 'Casca', bot: 'steady' },
  ],
  outcome: null,
  results: [],
  view: startMatch(caesar, { seats: 2, seed: 1 }).view(0),
  log: [
    { version: 2, at: 1.8e12, type: 'message', from: 0, to: null, text: 'Ave', fromName: 'Lívia', toName: null },
    {
      version: 4,
      at: 1.8e12,
      type: 'events',
      events: [{ type: 'picked', seat: 1 }],
      remark: { seat: 1, text: 'Now.' },
    },
  ],
  checkpoints: {},
};
const file = sealExport(game);
const text = JSON.stringify(file);
const sealed = (changes) => JSON.stringify(sealExport({ ...game, ...changes }));
const utf16 = (string) => Buffer.from(string, 'utf16le');

test.each([
  ['text', text],
  ['UTF-8', Buffer.from(text)],
  ['text with a BOM', `\uFEFF${text}`],
  ['UTF-8 with a BOM', Buffer.from(`\uFEFF${text}`)],
  ['UTF-16', utf16(`\uFEFF${text}`)],
  ['big-endian UTF-16', utf16(`\uFEFF${text}`).swap16()],
  ['indented, with CRLF', `${JSON.stringify(file, null, '\t')}\n`.replaceAll('\n', '\r\n')],
  ['with its keys in another order', JSON.stringify(Object.fromEntries(Object.entries(file).reverse()))],
  ['with escapes', text.replaceAll('í', '\\u00ed')],
])('a file saved as %s reads as a clean one', (_, saved) => {
  expect(readExport(saved)).toEqual(file);
});

test('a file whose accents have been decomposed is not taken for a damaged one', () => {
  expect(readExport(text.normalize('NFD')).players[0].name.normalize()).toBe('Lívia 🗡');
});

test.each([
  ['nothing', new Uint8Array(), 'is empty'],
  ['a picture', Uint8Array.of(0xff, 0xd8, 0xff, 0xe0, 0), 'not text'],
  ['UTF-16 with no BOM', utf16(text), /no byte-order mark.*save it as UTF-8/],
  ['other JSON', '{"name":"ides"}', 'not a game exported'],
  ['null', 'null', 'not a game exported'],
  ['half a file', text.slice(0, text.length / 2), 'cut short'],
  ['a file cut within a letter', Buffer.from(text).subarray(0, text.indexOf('í') + 1), 'cut short'],
  ['a changed word', text.replace('Ave', 'Eva'), 'checksum'],
  ['a file saved as Latin-1', Buffer.from(text, 'latin1'), 'damaged'],
  ['a file with no checksum', JSON.stringify({ ...file, checksum: undefined }), 'checksum'],
  ['endless nesting', text.replace('"results":[]', `"results":${'['.repeat(1e5)}${']'.repeat(1e5)}`), 'too deeply'],
  ['a newer format', JSON.stringify({ kind: file.kind, format: file.format + 1 }), 'newer Ides'],
  ['a newer format of the game', sealed({ gameFormat: caesar.format + 1 }), 'newer Ides'],
  ['an unknown game', sealed({ game: 'chess' }), 'no game "chess"'],
  ['a wrong shape', sealed({ log: [{ version: 1, at: 1, type: 'message' }] }), '"log.0.from"'],
  ['too much', new Uint8Array(EXPORT_LIMIT_MIB * 2 ** 20 + 1), `${EXPORT_LIMIT_MIB} MiB`],
])('%s is refused with the cause', (_, saved, cause) => {
  expect(() => readExport(saved)).toThrow(InvalidInput);
  expect(() => readExport(saved)).toThrow(cause);
});
