import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ides, scratchFolder, serve } from '../support/cli.ts';
import { clientOf } from '../support/client.ts';
import { mockService } from '../tables/alerts/mock-service.ts';

function scratchFlags() {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  return ['--port', '0', '--database', join(folder.path, 'ides.sqlite')];
}

test('a public server links to its address, asks its password, and keeps its push key', async () => {
  const service = await mockService();
  const flags = [...scratchFlags(), '--public-url', 'https://ides.example/', '--alert-hosts', service.origin];
  const first = await serve([...flags, '--trust-proxy'], { IDES_PASSWORD: 'et tu' });
  onTestFinished(() => first.stop());
  expect(first.printed).toContain('Opening a table needs the password.\nLinks point to https://ides.example\n');
  expect(first.printed).not.toContain('et tu');
  const client = clientOf(first.url);
  const { body: info } = await client.send('GET', '/server');
  expect(info).toMatchObject({
    networkOrigin: 'https://ides.example',
    publicUrl: 'https://ides.example',
    passwordNeeded: true,
  });

  const table = await client.lobby(['Livia', 'Titus'], { password: 'et tu', days: 1 });
  await table.post('alerts', { kind: 'webhook', url: service.origin }, 1);
  const [{ body }] = await Promise.all([service.next(), table.post('start', {}, 0)]);
  expect(JSON.parse(body).content).toContain(` https://ides.example/t/${table.table}`);
  await first.stop();

  const second = await serve([...flags, '--password', 'veni']);
  onTestFinished(() => second.stop());
  expect((await clientOf(second.url).send('GET', '/server')).body).toEqual(info);
});

test.each([
  ['--public-url', 'ides.example', /^--public-url takes an address[^\n]+\n$/],
  ['--password', '', /^The password is empty[^\n]+\n$/],
  ['--alert-hosts', '*.example', /^"\*.example" is not a host[^\n]+\n$/],
])('%s %j is refused in one line', (flag, value, message) => {
  expect(ides('serve', ...scratchFlags(), flag, value)).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
