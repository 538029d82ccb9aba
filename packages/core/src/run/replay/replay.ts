import type { Action, Actions, ActionValues, Input } from '../../kernel/input/action';
import { widthOf } from '../../kernel/input/input-state';
import { resolveOptions } from '../../kernel/settings/option';
import { overridden } from '../../kernel/settings/tuning';
import { describe } from '../../kernel/state/plain-data';
import { TICKS_PER_SECOND } from '../../kernel/time/timer';
import { ENGINE_VERSION } from '../../kernel/version/version';
import type { Game, Status } from '../sim/game';
import type { SimOptions } from '../sim/sim';
import { HASH_VERSION } from './format';
import { malformed, parseReplay } from './parse-replay';

/** A replay file, read and checked. */
export interface Replay<A extends Actions = Actions> {
  /** Give these to `createSim` to start the recorded run. */
  readonly start: Omit<SimOptions, 'tuning' | 'record'> & { readonly tuning: object };
  readonly ticks: number;
  /** The status that was recorded after the last tick. */
  readonly status: Status;
  /** The input of a tick, counted from 1. */
  inputAt(tick: number): Input<A>;
  /** The hash that was recorded after a tick, where there is one that this version can compare. */
  hashAt(tick: number): string | undefined;
}

type Track = (tick: number) => ActionValues[keyof ActionValues];

function readTrack(name: string, action: Action, runs: readonly number[], ticks: number): Track {
  const stride = 1 + widthOf(action);
  const fault = (reason: string): Error => malformed(`the input "${name}" ${reason}`);
  if (!Array.isArray(runs)) throw fault(`can't be ${describe(runs)}`);
  if (runs.length % stride !== 0) throw fault('stops in the middle of a run');
  if (!runs.every(Number.isFinite)) throw fault("has a value that isn't a finite number");
  const ends: number[] = [];
  let total = 0;
  for (let at = 0; at < runs.length; at += stride) {
    if (!Number.isInteger(runs[at]) || runs[at] < 1) throw fault(`has a run of ${runs[at]} ticks`);
    if (action.kind === 'button' && runs[at + 1] !== 0 && runs[at + 1] !== 1) {
      throw fault(`is a button, so it can't be ${runs[at + 1]}`);
    }
    total += runs[at];
    ends.push(total);
  }
  if (total !== ticks) throw fault(`covers ${total} ticks, not ${ticks}`);

  return (tick) => {
    let low = 0;
    for (let high = ends.length - 1; low < high; ) {
      const middle = (low + high) >>> 1;
      if (ends[middle] < tick) low = middle + 1;
      else high = middle;
    }
    const at = low * stride + 1;
    if (action.kind === 'point') return { x: runs[at], y: runs[at + 1] };
    return action.kind === 'axis' ? runs[at] : runs[at] === 1;
  };
}

/** Reads a replay of `game`. A file that can't be read throws an error that names the cause. */
export function readReplay<A extends Actions, S extends Status, T extends object>(
  game: Game<A, S, T>,
  text: string,
): Replay<A> {
  const file = parseReplay(game.id, text);
  if (file.rules > game.rules || file.engine > ENGINE_VERSION || file.hashVersion > HASH_VERSION) {
    throw new Error(`The replay is from a newer version of ${game.id}: update the game to open it`);
  }
  if (file.rules < 1) throw malformed('"rules" starts at 1');
  let start: Replay['start'];
  try {
    start = {
      seed: file.seed,
      engine: file.engine,
      rules: file.rules,
      options: resolveOptions(game.options, file.options),
      tuning: overridden(game.tuning?.defaults ?? {}, file.tuning, true) as object,
    };
  } catch (error) {
    throw malformed((error as Error).message);
  }
  const tracks = Object.entries(file.inputs).map(([name, runs]) => {
    if (!Object.hasOwn(game.actions, name)) throw malformed(`unknown action ${describe(name)}`);
    return [name, readTrack(name, game.actions[name], runs, file.ticks)] as const;
  });

  return {
    start,
    ticks: file.ticks,
    status: file.status,
    inputAt: (tick) =>
      Object.fromEntries(tracks.map(([name, track]) => [name, track(tick)])) as Input<A>,
    hashAt(tick): string | undefined {
      if (file.hashVersion !== HASH_VERSION) return undefined;
      const checkpoint =
        tick % TICKS_PER_SECOND === 0 ? file.hashes[tick / TICKS_PER_SECOND - 1] : undefined;
      const final = tick === file.ticks ? file.finalHash : undefined;
      // Where both exist and disagree, one is wrong, and no hash can match.
      return checkpoint && final && checkpoint !== final ? '' : (checkpoint ?? final);
    },
  };
}
