import type { Actions } from '../../kernel/input/action';
import { changedPaths } from '../../kernel/settings/tuning';
import type { Game, Status } from '../sim/game';
import { Simulation } from '../sim/simulation';
import { type Replay, readReplay } from './replay';

/** What {@link verifyReplay} found. */
export interface Verdict {
  /** Whether the run went as recorded. */
  readonly ok: boolean;
  /** The number of the replay's last tick. */
  readonly ticks: number;
  /** The recorded final status, which the run reached if `ok`. */
  readonly status: Status;
  /** How many of its hashes were compared and held. With none, only the final status vouches for it. */
  readonly checkedHashes: number;
  /** The dotted path of each tuning value that, at any tick, was not the game's own. */
  readonly changedTuning: string[];
  /** The tick of the first checkpoint that differs, or of a crash. */
  readonly divergedAt?: number;
  /** The message of the crash, where there was one. */
  readonly error?: string;
}

/** Whether `actual` has all that was recorded. A later version of a game may report more. */
function agrees(recorded: unknown, actual: unknown): boolean {
  if (Number.isNaN(recorded)) return actual === null;
  if (typeof recorded !== 'object' || recorded === null) return recorded === actual;
  if (typeof actual !== 'object' || actual === null) return false;
  if (Array.isArray(recorded) && recorded.length !== (actual as unknown[]).length) return false;
  return Object.entries(recorded).every(([key, value]) =>
    agrees(value, (actual as Record<string, unknown>)[key]),
  );
}

export function changedTuningOf(game: Game, replay: Replay): string[] {
  const defaults = game.tuning?.defaults ?? {};
  const paths = new Set(changedPaths(defaults, replay.start.tuning));
  for (let tick = replay.firstTick; tick <= replay.ticks; tick++) {
    const tuning = replay.tuningAfter(tick);
    for (const path of tuning ? changedPaths(defaults, tuning) : []) paths.add(path);
  }
  return [...paths];
}

type Played = Simulation<Actions, Status, object>;

export function playBack(game: Game, replay: Replay, afterTick: (sim: Played) => void): Verdict {
  const { firstTick, ticks, status } = replay;
  const changedTuning = changedTuningOf(game, replay);
  const verdict = { ok: false, ticks, status, checkedHashes: 0, changedTuning };
  let sim: Played | undefined;
  try {
    sim = new Simulation(game, replay.start);
    for (let tick = firstTick; tick <= ticks; tick++) {
      if (tick > firstTick) sim.step(replay.inputsAt(tick));
      const expected = replay.hashAt(tick);
      if (expected !== undefined) {
        if (expected !== sim.hash()) return { ...verdict, divergedAt: tick };
        verdict.checkedHashes++;
      }
      const tuning = replay.tuningAfter(tick);
      if (tuning) sim.retune(tuning);
      afterTick(sim);
    }
  } catch (error) {
    return { ...verdict, divergedAt: sim?.tick ?? firstTick, error: (error as Error).message };
  }
  if (agrees(status, JSON.parse(JSON.stringify(sim.status())))) return { ...verdict, ok: true };
  return { ...verdict, divergedAt: ticks };
}

/**
 * Plays a replay and compares it with its hashes and its final status. A file that can't be read
 * throws an error that names the cause. `onProgress` hears of each tick.
 */
export function verifyReplay<A extends Actions, S extends Status, T extends object>(
  game: Game<A, S, T>,
  text: string,
  { onProgress }: { onProgress?: (tick: number, ticks: number) => void } = {},
): Verdict {
  const replay = readReplay(game, text);
  return playBack(game, replay, ({ tick }) => onProgress?.(tick, replay.ticks));
}
