import type { Actions } from '../../kernel/input/action';
import { widthOf } from '../../kernel/input/input-state';
import type { OptionValues } from '../../kernel/settings/option';
import type { ReadonlySim } from '../sim/game';
import { FORMAT, HASH_VERSION, MAX_REPLAY_BYTES, MAX_TICKS, type ReplayFile } from './format';
import { oldestFirst, type Recording } from './recording';

interface RecordedRun extends ReadonlySim {
  readonly game: { readonly id: string; readonly actions: Actions };
  readonly options: OptionValues;
  readonly tuning: object;
}

function encodeInputs(actions: Actions, recording: Recording): ReplayFile['inputs'] {
  const changes = oldestFirst(recording.inputs);
  const inputs: ReplayFile['inputs'] = {};
  let slot = 0;
  for (const [name, action] of Object.entries(actions)) {
    const width = widthOf(action);
    const runs: number[] = [];
    for (const [index, { start, packed }] of changes.entries()) {
      const ticks = (changes[index + 1]?.start ?? recording.ticks) - start;
      const value = packed.slice(slot, slot + width);
      const last = runs.length - width;
      if (value.every((part, i) => part === runs[last + i])) runs[last - 1] += ticks;
      else runs.push(ticks, ...value);
    }
    inputs[name] = runs;
    slot += width;
  }
  return inputs;
}

export function writeReplay(
  run: RecordedRun,
  recording: Recording,
  finalHash: string | undefined,
): string {
  if (recording.ticks > MAX_TICKS) throw new Error('A replay holds at most 24 hours of play');
  const file: ReplayFile = {
    format: FORMAT,
    engine: run.world.engine,
    hashVersion: HASH_VERSION,
    game: run.game.id,
    rules: run.world.rules,
    seed: run.world.seed,
    options: run.options,
    tuning: { ...run.tuning },
    ticks: recording.ticks,
    inputs: encodeInputs(run.game.actions, recording),
    hashes: oldestFirst(recording.hashes),
    finalHash,
    status: { ...run.status() },
  };
  const text = `${JSON.stringify(file)}\n`;
  if (text.length > MAX_REPLAY_BYTES) throw new Error('This replay is past the limit of 32 MB');
  return text;
}
