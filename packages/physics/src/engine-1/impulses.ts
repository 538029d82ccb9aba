// Stands in for Matter's velocity solver, whose friction ignores the load and varies with both mass
// and substep: a heavy box slid on for ever. This is the usual sequential impulses, with Coulomb
// friction. As in Matter, speeds are distances per substep and a pushing impulse is negative. It
// works in typed arrays, which is twice as fast as going through Matter's objects.

import type { World } from '@playhead/core';
import type { MatterBody, Pair, Point } from './matter';
import { type EngineState, type Link, linkOf } from './state';

const ITERATIONS = 4;
/** Slower meetings than this, in units per second, don't bounce, so that bodies come to rest. */
const IMPACT_SPEED = 40;

// A body's numbers, from `entity * BODY`: its speed along x and y, its spin, and its inverse masses.
const BODY = 5;
const Y = 1;
const SPIN = 2;
const PER_MASS = 3;
const PER_INERTIA = 4;

// A row is one direction at one point of contact: the normal, and then the tangent.
const ROW = 8;
const ALONG_Y = 1;
const ARM_A = 2;
const ARM_B = 3;
const MASS = 4;
const IMPULSE = 5;
/** How fast the point closed, if that was an impact. */
const CLOSING = 6;
/** The bounce of a normal, or the friction of a tangent. */
const SETTING = 7;

interface Workspace {
  readonly bodies: Float64Array;
  rows: Float64Array;
  /** For each point, where its two bodies' numbers start. */
  ends: Int32Array;
}

function createWorkspace({ capacity }: World): Workspace {
  const bodies = new Float64Array((capacity + 1) * BODY);
  return { bodies, rows: new Float64Array(0), ends: new Int32Array(0) };
}

function loadSpeeds(bodies: Float64Array, links: readonly Link[]): void {
  for (const { entity, body } of links) {
    const at = entity * BODY;
    bodies[at] = body.position.x - body.positionPrev.x;
    bodies[at + Y] = body.position.y - body.positionPrev.y;
    bodies[at + SPIN] = body.angle - body.anglePrev;
    bodies[at + PER_MASS] = body.inverseMass;
    bodies[at + PER_INERTIA] = body.inverseInertia;
  }
}

function storeSpeeds(bodies: Float64Array, links: readonly Link[]): void {
  for (const { entity, body } of links) {
    if (body.isStatic) continue;
    const at = entity * BODY;
    body.positionPrev.x = body.position.x - bodies[at];
    body.positionPrev.y = body.position.y - bodies[at + Y];
    body.anglePrev = body.angle - bodies[at + SPIN];
  }
}

/** How fast A's material moves along a row, as B's sees it. */
function speedAlong({ bodies, rows }: Workspace, row: number, a: number, b: number): number {
  return (
    (bodies[a] - bodies[b]) * rows[row] +
    (bodies[a + Y] - bodies[b + Y]) * rows[row + ALONG_Y] +
    bodies[a + SPIN] * rows[row + ARM_A] -
    bodies[b + SPIN] * rows[row + ARM_B]
  );
}

function kick({ bodies, rows }: Workspace, row: number, a: number, b: number, size: number): void {
  const x = rows[row] * size;
  const y = rows[row + ALONG_Y] * size;
  bodies[a] -= x * bodies[a + PER_MASS];
  bodies[a + Y] -= y * bodies[a + PER_MASS];
  bodies[a + SPIN] -= rows[row + ARM_A] * size * bodies[a + PER_INERTIA];
  bodies[b] += x * bodies[b + PER_MASS];
  bodies[b + Y] += y * bodies[b + PER_MASS];
  bodies[b + SPIN] += rows[row + ARM_B] * size * bodies[b + PER_INERTIA];
}

function aimRow(
  rows: Float64Array,
  row: number,
  a: MatterBody,
  b: MatterBody,
  at: Point,
  { x, y }: Point,
): void {
  const armA = (at.x - a.position.x) * y - (at.y - a.position.y) * x;
  const armB = (at.x - b.position.x) * y - (at.y - b.position.y) * x;
  const turning = armA * armA * a.inverseInertia + armB * armB * b.inverseInertia;
  rows[row] = x;
  rows[row + ALONG_Y] = y;
  rows[row + ARM_A] = armA;
  rows[row + ARM_B] = armB;
  rows[row + MASS] = 1 / (a.inverseMass + b.inverseMass + turning);
}

/** Fills in two rows for each point of contact, and returns the number of points. */
function loadContacts(space: Workspace, pairs: readonly Pair[], seconds: number): number {
  if (space.ends.length < 4 * pairs.length) {
    space.ends = new Int32Array(8 * pairs.length);
    space.rows = new Float64Array(space.ends.length * ROW);
  }
  const { rows, ends } = space;
  let count = 0;
  for (const pair of pairs) {
    if (!pair.isActive || pair.isSensor) continue;
    const { parentA, parentB, normal, tangent } = pair.collision;
    const a = linkOf(parentA).entity * BODY;
    const b = linkOf(parentB).entity * BODY;
    for (let i = 0; i < pair.contactCount; i++, count++) {
      const contact = pair.contacts[i];
      const row = 2 * count * ROW;
      ends[2 * count] = a;
      ends[2 * count + 1] = b;
      aimRow(rows, row, parentA, parentB, contact.vertex, normal);
      aimRow(rows, row + ROW, parentA, parentB, contact.vertex, tangent);
      const closing = -speedAlong(space, row, a, b);
      rows[row + CLOSING] = closing > IMPACT_SPEED * seconds ? closing : 0;
      rows[row + SETTING] = pair.restitution;
      rows[row + IMPULSE] = contact.normalImpulse;
      rows[row + ROW + SETTING] = pair.friction;
      rows[row + ROW + IMPULSE] = contact.tangentImpulse;
    }
  }
  return count;
}

function repeatLastImpulses(space: Workspace, count: number): void {
  const { rows, ends } = space;
  for (let i = 0; i < 2 * count; i++) {
    kick(space, i * ROW, ends[i & ~1], ends[i | 1], rows[i * ROW + IMPULSE]);
  }
}

function correctImpulses(space: Workspace, count: number): void {
  const { rows, ends } = space;
  for (let i = 0; i < count; i++) {
    const a = ends[2 * i];
    const b = ends[2 * i + 1];
    const row = 2 * i * ROW;
    const excess = speedAlong(space, row, a, b) - rows[row + CLOSING] * rows[row + SETTING];
    const push = Math.min(0, rows[row + IMPULSE] + excess * rows[row + MASS]);
    kick(space, row, a, b, push - rows[row + IMPULSE]);
    rows[row + IMPULSE] = push;
    const side = row + ROW;
    const limit = -push * rows[side + SETTING];
    const wanted = rows[side + IMPULSE] + speedAlong(space, side, a, b) * rows[side + MASS];
    const grip = Math.max(-limit, Math.min(limit, wanted));
    kick(space, side, a, b, grip - rows[side + IMPULSE]);
    rows[side + IMPULSE] = grip;
  }
}

function storeImpulses({ rows }: Workspace, pairs: readonly Pair[]): void {
  let row = 0;
  for (const pair of pairs) {
    if (!pair.isActive || pair.isSensor) continue;
    for (let i = 0; i < pair.contactCount; i++, row += 2 * ROW) {
      // A steady load is the best first guess for the next substep; a blow is not.
      const isSteady = rows[row + CLOSING] === 0;
      pair.contacts[i].normalImpulse = isSteady ? rows[row + IMPULSE] : 0;
      pair.contacts[i].tangentImpulse = isSteady ? rows[row + ROW + IMPULSE] : 0;
    }
  }
}

/**
 * Gives touching bodies the speeds with which they part, grip or slide. `correctJoints` works on
 * Matter's bodies, in turn with each round.
 */
export function solveImpulses(
  world: World,
  { links, detector, substep }: EngineState,
  correctJoints: (() => void) | undefined,
): void {
  const space = world.scratch(createWorkspace);
  loadSpeeds(space.bodies, links);
  const count = loadContacts(space, detector.pairs.list, substep);
  repeatLastImpulses(space, count);
  for (let round = 0; round < ITERATIONS; round++) {
    if (correctJoints) {
      storeSpeeds(space.bodies, links);
      correctJoints();
      loadSpeeds(space.bodies, links);
    }
    correctImpulses(space, count);
  }
  storeSpeeds(space.bodies, links);
  storeImpulses(space, detector.pairs.list);
}
