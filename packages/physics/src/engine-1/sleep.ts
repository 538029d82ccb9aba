// Matter puts bodies to sleep one by one, so they float when their support goes. Here all that lie
// against each other, or are joined, fall asleep together and wake together.

import type { Entity, ReadonlyWorld } from '@playhead/core';
import type { Bounds, MatterBody } from './matter';
import { engineOf } from './resource';
import { type EngineState, findLink, type Link } from './state';

/** A body is still once it has kept within this many units of one place for this many ticks. */
const STILL_DISTANCE = 0.1;
const STILL_TICKS = 30;
const TICKS_BETWEEN_CHECKS = 10;
/** A resting contact can lapse for a substep, so neighbours go by bounds this many units apart. */
const MARGIN = 1;

function areNear(a: Bounds, b: Bounds): boolean {
  return (
    a.min.x - MARGIN <= b.max.x &&
    a.max.x + MARGIN >= b.min.x &&
    a.min.y - MARGIN <= b.max.y &&
    a.max.y + MARGIN >= b.min.y
  );
}

function areTied({ ties }: EngineState, { ref: one }: Link, { ref: other }: Link): boolean {
  for (const { a, b } of ties) {
    if ((a === one && b === other) || (a === other && b === one)) return true;
  }
  return false;
}

/** Moves to `group` every one of `others` that a chain of neighbours leads to. Returns the rest. */
function spread(state: EngineState, group: Link[], others: Link[]): Link[] {
  for (let i = 0; i < group.length && others.length > 0; i++) {
    const member = group[i];
    let kept = 0;
    for (const other of others) {
      const isNeighbour =
        areNear(member.body.bounds, other.body.bounds) || areTied(state, member, other);
      if (isNeighbour) group.push(other);
      else others[kept++] = other;
    }
    others.length = kept;
  }
  return others;
}

function isInert(body: MatterBody): boolean {
  return body.isStatic || body.isSleeping;
}

/** Wakes a sleeper, and all that sleep against it. */
export function wake(state: EngineState, link: Link): void {
  if (!link.body.isSleeping) return;
  const group = [link];
  link.body.isSleeping = false;
  const sleepers = state.links.filter(({ body }) => body.isSleeping);
  spread(state, group, sleepers);
  for (const { body, rest } of group) {
    body.isSleeping = false;
    rest.ticks = 0;
  }
  for (const pair of state.detector.pairs.list) {
    const { parentA, parentB } = pair.collision;
    if (pair.timeUpdated !== Infinity || (isInert(parentA) && isInert(parentB))) continue;
    pair.timeUpdated = state.stamp;
    pair.isActive = true;
  }
}

export function wakeAround(state: EngineState, bounds: Bounds): void {
  for (const link of state.links) {
    if (link.body.isSleeping && areNear(link.body.bounds, bounds)) wake(state, link);
  }
}

function putToSleep({ body }: Link): void {
  const { position, positionPrev, positionImpulse } = body;
  body.isSleeping = true;
  positionPrev.x = position.x;
  positionPrev.y = position.y;
  body.anglePrev = body.angle;
  positionImpulse.x = positionImpulse.y = 0;
}

/** Puts to sleep each group in which nothing has stirred. `active` are all that the step moved. */
export function updateResting(state: EngineState, active: readonly Link[], tick: number): void {
  for (const { body, rest, reach } of active) {
    const { x, y } = body.position;
    const drift =
      Math.abs(x - rest.x) + Math.abs(y - rest.y) + Math.abs(body.angle - rest.angle) * reach;
    if (drift < STILL_DISTANCE && !body.isStatic) {
      rest.ticks++;
    } else {
      rest.x = x;
      rest.y = y;
      rest.angle = body.angle;
      rest.ticks = 0;
    }
  }
  if (tick % TICKS_BETWEEN_CHECKS !== 0) return;
  const still = active.filter(({ rest }) => rest.ticks >= STILL_TICKS);
  const restless = active.filter(({ rest }) => rest.ticks < STILL_TICKS);
  for (const link of spread(state, restless, still)) putToSleep(link);
  // Matter drops a pair that it hasn't updated. Kept, its impulses hold a stack up as it wakes.
  for (const pair of state.detector.pairs.list) {
    if (!isInert(pair.collision.parentA) || !isInert(pair.collision.parentB)) continue;
    pair.timeUpdated = Infinity;
    pair.isActive = false;
  }
}

/** Whether a dynamic body has come to rest, and costs no time until something disturbs it. */
export function isResting(world: ReadonlyWorld, entity: Entity): boolean {
  const link = findLink(engineOf(world), entity);
  return link !== undefined && world.deref(link.ref) === entity && link.body.isSleeping;
}
