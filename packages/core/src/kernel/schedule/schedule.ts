import type { Vector } from '../../maths/geometry';
import type { Entity } from '../entity/entity';
import type { ReadonlyWorld, World } from '../world/world';

/** A step of game logic. Give it a name: errors and the inspector show it. */
export type System = (world: World) => void;

const PHASES = ['prepare', 'control', 'move', 'collide', 'react', 'settle'] as const;

/**
 * The parts of a tick, in order: `prepare` (countdowns, spawning), `control` (input and AI), `move`,
 * `collide`, `react` (to contacts) and `settle` (to deaths; scoring, winning).
 */
export type Phase = (typeof PHASES)[number];

/** Systems by phase. Within a phase they run in the order listed. */
export type Systems = Readonly<Partial<Record<Phase, readonly System[]>>>;

/** A shape that the inspector draws over the game: a circle round one point, or a polygon or line. */
export interface Outline {
  readonly points: readonly Vector[];
  readonly radius?: number;
  /** The entity that a click inside it picks. */
  readonly entity?: Entity;
}

/** One feature's setup and systems. In each phase, plugins run in the order listed, before the game. */
export interface Plugin {
  readonly name: string;
  /** Runs once, before the game's own setup. */
  readonly setup?: System;
  readonly systems?: Systems;
  /** Runs after the game's setup, and after the last phase of every tick, even while time is stopped. */
  readonly finish?: System;
  /** The shapes that it collides with, for the inspector. */
  readonly outlines?: (world: ReadonlyWorld) => Iterable<Outline>;
}

/** Runs round each system, to time it or to see what it changed. It must call `run` once. */
export type Probe = (system: System, phase: Phase, run: () => void) => void;

export interface Schedule {
  readonly phases: readonly { readonly phase: Phase; readonly systems: readonly System[] }[];
  readonly finish: readonly System[];
}

/** A system that is called even while game time is stopped. `inMode` marks those that name such a mode. */
export interface TimelessSystem extends System {
  readonly isTimeless?: boolean;
}

export function buildSchedule(sources: readonly Pick<Plugin, 'systems' | 'finish'>[]): Schedule {
  for (const phase of sources.flatMap(({ systems }) => Object.keys(systems ?? {}))) {
    if (!PHASES.includes(phase as Phase)) {
      throw new Error(`Unknown phase "${phase}": the phases are ${PHASES.join(', ')}`);
    }
  }
  return {
    phases: PHASES.map((phase) => ({
      phase,
      systems: sources.flatMap(({ systems }) => systems?.[phase] ?? []),
    })),
    finish: sources.flatMap(({ finish }) => finish ?? []),
  };
}

/** What `step` throws when a system does. The original error is its `cause`. */
export class SystemError extends Error {
  override readonly name = 'SystemError';

  constructor(
    /** The name of the system that threw. */
    readonly system: string,
    /** The tick that it was running. */
    readonly tick: number,
    cause: unknown,
  ) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    super(`${system || 'A system'} failed on tick ${tick}: ${reason}`, { cause });
  }
}
