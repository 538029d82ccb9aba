import type { Actions } from '../../kernel/input/action';
import type { Game, Status } from '../sim/game';
import { createSim, type Sim } from '../sim/sim';
import { readReplay } from './replay';

/** What {@link verifyReplay} found. */
export interface Verdict {
  /** Whether the run went as recorded. */
  readonly ok: boolean;
  /** How many ticks the replay holds. */
  readonly ticks: number;
  /** The recorded final status, which the run reached if `ok`. */
  readonly status: Status;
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
  const { ticks, status } = replay;
  let sim: Sim<A, S, T> | undefined;
  try {
    sim = createSim(game, replay.start);
    for (let tick = 0; tick <= ticks; tick++) {
      if (tick > 0) sim.step(replay.inputAt(tick));
      const expected = replay.hashAt(tick);
      if (expected !== undefined && expected !== sim.hash()) {
        return { ok: false, ticks, status, divergedAt: tick };
      }
      onProgress?.(tick, ticks);
    }
  } catch (error) {
    return {
      ok: false,
      ticks,
      status,
      divergedAt: sim?.tick ?? 0,
      error: (error as Error).message,
    };
  }
  if (agrees(status, JSON.parse(JSON.stringify(sim.status())))) return { ok: true, ticks, status };
  return { ok: false, ticks, status, divergedAt: ticks };
}
