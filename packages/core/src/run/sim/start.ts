import type { Actions } from '../../kernel/input/action';
import { type OptionValues, resolveOptions } from '../../kernel/settings/option';
import { resolvePlayers } from '../../kernel/settings/players';
import { resolveData, type StartData } from '../../kernel/settings/start-data';
import type { TuningOverrides } from '../../kernel/settings/tuning';
import { Hasher } from '../../kernel/state/hasher';
import { describe } from '../../kernel/state/plain-data';
import { ENGINE_VERSION } from '../../kernel/version/version';
import type { Game, Status } from './game';
import type { Snapshot } from './snapshot';

/** How a run starts. */
export interface SimOptions<T extends object = object> {
  /** A whole number; 1 by default. */
  readonly seed?: number;
  readonly options?: Readonly<Partial<OptionValues>>;
  readonly tuning?: TuningOverrides<T>;
  /** JSON that the game's `data` schema checks, such as a custom level: 1 MB at most. */
  readonly data?: unknown;
  /** How many play: by default, the fewest that the game allows. */
  readonly players?: number;
  /** Keeps the inputs, so that `replay()` works. */
  readonly record?: boolean;
  /** An earlier version of the game's rules to play by. */
  readonly rules?: number;
  /** An earlier version of the kernel and stock plugins to play by. */
  readonly engine?: number;
  /**
   * Starts at a snapshot, perhaps of older code, in place of running the setup. Without `tuning`, the
   * snapshot's stays in force. A recording then starts there too.
   */
  readonly from?: Snapshot;
}

/** What a run was started with that never changes. It can be given to `createSim` as it is. */
export interface RunStart {
  readonly seed: number;
  readonly options: OptionValues;
  readonly players: number;
  readonly rules: number;
  readonly engine: number;
  readonly data?: unknown;
}

/** A run's start, checked. */
export interface CheckedStart {
  readonly start: RunStart;
  readonly data: StartData;
  /** Two runs can swap snapshots where this is the same. */
  readonly identity: string;
}

function checkVersion(name: string, version: number, newest: number): void {
  if (Number.isInteger(version) && version >= 1 && version <= newest) return;
  throw new Error(`"${name}" must be from 1 to ${newest}, not ${describe(version)}`);
}

function fingerprint(text: string): string {
  const hasher = new Hasher();
  hasher.text(text);
  return hasher.digest();
}

export function checkStart(
  game: Pick<Game, 'id' | 'rules' | 'engine' | 'options' | 'data' | 'players'>,
  given: Omit<SimOptions, 'tuning'>,
): CheckedStart {
  const { seed = 1, rules = game.rules, engine = game.engine ?? ENGINE_VERSION } = given;
  if (!Number.isSafeInteger(seed)) {
    throw new Error(`"seed" must be a whole number, not ${describe(seed)}`);
  }
  checkVersion('rules', rules, game.rules);
  checkVersion('engine', engine, ENGINE_VERSION);
  const options = resolveOptions(game.options, given.options);
  const players = resolvePlayers(game.players, given.players);
  const data = resolveData(game.data, given.data);
  // Adding 0 turns -0 into 0.
  const start = { seed: seed + 0, options, players, rules, engine };
  const identity = `${game.id}, seed ${start.seed}, options ${JSON.stringify(options)}, players ${players}, rules ${rules}, engine ${engine}`;
  if (data.json === undefined) return { start, data, identity };
  return {
    start: { ...start, data: JSON.parse(data.json) },
    data,
    identity: `${identity}, data ${fingerprint(data.json)}`,
  };
}

/** What a run with these options would start with, checked as by `createSim`, but with no setup run. */
export function resolveStart<A extends Actions, S extends Status, T extends object>(
  game: Game<A, S, T>,
  options: Omit<SimOptions, 'tuning' | 'record' | 'from'> = {},
): RunStart {
  return checkStart(game, options).start;
}
