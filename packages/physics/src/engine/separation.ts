// A contact gives a little under load, and springs back. Whatever is deeper than that is an overlap,
// which Matter separates by moving the bodies, so that they gain no speed by it.

import { hypot } from '@playhead/core';
import type { Contact } from '../contact/contact';
import { Matter, MILLISECONDS, type Overlap } from './matter';
import type { Rows } from './row';
import type { Solid } from './solid';
import { CONTACT_DEPTH, MENDING_SPEED } from './solver';

const ROUNDS = 3;

function overlapOf({ a, b, place }: Contact, depth: number): Overlap {
  const normal = { x: -place.normalX, y: -place.normalY };
  const collision = { parentA: a.pointMass, parentB: b.pointMass, normal, depth };
  return { isActive: true, isSensor: false, contactCount: 1, slop: 0, separation: 0, collision };
}

function shift(solid: Solid): void {
  const { pointMass } = solid;
  const { x, y } = pointMass.positionImpulse;
  pointMass.totalContacts = pointMass.positionImpulse.x = pointMass.positionImpulse.y = 0;
  if (x === 0 && y === 0) return;
  solid.moveTo(solid.x + x, solid.y + y, solid.angle);
  solid.hasStirred = true;
  solid.leeway -= hypot(x, y);
}

export function separate({ gap, seconds }: Rows, contacts: readonly Contact[]): void {
  const overlaps: Overlap[] = [];
  const solids: Solid[] = [];
  for (const contact of contacts) {
    const { a, b, start, end } = contact;
    let depth = 0;
    for (let row = start; row < end; row++) depth = Math.max(depth, -gap[row] - CONTACT_DEPTH);
    if (depth <= 0) continue;
    // A longer way at once could take a body through whatever is behind it.
    const most = Math.min(MENDING_SPEED * seconds, a.halfThickness / 2, b.halfThickness / 2);
    overlaps.push(overlapOf(contact, Math.min(depth, most)));
    solids.push(a, b);
  }
  Matter.Resolver.preSolvePosition(overlaps);
  for (let i = 0; i < ROUNDS; i++) Matter.Resolver.solvePosition(overlaps, seconds * MILLISECONDS);
  for (const solid of solids) shift(solid);
}
