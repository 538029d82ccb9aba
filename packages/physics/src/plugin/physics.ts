import { type Plugin, resolveTunable, type Tunable, type Vector, type World } from '@playhead/core';
import { step } from '../engine/step';
import { step as stepEngine1 } from '../engine-1/step';
import { outlines } from './outlines';

const MOST_SUBSTEPS = 1024;

/** How a world's bodies are simulated. */
export interface PhysicsOptions {
  /** Units per second squared; 1,000 downwards by default. */
  readonly gravity?: Tunable<Vector>;
  /** The fewest substeps in a tick. The default, 4, holds stacks up; 1 does for a game with none. */
  readonly substeps?: number;
  /** The most substeps in a tick, 64 by default. A body that would need more is slowed. */
  readonly maxSubsteps?: number;
  /** Whether bodies that have stopped are left alone until disturbed. True by default. */
  readonly canRest?: boolean;
}

/** Simulates every `Body` and `Joint`, in the `move` phase. */
export function physics(options: PhysicsOptions = {}): Plugin {
  const { substeps = 4, maxSubsteps = Math.max(64, substeps), canRest = true } = options;
  const areWhole = Number.isInteger(substeps) && Number.isInteger(maxSubsteps);
  if (!areWhole || substeps < 1 || maxSubsteps < substeps || maxSubsteps > MOST_SUBSTEPS) {
    throw new Error(
      `"substeps" and "maxSubsteps" must be whole numbers in order, from 1 to ${MOST_SUBSTEPS}, not ${substeps} and ${maxSubsteps}`,
    );
  }
  function stepBodies(world: World): void {
    const gravity = resolveTunable(options.gravity ?? { x: 0, y: 1000 }, world);
    if (!Number.isFinite(gravity.x + gravity.y))
      throw new Error('"gravity" needs a finite x and y');
    (world.engine === 1 ? stepEngine1 : step)(world, { gravity, substeps, maxSubsteps, canRest });
  }
  return { name: 'physics', systems: { move: [stepBodies] }, outlines };
}
