import { readSync } from 'node:fs';

// The layout is that of https://sqlite.org/fileformat.html#the_write_ahead_log
export const WAL_HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;
const LITTLE_ENDIAN = 0x377f0682;
const BIG_ENDIAN = 0x377f0683;

export interface Transaction {
  pages: { number: number; bytes: Buffer }[];
  /** How many pages the database has afterwards. */
  size: number;
}

/** Zeros stand for whatever lies past the end. */
export function bytesAt(descriptor: number, position: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  readSync(descriptor, bytes, 0, length, position);
  return bytes;
}

/** What SQLite would replay from a write-ahead log: it stops at the first frame that is torn or left from before. */
export function* transactionsIn(wal: number): Generator<Transaction> {
  const header = bytesAt(wal, 0, WAL_HEADER_BYTES);
  const magic = header.readUInt32BE(0);
  if (magic !== LITTLE_ENDIAN && magic !== BIG_ENDIAN) return;
  let [first, second] = [0, 0];
  function add(bytes: Buffer): void {
    const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let at = 0; at < bytes.length; at += 8) {
      first = (first + words.getUint32(at, magic === LITTLE_ENDIAN) + second) >>> 0;
      second = (second + words.getUint32(at + 4, magic === LITTLE_ENDIAN) + first) >>> 0;
    }
  }
  const sumIsAt = (bytes: Buffer, at: number) =>
    bytes.readUInt32BE(at) === first && bytes.readUInt32BE(at + 4) === second;

  add(header.subarray(0, 24));
  if (!sumIsAt(header, 24)) return;
  const frameBytes = FRAME_HEADER_BYTES + header.readUInt32BE(8);
  let pages: Transaction['pages'] = [];
  for (let position = WAL_HEADER_BYTES; ; position += frameBytes) {
    const frame = bytesAt(wal, position, frameBytes);
    const bytes = frame.subarray(FRAME_HEADER_BYTES);
    add(frame.subarray(0, 8));
    add(bytes);
    const salted = frame.subarray(8, 16).equals(header.subarray(16, 24));
    if (!salted || !sumIsAt(frame, 16)) return;
    pages.push({ number: frame.readUInt32BE(0), bytes });
    const size = frame.readUInt32BE(4);
    if (size === 0) continue;
    yield { pages, size };
    pages = [];
  }
}
