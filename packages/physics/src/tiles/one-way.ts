import { defineComponent, type ReadonlyWorld } from '@playhead/core';
import type { MatterBody, Pair } from '../engine-1/matter';
import { linkOf } from '../engine-1/state';

/** Tags a level, unturned body that stops only what comes down on its top. */
export const OneWay = defineComponent('OneWay');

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
export function withoutPassing<T extends Pair['collision']>(
  world: ReadonlyWorld,
  collisions: T[],
): T[] {
  if (world.first(OneWay) === undefined) return collisions;
  const passes = (body: MatterBody, platform: MatterBody): boolean =>
    world.has(linkOf(platform).entity, OneWay) && !comesDownOn(body, platform);
  return collisions.filter(
    ({ parentA, parentB }) => !passes(parentA, parentB) && !passes(parentB, parentA),
  );
}
