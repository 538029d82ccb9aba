import type { Actions } from '../../kernel/input/action';
import { widthOf } from '../../kernel/input/input-state';
import { changesBetween } from '../../kernel/settings/tuning-changes';
import { exceedsBytes } from '../../kernel/state/utf8';
import { encode, toSavedState } from '../save/write-state';
import type { ReadonlySim } from '../sim/game';
import type { RunStart } from '../sim/start';
import {
  FORMAT,
  HASH_VERSION,
  MAX_REPLAY_BYTES,
  MAX_RETUNINGS,
  MAX_TICKS,
  type ReplayFile,
  type Tracks,
} from './format';
import { type FlatRecording, flatten, type Recording } from './recording';

interface RecordedRun extends ReadonlySim {
  readonly game: { readonly id: string; readonly actions: Actions };
  readonly start: RunStart;
}

function encodeInputs(run: RecordedRun, player: number, { changes, end }: FlatRecording): Tracks {
  const { actions } = run.game;
  const each = Object.values(actions).reduce((sum, action) => sum + widthOf(action), 0);
  const stride = 1 + each * run.start.players;
  const tracks: Tracks = {};
  let slot = 1 + each * player;
  for (const [name, action] of Object.entries(actions)) {
    const width = widthOf(action);
    const runs: number[] = [];
    for (let at = 0; at < changes.length; at += stride) {
      const ticks = (changes[at + stride] ?? end) - changes[at];
      const value = changes.subarray(at + slot, at + slot + width);
      const last = runs.length - width;
      if (value.every((part, i) => part === runs[last + i])) runs[last - 1] += ticks;
      else runs.push(ticks, ...value);
    }
    tracks[name] = runs;
    slot += width;
  }
  return tracks;
}

export function writeReplay(
  run: RecordedRun,
  recording: Recording,
  finalHash: string | undefined,
): string {
  const flat = flatten(recording);
  const { start, end, hashes, retunings } = flat;
  if (end - start.tick > MAX_TICKS) throw new Error('A replay holds at most 24 hours of play');
  if (retunings.length > MAX_RETUNINGS) throw new Error('A replay holds at most 10,000 retunings');
  const state = start.state && toSavedState(start.state);
  const inputs = Array.from({ length: run.start.players }, (_, player) =>
    encodeInputs(run, player, flat),
  );
  const file: ReplayFile = {
    format: FORMAT,
    hashVersion: HASH_VERSION,
    game: run.game.id,
    ...run.start,
    tuning: start.tuning,
    save: state && JSON.parse(encode(state, state)),
    ticks: end,
    inputs: inputs.length === 1 ? inputs[0] : inputs,
    retunings: retunings.map(({ tick, tuning }, i) => ({
      tick,
      tuning: changesBetween((retunings[i - 1] ?? start).tuning, tuning),
    })),
    hashes,
    finalHash,
    status: { ...run.status() },
  };
  const text = `${JSON.stringify(file)}\n`;
  if (exceedsBytes(text, MAX_REPLAY_BYTES))
    throw new Error('This replay is past the limit of 32 MB');
  return text;
}
