import type { DetourKind } from './detours';

/** The state at one moment of a tick: a fingerprint for each part of it. */
export interface Sample {
  /** The system that has just run, or one of the moments below. */
  readonly after: string;
  readonly parts: Readonly<Record<string, string>>;
}

/** Moments that aren't the end of a system, as a message gives them. */
export const MOMENTS = {
  setup: 'after setup',
  restore: 'after a snapshot is restored',
  rollbacks: 'after a rollback',
  saves: 'after a save is loaded',
  start: 'before any system',
  end: 'after all systems',
} as const;

const CURES: Readonly<Record<string, string>> = {
  [MOMENTS.restore]: "A resource's copy() must keep all that its hash() reads.",
  [MOMENTS.start]: 'A bot, a status or an invariant must not write to the world.',
};
const USUAL_CURE =
  'Keep all state in the world: look for a variable in a module or a closure, Math.random or a clock.';
const DETOUR_CURES: Readonly<Record<DetourKind, string>> = {
  rollbacks:
    'It takes a rollback: look for a cache that outlives a restore, or a copy() that shares what later changes.',
  saves:
    "It takes a save: look for what a resource's save() and load() lose, or for objects compared by identity.",
};

/** Where two runs that should be the same first part. */
export interface Difference {
  readonly tick: number;
  readonly after: string;
  readonly parts: readonly string[];
}

export function firstDifference(
  tick: number,
  ours: readonly Sample[],
  theirs: readonly Sample[],
): Difference | undefined {
  for (const [index, { after, parts }] of ours.entries()) {
    const other = theirs[index].parts;
    const names = Object.keys({ ...parts, ...other }).filter((name) => parts[name] !== other[name]);
    if (names.length > 0) return { tick, after, parts: names };
  }
  return undefined;
}

/** `cause` is the detour without which the runs are the same. */
export function describeDifference({ tick, after, parts }: Difference, cause?: DetourKind): string {
  const cure = cause ? DETOUR_CURES[cause] : (CURES[after] ?? USUAL_CURE);
  return `Two runs with the same seed and inputs differ on tick ${tick}, ${after}, in ${parts.join(', ')}. ${cure}`;
}
