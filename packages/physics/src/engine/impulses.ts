// Stands in for Matter's velocity solver, whose friction ignores the load and varies with both mass
// and substep: a heavy box slid on for ever. This is the usual sequential impulses, with Coulomb
// friction. As in Matter, speeds are distances per substep and a pushing impulse is negative.

import { clamp } from '@playhead/core';
import { Matter, type MatterBody, type Pair, type Point } from './matter';

const ITERATIONS = 4;
/** Slower meetings than this, in units per second, don't bounce, so that bodies come to rest. */
const IMPACT_SPEED = 40;

/** How fast A's material at a place moves along a direction, as B's sees it. */
function relativeSpeed(a: MatterBody, b: MatterBody, at: Point, along: Point): number {
  const x = a.position.x - a.positionPrev.x - b.position.x + b.positionPrev.x;
  const y = a.position.y - a.positionPrev.y - b.position.y + b.positionPrev.y;
  return (
    x * along.x +
    y * along.y +
    (a.angle - a.anglePrev) * lever(a, at, along) -
    (b.angle - b.anglePrev) * lever(b, at, along)
  );
}

function lever({ position }: MatterBody, at: Point, along: Point): number {
  return (at.x - position.x) * along.y - (at.y - position.y) * along.x;
}

function kick(body: MatterBody, along: Point, arm: number, impulse: number): void {
  if (body.isStatic) return;
  body.positionPrev.x += along.x * impulse * body.inverseMass;
  body.positionPrev.y += along.y * impulse * body.inverseMass;
  body.anglePrev += arm * impulse * body.inverseInertia;
}

/** Changes an impulse towards what gives the `wanted` speed, within limits. Returns the new one. */
function adjust(
  { collision: { parentA: a, parentB: b } }: Pair,
  at: Point,
  along: Point,
  wanted: number,
  impulse: number,
  least: number,
  most: number,
): number {
  const armA = lever(a, at, along);
  const armB = lever(b, at, along);
  const give =
    a.inverseMass + b.inverseMass + armA * armA * a.inverseInertia + armB * armB * b.inverseInertia;
  const ideal = impulse + (relativeSpeed(a, b, at, along) - wanted) / give;
  const next = clamp(ideal, least, most);
  kick(a, along, armA, next - impulse);
  kick(b, along, armB, impulse - next);
  return next;
}

/** Gives touching bodies the speeds with which they part, grip or slide. */
export function solveImpulses(all: Pair[], seconds: number, loadJoints: () => () => void): void {
  const pairs = all.filter((pair) => pair.isActive && !pair.isSensor);
  // Two for each pair: how fast each of its points closed, if that was an impact.
  const impacts = new Float64Array(2 * pairs.length);
  for (let i = 0; i < pairs.length; i++) {
    const { collision, contacts, contactCount } = pairs[i];
    const { parentA, parentB, normal } = collision;
    for (let j = 0; j < contactCount; j++) {
      const closing = -relativeSpeed(parentA, parentB, contacts[j].vertex, normal);
      if (closing > IMPACT_SPEED * seconds) impacts[2 * i + j] = closing;
    }
  }
  Matter.Resolver.preSolveVelocity(pairs);
  const correctJoints = loadJoints();
  for (let round = 0; round < ITERATIONS; round++) {
    correctJoints();
    for (let i = 0; i < pairs.length; i++) {
      const pair = pairs[i];
      const { normal, tangent } = pair.collision;
      for (let j = 0; j < pair.contactCount; j++) {
        const contact = pair.contacts[j];
        const { vertex, normalImpulse, tangentImpulse } = contact;
        const rebound = impacts[2 * i + j] * pair.restitution;
        contact.normalImpulse = adjust(pair, vertex, normal, rebound, normalImpulse, -Infinity, 0);
        const grip = -contact.normalImpulse * pair.friction;
        contact.tangentImpulse = adjust(pair, vertex, tangent, 0, tangentImpulse, -grip, grip);
      }
    }
  }
  // A steady load is the best first guess for the next substep; a blow is not.
  for (let i = 0; i < impacts.length; i++) {
    if (impacts[i] === 0) continue;
    const contact = pairs[i >> 1].contacts[i & 1];
    contact.normalImpulse = contact.tangentImpulse = 0;
  }
}
