import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainName } from '../../../src/tables/alerts/words.ts';

test.each([
  ['@everyone', 'everyone'],
  ['<!channel>', 'channel'],
  ['<@U1> <#C1> <@&7>', 'U1 C1 7'],
  ['**a** _b_ ~c~ `d` ||e|| :f:', 'a b c d e f'],
  ['[win](https://a.example)', 'win https a example'],
  ['www.a.example', 'www a example'],
  ['&lt;b&gt; ＠here', 'lt b gt here'],
  ['@@@', 'a player'],
  ['Zoë O’Neil-Núñez II', 'Zoë O’Neil-Núñez II'],
  ['凯撒', '凯撒'],
])('%s is called %s', (name, plain) => {
  expect(plainName(name)).toBe(plain);
});

test('no name keeps a mark that Discord or Slack reads', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: 'binary' })), (name) => {
      expect(plainName(name)).not.toMatch(/[@<>&#*_~`|\\[\]():./!\n]/);
    }),
  );
});
