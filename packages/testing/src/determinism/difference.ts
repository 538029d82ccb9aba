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
  start: 'before any system',
  end: 'after all systems',
} as const;

const CURES: Readonly<Record<string, string>> = {
  [MOMENTS.restore]: "A resource's copy() must keep all that its hash() reads.",
  [MOMENTS.start]: 'A bot, a status or an invariant must not write to the world.',
};
const USUAL_CURE =
  'Keep all state in the world: look for a variable in a module or a closure, Math.random or a clock.';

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

export function describeDifference({ tick, after, parts }: Difference): string {
  const cure = CURES[after] ?? USUAL_CURE;
  return `Two runs with the same seed and inputs differ on tick ${tick}, ${after}, in ${parts.join(', ')}. ${cure}`;
}
