import type { ServerMessage } from '../protocol/answers.ts';

/** A whole text message in one frame (RFC 6455, section 5.2). */
const FINAL_TEXT = 0x81;
const LENGTH_FOLLOWS = { in16Bits: 126, in64Bits: 127 };

/**
 * The message as it goes on the wire, to be written to any number of sockets. `ws` would frame it again for each, and
 * write it in two parts.
 */
export function frame(message: ServerMessage): Buffer {
  const json = JSON.stringify(message);
  const length = Buffer.byteLength(json);
  const head = length < LENGTH_FOLLOWS.in16Bits ? 2 : length < 2 ** 16 ? 4 : 10;
  const bytes = Buffer.allocUnsafe(head + length);
  bytes[0] = FINAL_TEXT;
  if (head === 2) bytes[1] = length;
  else if (head === 4) {
    bytes[1] = LENGTH_FOLLOWS.in16Bits;
    bytes.writeUInt16BE(length, 2);
  } else {
    bytes[1] = LENGTH_FOLLOWS.in64Bits;
    bytes.writeBigUInt64BE(BigInt(length), 2);
  }
  bytes.write(json, head);
  return bytes;
}
