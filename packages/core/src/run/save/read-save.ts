import { Inflate, strFromU8 } from 'fflate';
import * as v from 'valibot';
import { describe } from '../../kernel/state/plain-data';
import { checked, count, everyItem, quotable, record } from '../files/schema';
import {
  checksumOf,
  HEADER,
  MAX_SAVE_BYTES,
  SAVE_FORMAT,
  type SaveFile,
  SIGNATURE,
} from './format';
import { decode, savedState } from './read-state';

/** Deflate can swell a thousandfold, so it is fed this many bytes at a time and watched. */
const PIECE = 16 * 1024;

const saveFile: v.GenericSchema<SaveFile> = v.object({
  game: v.string(),
  build: v.object({ rules: count, tuning: record(), actions: v.string() }),
  seed: v.number(),
  players: count,
  engine: count,
  rules: count,
  options: v.record(v.string(), v.number()),
  data: v.undefinedable(v.string()),
  tuning: record(),
  state: savedState,
  hash: v.string(),
  recording: v.optional(
    v.object({
      tuning: record(),
      state: v.optional(savedState),
      changes: v.instance(Float64Array),
      hashes: everyItem<string>((hash) => typeof hash === 'string'),
      retunings: v.array(v.object({ tick: count, tuning: record() })),
    }),
  ),
});

function damaged(reason: string, cause?: unknown): Error {
  return new Error(`The save is damaged: ${reason}`, { cause });
}

function tooLarge(): Error {
  return new Error('The save is too large: the limit is 64 MB');
}

function inflate(packed: Uint8Array, length: number): Uint8Array {
  const unpacked = new Uint8Array(length);
  let at = 0;
  const inflater = new Inflate((piece) => {
    if (at + piece.length > length) throw new Error('it unpacks to more than it says');
    unpacked.set(piece, at);
    at += piece.length;
  });
  for (let from = 0; from < packed.length; from += PIECE) {
    inflater.push(packed.subarray(from, from + PIECE), from + PIECE >= packed.length);
  }
  return unpacked;
}

/** Checks a file's header and checksum, and gives what is packed in it. */
function open(bytes: Uint8Array): { packed: Uint8Array; unpackedBytes: number } {
  if (bytes.length === 0) throw new Error('The save is empty');
  if (bytes.length > MAX_SAVE_BYTES) throw tooLarge();
  const opening = strFromU8(bytes.subarray(0, SIGNATURE.length), true);
  if (!SIGNATURE.startsWith(opening)) {
    throw new Error(
      opening.includes('PLAYHEAD SAVE')
        ? 'The save is damaged: it was copied as text, which changes its bytes'
        : 'This is not a save: it does not begin as one does',
    );
  }
  if (bytes.length < HEADER.end) throw new Error('The save is cut short');
  const header = new DataView(bytes.buffer, bytes.byteOffset, HEADER.end);
  const format = header.getUint32(HEADER.format);
  if (format > SAVE_FORMAT) {
    throw new Error(
      `The save is in a newer format (${format}) than this one reads (${SAVE_FORMAT})`,
    );
  }
  const unpackedBytes = header.getUint32(HEADER.unpackedBytes);
  if (unpackedBytes > MAX_SAVE_BYTES) throw tooLarge();
  const packed = bytes.subarray(HEADER.end);
  const length = HEADER.end + header.getUint32(HEADER.packedBytes);
  if (bytes.length < length) {
    throw new Error(`The save is cut short: it has ${bytes.length} of its ${length} bytes`);
  }
  const isWhole =
    bytes.length === length && header.getUint32(HEADER.checksum) === checksumOf(packed);
  if (!isWhole || format < 1) throw damaged('its bytes have changed since it was made');
  return { packed, unpackedBytes };
}

/** Reads a save as far as can be done knowing only the game's id. */
export function readSave(gameId: string, bytes: Uint8Array): SaveFile {
  if (!ArrayBuffer.isView(bytes)) throw new Error(`A save is a Uint8Array, not ${describe(bytes)}`);
  const { packed, unpackedBytes } = open(bytes);
  let contents: unknown;
  try {
    contents = decode(JSON.parse(strFromU8(inflate(packed, unpackedBytes))));
  } catch (error) {
    throw damaged(quotable(error), error);
  }
  const file = checked(saveFile, contents, damaged);
  if (file.game !== gameId) {
    throw new Error(`The save is from another game: ${describe(file.game)}, not "${gameId}"`);
  }
  return file;
}
