import { defineComponent, type FilledComponent, f64, text, type Vector } from '@playhead/core';
import { boxCorners, circleCorners, isConvex, type Polygon, signedArea, toOuter } from './polygon';
import { crossesItself, splitConcave } from './split';

const MOST_CONCAVE_POINTS = 1000;
const MOST_CHAIN_POINTS = 10_000;

/** Makes a `Body` a circle round its `Position`. */
export const CircleShape = defineComponent('CircleShape', { radius: f64(10) });

/** Makes a `Body` a rectangle centred on its `Position`. */
export const BoxShape = defineComponent('BoxShape', { width: f64(20), height: f64(20) });

// The corners travel as text in the component, so that snapshots and hashes need nothing else.
const pieces = text();

/** What {@link polygonShape} and {@link compoundShape} fill in. Query or remove it by this name. */
export const PolygonShape = defineComponent('PolygonShape', { pieces });

/** What {@link chainShape} fills in. Query or remove it by this name. */
export const ChainShape = defineComponent('ChainShape', { points: text() });

/** One piece of a compound: a circle, a box or a polygon, placed relative to the `Position`. */
export type ShapePiece = { readonly x?: number; readonly y?: number; readonly angle?: number } & (
  | { readonly radius: number }
  | { readonly width: number; readonly height: number }
  | { readonly points: readonly Vector[] }
);

function cornersOf(piece: ShapePiece): readonly Vector[] {
  if ('points' in piece) return piece.points;
  return 'radius' in piece ? circleCorners(piece.radius) : boxCorners(piece.width, piece.height);
}

function convexPiecesOf(piece: ShapePiece): Polygon[] {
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
  if (isConvex(corners)) return [corners];
  if (corners.length > MOST_CONCAVE_POINTS) {
    throw new Error(
      `A concave polygon can have ${MOST_CONCAVE_POINTS} points at most, not ${corners.length}: use chainShape for terrain`,
    );
  }
  if (crossesItself(corners)) throw new Error("A polygon's sides must not cross each other");
  return splitConcave(corners);
}

/** A shape of several pieces that move as one. The `Position` need not be its centre of mass. */
export function compoundShape(parts: readonly ShapePiece[]): FilledComponent {
  if (parts.length === 0) throw new Error('A compound shape needs one piece at least');
  return PolygonShape({ pieces: JSON.stringify(parts.flatMap(convexPiecesOf)) });
}

/**
 * A polygon, its points in order either way round, relative to the `Position`. A concave one is
 * split into convex pieces.
 */
export function polygonShape(points: readonly Vector[]): FilledComponent {
  return compoundShape([{ points }]);
}

/** How a chain ends. */
export interface ChainOptions {
  /** Joins the last point to the first. A last point that repeats the first does so too. */
  readonly isLoop?: boolean;
}

/**
 * A line of edges through points relative to the `Position`, for a static or moving body. It stops
 * bodies on both sides, and nothing snags where two edges meet.
 */
export function chainShape(
  points: readonly Vector[],
  { isLoop }: ChainOptions = {},
): FilledComponent {
  if (points.length > MOST_CHAIN_POINTS) {
    throw new Error(`A chain can have ${MOST_CHAIN_POINTS} points at most, not ${points.length}`);
  }
  const line = [...points, ...points.slice(0, isLoop ? 1 : 0)]
    .map(({ x, y }) => ({ x, y }))
    .filter(({ x, y }, i, all) => i === 0 || x !== all[i - 1].x || y !== all[i - 1].y);
  if (line.length < 2 || !line.every(({ x, y }) => Number.isFinite(x + y))) {
    throw new Error('A chain needs two or more different points, all of them finite');
  }
  return ChainShape({ points: JSON.stringify(line) });
}
