import { defineComponent, type FilledComponent, f64, text, type Vector } from '@playhead/core';
import { boxCorners, circleCorners, isConvex, signedArea, toOuter } from './polygon';

/** Makes a `Body` a circle round its `Position`. */
export const CircleShape = defineComponent('CircleShape', { radius: f64(10) });

/** Makes a `Body` a rectangle centred on its `Position`. */
export const BoxShape = defineComponent('BoxShape', { width: f64(20), height: f64(20) });

// The corners travel as text in the component, so that snapshots and hashes need nothing else.
const pieces = text();

/** What {@link polygonShape} and {@link compoundShape} fill in. Query or remove it by this name. */
export const PolygonShape = defineComponent('PolygonShape', { pieces });

/** One piece of a compound: a circle, a box or a convex polygon, placed relative to the `Position`. */
export type ShapePiece = { readonly x?: number; readonly y?: number; readonly angle?: number } & (
  | { readonly radius: number }
  | { readonly width: number; readonly height: number }
  | { readonly points: readonly Vector[] }
);

function cornersOf(piece: ShapePiece): readonly Vector[] {
  if ('points' in piece) return piece.points;
  return 'radius' in piece ? circleCorners(piece.radius) : boxCorners(piece.width, piece.height);
}

function place(piece: ShapePiece): Vector[] {
  const { x = 0, y = 0, angle = 0 } = piece;
  const corners = cornersOf(piece)
    .map((corner) => toOuter(corner, { x, y, angle }))
    .filter((corner, i, all) => {
      const next = all[(i + 1) % all.length];
      return corner.x !== next.x || corner.y !== next.y;
    });
  const area = signedArea(corners);
  if (area === 0 || !Number.isFinite(area)) {
    throw new Error('A shape needs three or more finite points that enclose an area');
  }
  if (area < 0) corners.reverse();
  if (!isConvex(corners)) {
    throw new Error('A polygon must be convex: build a hollow shape with compoundShape');
  }
  return corners;
}

/** A shape of several pieces that move as one. The `Position` need not be its centre of mass. */
export function compoundShape(parts: readonly ShapePiece[]): FilledComponent {
  if (parts.length === 0) throw new Error('A compound shape needs one piece at least');
  return PolygonShape({ pieces: JSON.stringify(parts.map(place)) });
}

/** A convex polygon, its points in order either way round, relative to the `Position`. */
export function polygonShape(points: readonly Vector[]): FilledComponent {
  return compoundShape([{ points }]);
}
