import { expect, test } from 'vitest';
import { faultInAddress, readAllowList, WELL_KNOWN_HOSTS } from '../../../src/tables/alerts/allow-list.ts';

// These addresses are only ever compared as text.
const wellKnown = readAllowList(WELL_KNOWN_HOSTS);

test.each([
  'https://fcm.googleapis.com/fcm/send/abc',
  'https://jmt17.google.com/fcm/send/abc',
  'https://updates.push.services.mozilla.com/wpush/v2/abc',
  'https://web.push.apple.com/abc',
  'https://wns2-par02p.notify.windows.com/w/?token=abc',
  'https://discord.com/api/webhooks/1/abc',
  'https://DISCORD.com:443/api/webhooks/1/abc',
  'https://hooks.slack.com/services/T/B/abc',
])('by default %s is allowed', (address) => {
  expect(faultInAddress(address, wellKnown)).toBeNull();
});

test.each([
  ['http://discord.com/abc', 'must begin with https://'],
  ['file:///abc', 'must begin with https://'],
  ['discord.com/abc', 'not a web address'],
  ['https://me:abc@discord.com/', 'user name or password'],
  ['https://discord.com@other.example/abc', 'user name or password'],
  ['https://discord.com:8443/abc', '"discord.com:8443"'],
  ['https://discord.com.other.example/abc', '"discord.com.other.example"'],
  ['https://other.example\\@discord.com/abc', '"other.example"'],
  ['https://other.example/abc#.push.apple.com', '"other.example"'],
  ['https://cdn.discord.com/abc', '"cdn.discord.com"'],
  ['https://notpush.apple.com/abc', '"notpush.apple.com"'],
  ['https://push.apple.com/abc', '"push.apple.com"'],
  ['https://127.0.0.1/abc', '"127.0.0.1"'],
  ['https://[::1]/abc', '"[::1]"'],
])('by default %s is refused, without its path being quoted', (address, cause) => {
  expect(faultInAddress(address, wellKnown)).toContain(cause);
  expect(faultInAddress(address, wellKnown)).not.toContain('abc');
});

test('an operator’s list allows its own hosts, ports and origins, and nothing else', () => {
  const list = readAllowList(['Chat.example:8443', '.push.example', 'http://127.0.0.1:5000']);
  const allows = (address) => faultInAddress(address, list) === null;
  const allowed = ['https://chat.example:8443/a', 'https://a.b.push.example/a', 'http://127.0.0.1:5000/a'];
  const refused = [
    'https://chat.example/a',
    'http://chat.example:8443/a',
    'http://127.0.0.1:5001/a',
    'https://127.0.0.1:5000/a',
    'https://discord.com/a',
  ];
  expect([...allowed, ...refused].filter(allows)).toEqual(allowed);
});

test.each(['*.example.org', 'example.org/hooks', 'me@example.org', 'ftp://example.org', '.', '', 'a.example:port'])(
  '%j is no entry for the list',
  (entry) => {
    expect(() => readAllowList([entry])).toThrow('is not a host, a .suffix or an origin');
  },
);
