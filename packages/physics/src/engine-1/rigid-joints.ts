// Pins and ropes are solved in turn with the contacts, so that they hold a heavy load still.

import type { Vector } from '@playhead/core';
import { cross, minus } from '../shape/polygon';
import { endsOf, isFree, type Joined, type Joints } from './joints';
import { Matter } from './matter';
import type { Link } from './state';
import { velocityAt } from './tracking';

const AXES = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];

/** One direction in which a joint keeps its ends from parting. */
interface Hold {
  readonly joint: Joined;
  readonly from: Vector;
  readonly to: Vector;
  readonly along: Vector;
  /** Which of the joint's loads is its own. */
  readonly slot: number;
  /** How much further the ends may part; negative if they are too far apart. */
  readonly slack: number;
  /** How much a unit of pull moves them together. */
  readonly give: number;
}

function giveOf(link: Link | undefined, at: Vector, along: Vector): number {
  if (!isFree(link)) return 0;
  const lever = cross(minus(at, link.body.position), along);
  return link.body.inverseMass + lever * lever * link.body.inverseInertia;
}

function holdsOf(joint: Joined): Hold[] {
  const { a, b, values } = joint;
  const { from, to, distance } = endsOf(joint);
  const isRope = values.kind === 'rope';
  if ((!isFree(a) && !isFree(b)) || (isRope && distance === 0)) return [];
  const gap = minus(to, from);
  return (isRope ? [{ x: gap.x / distance, y: gap.y / distance }] : AXES).map((along, slot) => {
    const slack = isRope ? values.length - distance : -(gap.x * along.x + gap.y * along.y);
    const give = giveOf(a, from, along) + giveOf(b, to, along);
    return { joint, from, to, along, slot, slack, give };
  });
}

/** Pulls the ends together by `size` in mass times distance: their places, or their next moves. */
function pull({ joint, from, to, along }: Hold, size: number, target: 'place' | 'speed'): void {
  for (const [link, at, signed] of [
    [joint.a, from, size],
    [joint.b, to, -size],
  ] as const) {
    if (!isFree(link)) continue;
    const { body } = link;
    const { x, y } = body.position;
    const way = signed * body.inverseMass;
    const turned = cross(minus(at, body.position), along) * signed * body.inverseInertia;
    if (target === 'place') {
      Matter.Body.setPosition(body, { x: x + along.x * way, y: y + along.y * way });
      Matter.Body.setAngle(body, body.angle + turned);
    } else {
      body.positionPrev.x -= along.x * way;
      body.positionPrev.y -= along.y * way;
      body.anglePrev -= turned;
    }
  }
}

/** Puts ends that have strayed back in place, without changing their speeds. */
export function closeJoints({ rigid }: Joints): void {
  for (const hold of rigid.flatMap(holdsOf)) {
    if (hold.slack < 0 || hold.joint.values.kind === 'pin') {
      pull(hold, -hold.slack / hold.give, 'place');
    }
  }
}

/** Gives what makes one round of corrections to the joints' loads, starting from their last ones. */
export function loadJoints({ rigid }: Joints, seconds: number): (() => void) | undefined {
  const holds = rigid.flatMap(holdsOf);
  if (holds.length === 0) return undefined;
  const squared = seconds * seconds;
  let unloaded = holds;
  return () => {
    for (const hold of unloaded) pull(hold, hold.joint.load[hold.slot] * squared, 'speed');
    unloaded = [];
    for (const hold of holds) {
      const { joint, from, to, along, slot, slack, give } = hold;
      const ofB = joint.b ? velocityAt(joint.b.body, to) : { x: 0, y: 0 };
      const { x, y } = minus(ofB, velocityAt(joint.a.body, from));
      const isRope = joint.values.kind === 'rope';
      const excess = (x * along.x + y * along.y) * seconds - (isRope ? Math.max(0, slack) : 0);
      const wanted = joint.load[slot] + excess / give / squared;
      const load = isRope ? Math.max(0, wanted) : wanted;
      pull(hold, (load - joint.load[slot]) * squared, 'speed');
      joint.load[slot] = load;
    }
  };
}
