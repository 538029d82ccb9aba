import type { Point3 } from './projection';

/** What sorting needs to know about a thing. */
export interface Sortable {
  /** The corners of the upright box round it. */
  readonly min: Point3;
  readonly max: Point3;
  /** The depth of its middle. */
  readonly depth: number;
  /** Its extent on the screen. */
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

const AXES = ['y', 'x', 'z'] as const;

/** Of two things with a plane between them, the one on the eye's side of it is in front. */
function isBehind(one: Sortable, other: Sortable, eye: Point3): boolean {
  for (const axis of AXES) {
    if (one.max[axis] <= other.min[axis]) return eye[axis] > one.max[axis];
    if (other.max[axis] <= one.min[axis]) return eye[axis] <= other.max[axis];
  }
  return one.depth >= other.depth;
}

/**
 * The order in which to draw things, back to front. Depth alone would put a crate behind the long
 * wall that it stands before, so things that overlap on the screen are compared pair by pair.
 */
export function inDrawingOrder<T extends Sortable>(things: readonly T[], eye: Point3): T[] {
  const nodes = things
    .toSorted((one, other) => other.depth - one.depth)
    .map((thing, rank) => ({ thing, rank, hides: [] as number[], isReached: false }));
  const fromLeft = nodes.toSorted((one, other) => one.thing.left - other.thing.left);
  fromLeft.forEach((one, i) => {
    for (let j = i + 1; j < fromLeft.length && fromLeft[j].thing.left < one.thing.right; j++) {
      const other = fromLeft[j];
      if (other.thing.top >= one.thing.bottom || other.thing.bottom <= one.thing.top) continue;
      const [far, near] = one.rank < other.rank ? [one, other] : [other, one];
      if (isBehind(far.thing, near.thing, eye)) near.hides.push(far.rank);
      else far.hides.push(near.rank);
    }
  });
  const order: T[] = [];
  function place(rank: number): void {
    const node = nodes[rank];
    if (node.isReached) return;
    node.isReached = true;
    for (const hidden of node.hides) place(hidden);
    order.push(node.thing);
  }
  for (const { rank } of nodes) place(rank);
  return order;
}
