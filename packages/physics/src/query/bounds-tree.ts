import type { Vector } from '@playhead/core';

/** An upright rectangle round something. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Whether some bounds may hold what is looked for. It must pass any that enclose bounds which pass. */
export type BoundsTest = (bounds: Bounds) => boolean;

/** Bounds that enclose two smaller trees, or a few items. */
export interface BoundsTree<T> {
  readonly bounds: Bounds;
  readonly branches: readonly BoundsTree<T>[];
  readonly items: readonly T[];
}

interface Bounded {
  readonly bounds: Bounds;
}

const MOST_IN_LEAF = 8;
/** Bounds are this much too large, so that rounding never hides what touches their edge. */
const PADDING = 1e-3;

export function boundsOf(points: readonly Vector[], radius = 0): Bounds {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  const margin = radius + PADDING;
  // Unlike Math.min, these pass over a NaN, so that one bad body doesn't hide the others.
  for (const { x, y } of points) {
    if (x - margin < bounds.left) bounds.left = x - margin;
    if (x + margin > bounds.right) bounds.right = x + margin;
    if (y - margin < bounds.top) bounds.top = y - margin;
    if (y + margin > bounds.bottom) bounds.bottom = y + margin;
  }
  return bounds;
}

/** Passes the bounds that overlap an upright rectangle. */
export function overlapping({ x, y }: Vector, halfWidth: number, halfHeight: number): BoundsTest {
  return ({ left, top, right, bottom }) =>
    left <= x + halfWidth &&
    right >= x - halfWidth &&
    top <= y + halfHeight &&
    bottom >= y - halfHeight;
}

/** Passes the bounds that a line crosses. */
export function crossedBy(from: Vector, to: Vector): BoundsTest {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const way = { x: to.x - from.x, y: to.y - from.y };
  const isNear = overlapping(middle, Math.abs(way.x) / 2, Math.abs(way.y) / 2);
  return (bounds) => {
    if (!isNear(bounds)) return false;
    const { left, top, right, bottom } = bounds;
    const aside = way.x * (top + bottom - 2 * from.y) - way.y * (left + right - 2 * from.x);
    return Math.abs(aside) <= Math.abs(way.x) * (bottom - top) + Math.abs(way.y) * (right - left);
  };
}

function enclose(items: readonly Bounded[]): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { bounds } of items) {
    left = Math.min(left, bounds.left);
    top = Math.min(top, bounds.top);
    right = Math.max(right, bounds.right);
    bottom = Math.max(bottom, bounds.bottom);
  }
  return { left, top, right, bottom };
}

/** Halves the items along their longer side, again and again. It reorders `items`. */
export function buildTree<T extends Bounded>(items: T[]): BoundsTree<T> {
  const bounds = enclose(items);
  if (items.length <= MOST_IN_LEAF) return { bounds, branches: [], items };
  const isWide = bounds.right - bounds.left > bounds.bottom - bounds.top;
  items.sort(({ bounds: a }, { bounds: b }) =>
    isWide ? a.left + a.right - b.left - b.right : a.top + a.bottom - b.top - b.bottom,
  );
  const half = items.length >> 1;
  return { bounds, branches: [items.slice(0, half), items.slice(half)].map(buildTree), items: [] };
}

/** The items whose bounds pass the test, in no set order. */
export function searchTree<T extends Bounded>(
  tree: BoundsTree<T>,
  test: BoundsTest,
  found: T[] = [],
): T[] {
  if (!test(tree.bounds)) return found;
  for (const item of tree.items) if (test(item.bounds)) found.push(item);
  for (const branch of tree.branches) searchTree(branch, test, found);
  return found;
}
