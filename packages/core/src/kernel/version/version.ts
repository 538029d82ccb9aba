/**
 * The newest version of the kernel's and stock plugins' behaviour. Raise it once in each release that
 * alters results, and keep the old behaviour for runs whose `world.engine` is lower.
 */
export const ENGINE_VERSION = 2;

/** A point in a game's history: a version of Playhead's engine, of the game's rules, or of both. */
export interface Version {
  readonly engine?: number;
  readonly rules?: number;
}

/** Whether a run is played by `version` or a later one. */
export function hasReached(run: Required<Version>, { engine = 1, rules = 1 }: Version): boolean {
  return run.engine >= engine && run.rules >= rules;
}
