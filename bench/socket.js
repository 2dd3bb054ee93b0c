import { randomBytes } from 'node:crypto';
import { connect } from 'node:net';
import { Sender } from 'ws';

const OPCODES = { text: 1, close: 8, ping: 9, pong: 10 };
/** Every socket reads into this. */
const shared = Buffer.alloc(65_536);

/**
 * Just enough of a WebSocket client. With that of `ws`, 5,000 seats take half a core from the server that they are
 * measuring, and add their own pauses to its waits.
 */
export class LightSocket {
  #wire;
  /** What has come of a frame that is not yet whole. */
  #rest = null;
  #upgraded = false;

  constructor(url, { opened, heard }) {
    const { hostname, port, host, pathname } = new URL(url);
    Object.assign(this, { opened, heard });
    const onread = { buffer: shared, callback: (length) => this.#read(length) };
    this.#wire = connect({ host: hostname, port, noDelay: true, onread }).on('close', () => {
      throw new Error(`The socket to ${url} closed.`);
    });
    const headers = [`Host: ${host}`, 'Connection: Upgrade', 'Upgrade: websocket', 'Sec-WebSocket-Version: 13'];
    const key = `Sec-WebSocket-Key: ${randomBytes(16).toString('base64')}`;
    this.#wire.write([`GET ${pathname} HTTP/1.1`, ...headers, key, '', ''].join('\r\n'));
  }

  send(message) {
    this.#write(OPCODES.text, JSON.stringify(message));
  }

  close() {
    this.#wire.removeAllListeners('close').destroy();
  }

  #write(opcode, text) {
    const parts = Sender.frame(Buffer.from(text), { fin: true, opcode, mask: true });
    this.#wire.write(Buffer.concat(parts));
  }

  #read(length) {
    const bytes = this.#rest ? Buffer.concat([this.#rest, shared.subarray(0, length)]) : shared;
    const end = this.#rest ? bytes.length : length;
    let at = this.#upgraded ? 0 : this.#upgrade(bytes.toString('latin1', 0, end));
    while (this.#upgraded && at + 2 <= end) {
      if (bytes[at + 1] > 126) throw new Error('A message of 64 KiB or more came, which this client cannot read.');
      const start = at + (bytes[at + 1] === 126 ? 4 : 2);
      const next = start + (bytes[at + 1] === 126 && start <= end ? bytes.readUInt16BE(at + 2) : bytes[at + 1]);
      if (next > end) break;
      const opcode = bytes[at] & 0xf;
      if (opcode === OPCODES.text) this.heard(JSON.parse(bytes.toString('utf8', start, next)));
      if (opcode === OPCODES.ping) this.#write(OPCODES.pong, '');
      at = next;
    }
    this.#rest = at < end ? Buffer.from(bytes.subarray(at, end)) : null;
  }

  /** Gives the length of the server's answer, or 0 until it is whole. */
  #upgrade(answer) {
    const end = answer.indexOf('\r\n\r\n');
    if (end < 0) return 0;
    if (!answer.startsWith('HTTP/1.1 101')) throw new Error(`A socket was refused: ${answer}`);
    this.#upgraded = true;
    this.opened();
    return end + 4;
  }
}
