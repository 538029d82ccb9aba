import { defineComponent, type World } from '@playhead/core';
import { createSweptBodies } from '../contact/swept-contacts';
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

/**
 * Leaves out the meetings of bodies with a `OneWay` that they are passing through, and of characters
 * with what their way was swept against.
 */
export function withoutPassing<T extends Pair['collision']>(world: World, collisions: T[]): T[] {
  const swept = world.scratch(createSweptBodies);
  if (swept.size === 0 && world.first(OneWay) === undefined) return collisions;
  const passes = (body: MatterBody, platform: MatterBody): boolean =>
    (platform.isStatic && !platform.isSensor && swept.has(linkOf(body).entity)) ||
    (world.has(linkOf(platform).entity, OneWay) && !comesDownOn(body, platform));
  return collisions.filter(
    ({ parentA, parentB }) => !passes(parentA, parentB) && !passes(parentB, parentA),
  );
}
