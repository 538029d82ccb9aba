import { deflateSync, strToU8 } from 'fflate';
import { flatten, type Recording } from '../replay/recording';
import type { Game } from '../sim/game';
import type { RunState } from '../sim/run-state';
import type { RunStart } from '../sim/start';
import {
  checksumOf,
  describeActions,
  HEADER,
  MAX_SAVE_BYTES,
  SAVE_FORMAT,
  type SaveFile,
  SIGNATURE,
} from './format';
import { encode, toSavedState } from './write-state';

/** Games save in mid-play, so speed counts for more than the last few bytes. */
const FASTEST = 1;

interface SavedRun {
  readonly game: Pick<Game, 'id' | 'rules' | 'tuning' | 'actions'>;
  readonly start: RunStart;
  hash(): string;
}

function toSavedRecording(recording: Recording): SaveFile['recording'] {
  const { start, changes, hashes, retunings } = flatten(recording);
  const state = start.state && toSavedState(start.state);
  return { tuning: start.tuning, state, changes, hashes, retunings };
}

function pack(unpacked: Uint8Array): Uint8Array<ArrayBuffer> {
  const packed = deflateSync(unpacked, { level: FASTEST });
  const bytes = new Uint8Array(HEADER.end + packed.length);
  bytes.set(strToU8(SIGNATURE));
  bytes.set(packed, HEADER.end);
  const header = new DataView(bytes.buffer);
  header.setUint32(HEADER.format, SAVE_FORMAT);
  header.setUint32(HEADER.packedBytes, packed.length);
  header.setUint32(HEADER.unpackedBytes, unpacked.length);
  header.setUint32(HEADER.checksum, checksumOf(packed));
  return bytes;
}

export function writeSave(
  run: SavedRun,
  state: RunState,
  recording: Recording | undefined,
): Uint8Array<ArrayBuffer> {
  const { game, start } = run;
  const file: SaveFile = {
    game: game.id,
    build: {
      rules: game.rules,
      tuning: game.tuning?.defaults ?? {},
      actions: describeActions(game.actions),
    },
    ...start,
    data: JSON.stringify(start.data),
    tuning: state.tuning,
    state: toSavedState(state),
    hash: run.hash(),
    recording: recording && toSavedRecording(recording),
  };
  const unpacked = strToU8(encode(file, file.state));
  if (unpacked.length > MAX_SAVE_BYTES) {
    throw new Error("The run can't be saved: it is past the limit of 64 MB");
  }
  return pack(unpacked);
}
