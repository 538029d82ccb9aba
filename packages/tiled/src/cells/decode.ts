import { mapReading } from '@playhead/core';
import { Gunzip, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';

const { quote } = mapReading;

// Every engine has it, but TypeScript declares it only with the DOM.
declare function atob(base64: string): string;

/** How a layer's cells are written. */
export interface Encoding {
  readonly encoding: 'csv' | 'base64';
  readonly compression: '' | 'gzip' | 'zlib' | 'zstd';
}

const UNPACKERS = { gzip: Gunzip, zlib: Unzlib, zstd: Decompress };
/** Bytes fed in at a time. Each may grow a thousandfold before the length is looked at. */
const SIP = 16_384;
const LARGEST_ID = 0xffffffff;

function wrongCount(found: number | string, count: number): Error {
  return new Error(`it holds ${found} cells, but its size needs ${count}`);
}

function fromList(values: readonly unknown[], count: number): Uint32Array {
  if (values.length !== count) throw wrongCount(values.length, count);
  const bad = values.findIndex((value) => typeof value !== 'number' || value >>> 0 !== value);
  if (bad >= 0) throw new Error(`cell ${bad + 1} is ${quote(values[bad])}, not a tile id`);
  return new Uint32Array(values as number[]);
}

/** Scans rather than splits, which would make a string for each of millions of cells. */
function fromCsv(text: string, count: number): Uint32Array {
  const cells = new Uint32Array(count);
  let found = 0;
  for (let start = 0, length = text.trimEnd().length; start < length; found++) {
    const comma = text.indexOf(',', start);
    const end = comma < 0 ? length : comma;
    const word = text.slice(start, end).trim();
    const id = Number(word);
    if (!/^\d+$/.test(word) || id > LARGEST_ID) {
      throw new Error(`cell ${found + 1} is ${quote(word)}, not a tile id`);
    }
    if (found === count) throw wrongCount(`more than ${count}`, count);
    cells[found] = id;
    start = end + 1;
  }
  if (found !== count) throw wrongCount(found, count);
  return cells;
}

function fromBase64(text: string): Uint8Array {
  let binary: string;
  try {
    binary = atob(text);
  } catch (cause) {
    throw new Error('its data is not base64', { cause });
  }
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** The memory that a zstd frame's header asks for (RFC 8878, 3.1.1.1), which is given unasked. */
function zstdWindow(packed: Uint8Array): number {
  const descriptor = packed[4];
  if (!(descriptor & 0x20)) return 1024 * ((1 << (packed[5] >> 3)) >>> 0);
  const start = 5 + [0, 1, 2, 4][descriptor & 3];
  const size = packed.subarray(start, start + (1 << (descriptor >> 6)));
  return size.reduceRight((sum, byte) => sum * 256 + byte, 0);
}

/** In bytes: twice what the most cells that a map may have unpack to. */
const LARGEST_WINDOW = 128 * 1024 * 1024;

/** Stops as soon as there is too much, so a small file can't unpack into a huge one. */
function unpack(packed: Uint8Array, method: keyof typeof UNPACKERS, count: number): Uint8Array {
  const bytes = new Uint8Array(4 * count);
  let length = 0;
  try {
    if (method === 'zstd' && zstdWindow(packed) > LARGEST_WINDOW) {
      throw new Error('it asks for more memory than any map needs');
    }
    const unpacker = new UNPACKERS[method]((piece: Uint8Array) => {
      length += piece.length;
      bytes.set(piece, length - piece.length);
    });
    for (let i = 0; i < packed.length; i += SIP) {
      unpacker.push(packed.subarray(i, i + SIP), i + SIP >= packed.length);
    }
  } catch (cause) {
    if (length > bytes.length) throw wrongCount(`more than ${count}`, count);
    throw new Error(`its ${method} data is broken: ${(cause as Error).message}`, { cause });
  }
  return bytes.subarray(0, length);
}

/** Exactly `count` tile ids, with their flip bits. */
export function decodeCells(data: unknown, how: Encoding, count: number): Uint32Array {
  if (Array.isArray(data)) return fromList(data, count);
  if (typeof data !== 'string') throw new Error('it has no tile data');
  if (how.encoding === 'csv') return fromCsv(data, count);
  const packed = fromBase64(data);
  const bytes = how.compression ? unpack(packed, how.compression, count) : packed;
  if (bytes.length !== 4 * count) throw wrongCount(bytes.length / 4, count);
  const view = new DataView(bytes.buffer);
  const cells = new Uint32Array(bytes.buffer);
  for (let i = 0; i < count; i++) cells[i] = view.getUint32(4 * i, true);
  return cells;
}
