// All the bodies that lie against each other, or are joined, come to rest together and wake
// together, so that none floats when its support goes.

import type { Entity, ReadonlyWorld } from '@playhead/core';
import { isResting as isRestingInEngine1 } from '../engine-1/sleep';
import { leaderOf } from './islands';
import type { Solid } from './solid';
import type { Space } from './space';
import { findRecord, stateOf } from './state';

/** A body is still once it has kept within this many units of one place for this many ticks. */
const STILL_DISTANCE = 0.1;
const STILL_TICKS = 30;

export function joinGroup({ groups }: Space, solid: Solid, group: number): void {
  solid.group = group;
  if (group === 0) return;
  const members = groups.get(group);
  if (members) members.push(solid);
  else groups.set(group, [solid]);
}

/** Wakes a body's whole group, and says whether it was resting. */
export function wake(space: Space, { group }: Solid): boolean {
  const members = group === 0 ? undefined : space.groups.get(group);
  if (!members) return false;
  for (const member of members) member.group = member.rest.ticks = 0;
  space.groups.delete(group);
  space.resting = undefined;
  return true;
}

/** Wakes what the game has written to since the last step, and all that lay against it. */
export function wakeDisturbed(space: Space): void {
  for (const { a, b, isNear } of space.contacts) {
    if (!isNear) continue;
    if (a.isChanged) wake(space, b);
    if (b.isChanged) wake(space, a);
  }
}

function timeStillness({ x, y, angle, reach, rest }: Solid): void {
  const drift = Math.abs(x - rest.x) + Math.abs(y - rest.y) + Math.abs(angle - rest.angle) * reach;
  if (drift < STILL_DISTANCE) {
    rest.ticks++;
    return;
  }
  rest.x = x;
  rest.y = y;
  rest.angle = angle;
  rest.ticks = 0;
}

/** Puts to rest each of the last substep's islands in which nothing has stirred. */
export function restStillIslands(space: Space, active: readonly Solid[]): void {
  const dynamic = active.filter(({ isDynamic }) => isDynamic);
  for (const solid of dynamic) timeStillness(solid);
  if (!dynamic.some(({ rest }) => rest.ticks >= STILL_TICKS)) return;
  const restless = new Set<Solid>();
  for (const solid of dynamic) {
    const isCarried = solid.island?.couplings.some(({ a, b }) => a.isMoving || b.isMoving);
    if (solid.rest.ticks < STILL_TICKS || isCarried) restless.add(leaderOf(solid));
  }
  for (const { a, b, isDriven } of space.links) {
    if (isDriven) restless.add(leaderOf(a.isDynamic ? a : b));
  }
  for (const solid of dynamic) {
    const leader = leaderOf(solid);
    if (restless.has(leader)) continue;
    joinGroup(space, solid, leader.entity);
    solid.vx = solid.vy = solid.spin = 0;
    space.resting = undefined;
  }
}

/** Whether a dynamic body has come to rest, and is left alone until something disturbs it. */
export function isResting(world: ReadonlyWorld, entity: Entity): boolean {
  if (world.engine === 1) return isRestingInEngine1(world, entity);
  const [, , group = 0] = findRecord(world, stateOf(world).resting, 'bodies', entity) ?? [];
  return group !== 0;
}
