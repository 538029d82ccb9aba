/** What the command exits with. */
export const EXIT = {
  ok: 0,
  /** The game ran, and something is wrong with it or with the replay's course. */
  fault: 1,
  /** An argument, a file or the game can't be used. */
  refused: 2,
} as const;

/** A command sets the exit code by answering with it. Whatever it throws is a refusal. */
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];
