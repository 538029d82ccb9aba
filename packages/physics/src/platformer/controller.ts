import type { Plugin, World } from '@playhead/core';
import { type PhysicsOptions, physics } from '../plugin/physics';
import { type TileColliderOptions, tileColliders } from '../tiles/tile-colliders';
import { steerInEngine1 } from './engine-1';
import { steer } from './steering';

/** The options of `physics` and of `tileColliders`. Without a `terrain`, characters stand on bodies alone. */
export interface PlatformerOptions extends PhysicsOptions, Partial<TileColliderOptions> {}

/** Scratch: what is left to do for the characters once the bodies have moved. */
function createPending(): { finish?: () => void } {
  return {};
}

/** Takes the place of `physics` in a platform game: bodies, tile colliders, and every `Platformer`. */
export function platformerPhysics(options: PlatformerOptions = {}): Plugin {
  const { terrain = (): undefined => undefined } = options;
  const bodies = physics(options);
  const tiles = tileColliders({ ...options, terrain });

  function steerCharacters(world: World): void {
    const start = world.engine < 2 ? steerInEngine1 : steer;
    world.scratch(createPending).finish = start(world, terrain(world));
  }

  function finishCharacters(world: World): void {
    world.scratch(createPending).finish?.();
  }

  const between = [tiles, bodies].flatMap(({ systems }) => systems?.move ?? []);
  return {
    ...bodies,
    name: 'platformerPhysics',
    systems: { ...bodies.systems, move: [steerCharacters, ...between, finishCharacters] },
  };
}
