import { expect, test } from 'vitest';
import { originsOf } from '../../src/server/addresses.ts';

const card = (address, internal = false) => [{ address, internal, family: address.includes(':') ? 'IPv6' : 'IPv4' }];
const interfaces = {
  lo: card('127.0.0.1', true),
  docker: card('172.17.0.1'),
  wifi: card('192.168.1.20'),
  v6: card('fe80::1'),
};

test.each([
  ['127.0.0.1', 'http://127.0.0.1:80', []],
  ['::1', 'http://[::1]:80', []],
  ['0.0.0.0', 'http://127.0.0.1:80', ['http://192.168.1.20:80', 'http://172.17.0.1:80']],
  ['192.168.1.20', 'http://192.168.1.20:80', ['http://192.168.1.20:80']],
])('listening on %s', (address, local, network) => {
  expect(originsOf({ address, port: 80 }, interfaces)).toEqual({ local, network });
});
