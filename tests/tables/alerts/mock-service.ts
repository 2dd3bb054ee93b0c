import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Plays a push service, Discord or Slack on loopback. It gives `answers` in turn, then 204; null leaves one hanging. */
export async function mockService(...answers) {
  const received = [];
  const arrivals = new EventEmitter();
  const server = createServer(async (request, response) => {
    const arrival = {
      path: request.url,
      headers: request.headers,
      body: await buffer(request),
      at: Date.now(),
      response,
    };
    received.push(arrival);
    const answer = answers.length > 0 ? answers.shift() : [204];
    if (answer) response.writeHead(...answer).end();
    arrivals.emit('arrival', arrival);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    received,
    next: async () => (await once(arrivals, 'arrival'))[0],
  };
}

/** A browser's end of a subscription. It decrypts by RFC 8291, without the library that encrypted. */
export function mockBrowser(endpoint) {
  const own = createECDH('prime256v1');
  const publicKey = own.generateKeys();
  const auth = randomBytes(16);
  const keys = { p256dh: publicKey.toString('base64url'), auth: auth.toString('base64url') };
  return {
    subscription: { endpoint, expirationTime: null, keys },
    read(body) {
      const [salt, senderKey, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
      const info = Buffer.concat([Buffer.from('WebPush: info\0'), publicKey, senderKey]);
      const secret = hkdfSync('sha256', own.computeSecret(senderKey), auth, info, 32);
      const derive = (what, bytes) =>
        Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${what}\0`, bytes));
      const decipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
      decipher.setAuthTag(sealed.subarray(-16));
      const padded = Buffer.concat([decipher.update(sealed.subarray(0, -16)), decipher.final()]);
      return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)));
    },
  };
}
