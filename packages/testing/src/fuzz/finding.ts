import { type Game, type OptionValues, type Sim, SystemError } from '@playhead/core';
import { CLOSE } from '../determinism/twin';
import { explain } from './explain';
import { type Change, overridesOf } from './extremes';
import { shrink, shrinkChanges } from './shrink';
import { type FailedTrial, type FaultKind, replaying, runTrial, type Watchdog } from './trial';
import { unfinishedReplay } from './unfinished-replay';

/** A bug that the fuzzer found. Only a search with a watchdog finds the kind `hang`. */
export interface Finding<Kind extends string = FaultKind> {
  readonly kind: Kind;
  /** What went wrong, where, and on which tick of the replay. */
  readonly message: string;
  readonly seed: number;
  readonly options: OptionValues;
  /** How many played, where there were several. */
  readonly players?: number;
  /** With `extremeTuning`, the overrides that the bug needs. */
  readonly tuning?: Readonly<Record<string, unknown>>;
  readonly tick: number;
  /** A shrunk replay's text. There is none where the state can't be hashed, or setup threw with the game's own tuning. */
  readonly replay: string | undefined;
  /** What was thrown, if anything. */
  readonly error?: unknown;
}

/** How a fuzzed run starts. */
export interface Origin extends Pick<Finding, 'seed' | 'options' | 'players'> {
  readonly changes: readonly Change[];
}

export function startOf({
  changes,
  ...start
}: Origin): Pick<Finding, 'seed' | 'options' | 'players' | 'tuning'> {
  return changes.length > 0 ? { ...start, tuning: overridesOf(changes) } : start;
}

function replayOf(sim: Sim | undefined): string | undefined {
  try {
    return sim?.replay();
  } catch {
    // The bug may be state that can't be hashed, which the finding already reports.
    return undefined;
  }
}

/** Shrinks a failed run, and names the system at fault. */
export function investigate(
  game: Game,
  origin: Origin,
  first: FailedTrial,
  watchdog: Watchdog | undefined,
): Finding<FaultKind | 'hang'> {
  const isHang = first.fault.kind === 'hang';
  const scrutiny = first.fault.kind === 'divergence' ? { ...CLOSE, budget: 0 } : undefined;
  const plan = { scrutiny, suspect: first.fault.cause, watchdog, isTraced: isHang };
  const { changes, trial } = shrinkChanges(first, origin.changes, (fewer) =>
    runTrial(game, startOf({ ...origin, changes: fewer }), { ...replaying(first.inputs), ...plan }),
  );
  const start = startOf({ ...origin, changes });
  // Each attempt that still hangs waits for the watchdog, and inputs take hundreds of attempts.
  const shrunk = isHang
    ? trial
    : shrink(trial, Object.keys(game.actions), (inputs) =>
        runTrial(game, start, { ...replaying(inputs), ...plan }),
      );
  const { fault, sim, inputs } = explain(game, start, shrunk);
  const { kind, message, tick, error } = fault;
  const isUnfinished = isHang || (!sim && changes.length > 0);
  const replay = isUnfinished ? unfinishedReplay(game, start, inputs) : replayOf(sim);
  const cause = error instanceof SystemError ? error.cause : error;
  return { ...start, kind, message, tick, replay, error: cause };
}
