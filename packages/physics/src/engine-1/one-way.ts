import type { World } from '@playhead/core';
import { OneWay } from '../tiles/one-way';
import type { MatterBody, Pair } from './matter';
import { linkOf } from './state';

/** How deep a resting body may lie in a platform, in world units. */
const RESTING_DEPTH = 1;

function comesDownOn(body: MatterBody, platform: MatterBody): boolean {
  const fallen =
    body.position.y - body.positionPrev.y - (platform.position.y - platform.positionPrev.y);
  const bottom = Math.max(...body.vertices.map(({ y }) => y));
  const top = Math.min(...platform.vertices.map(({ y }) => y));
  return bottom - top <= Math.max(0, fallen) + RESTING_DEPTH && fallen > -RESTING_DEPTH / 10;
}

/** Leaves out the meetings of bodies with a `OneWay` that they are passing through. */
export function withoutPassing<T extends Pair['collision']>(world: World, collisions: T[]): T[] {
  if (world.first(OneWay) === undefined) return collisions;
  const passes = (body: MatterBody, platform: MatterBody): boolean =>
    world.has(linkOf(platform).entity, OneWay) && !comesDownOn(body, platform);
  return collisions.filter(
    ({ parentA, parentB }) => !passes(parentA, parentB) && !passes(parentB, parentA),
  );
}
