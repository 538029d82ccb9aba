import {
  type Entity,
  ownerOf,
  type Part,
  Position,
  type Prefab,
  polar,
  Rotation,
  Velocity,
  type World,
} from '@playhead/core';
import { Gun } from '../components';
import { Fired } from '../events';
import { ownership } from '../players';

/** If the gun is loaded, starts its reload and returns true. */
export function pullTrigger(world: World, owner: Entity): boolean {
  const { readyAt, reloadTime } = world.store(Gun);
  // Half a tick of leeway, so that rounding never costs a whole one.
  if (world.time + world.dt / 2 < readyAt[owner]) return false;
  readyAt[owner] = world.time + reloadTime[owner];
  world.emit(Fired, { by: owner });
  return true;
}

/** Sends a bullet along `angle`, from `muzzle` units out from its owner's centre. */
export function shoot(
  world: World,
  owner: Entity,
  bullet: Prefab,
  { angle, muzzle, speed }: { angle: number; muzzle: number; speed: number },
  ...parts: Part[]
): void {
  const { x, y } = world.get(owner, Position);
  const offset = polar(angle, muzzle);
  world.spawn(
    bullet,
    Position({ x: x + offset.x, y: y + offset.y }),
    Rotation({ angle }),
    Velocity(polar(angle, speed)),
    ...ownership(world, ownerOf(world, owner)),
    ...parts,
  );
}
