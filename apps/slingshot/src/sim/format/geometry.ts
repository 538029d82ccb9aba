// Where pieces lie, and what is tied to what. The rules, the view and the editor all go by this.

import { atan2, clamp, cos, hypot, lerp, sin, type Vector } from '@playhead/core';
import { type Piece, type PieceOf, placesOf, spanOf } from './pieces';

export const GRUMP_RADIUS = 24;
export const BUMPER_THICKNESS = 26;
export const GATE_RADIUS = 46;
export const WIND_WIDTH = 130;
/** How long a bumper or a flier takes to go one way. */
export const PASS_SECONDS = 2;

const PLANK = { length: 54, thickness: 16 };
/** How far the middle of a bridge hangs, as a share of its span. */
const SAG = 0.05;
/** A knot or a hinge this near to a piece still takes hold of it. */
const GRIP = 4;

/** A point of a frame whose origin and turn are `pose`'s, in world coordinates. */
export function placeIn(pose: Vector & { readonly angle?: number }, { x, y }: Vector): Vector {
  const [across, down] = [cos(pose.angle ?? 0), sin(pose.angle ?? 0)];
  return { x: pose.x + x * across - y * down, y: pose.y + x * down + y * across };
}

/** The upright box round a block or a grump, or round any other piece's points. */
export function boundsOf(piece: Piece): Record<'left' | 'right' | 'top' | 'bottom', number> {
  let corners = placesOf(piece);
  if (piece.kind === 'grump') {
    corners = [-1, 1].map((side) => ({
      x: piece.x + side * GRUMP_RADIUS,
      y: piece.y - (1 - side) * GRUMP_RADIUS,
    }));
  } else if (piece.kind === 'block') {
    const [x, y] = [piece.width / 2, piece.height / 2];
    const pose = piece.form === 'ball' ? { ...piece, angle: 0 } : piece;
    corners = [-x, x].flatMap((across) =>
      [-y, y].map((down) => placeIn(pose, { x: across, y: down })),
    );
  }
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  return {
    left: Math.min(...xs),
    right: Math.max(...xs),
    top: Math.min(...ys),
    bottom: Math.max(...ys),
  };
}

/** A roof's corners, round the middle of its box. */
export function roofCorners(width: number, height: number): Vector[] {
  return [
    { x: 0, y: -height / 2 },
    { x: width / 2, y: height / 2 },
    { x: -width / 2, y: height / 2 },
  ];
}

/** The point of a line that is nearest to another point. */
export function nearestOn([from, to]: readonly Vector[], point: Vector): Vector {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy);
  const share = clamp(along || 0, 0, 1);
  return { x: from.x + dx * share, y: from.y + dy * share };
}

export function headingOf([from, to]: readonly Vector[]): number {
  return atan2(to.y - from.y, to.x - from.x);
}

/** Whether a block or a grump lies at a point, or within `margin` of it. A roof goes by its box. */
export function covers(piece: Piece, point: Vector, margin = GRIP): boolean {
  if (piece.kind !== 'block' && piece.kind !== 'grump') return false;
  const offset = { x: point.x - piece.x, y: point.y - piece.y };
  if (piece.kind === 'grump') {
    return hypot(offset.x, offset.y + GRUMP_RADIUS) <= GRUMP_RADIUS + margin;
  }
  if (piece.form === 'ball') return hypot(offset.x, offset.y) <= piece.width / 2 + margin;
  const { x, y } = placeIn({ x: 0, y: 0, angle: -(piece.angle ?? 0) }, offset);
  return Math.abs(x) <= piece.width / 2 + margin && Math.abs(y) <= piece.height / 2 + margin;
}

/** The indices of the pieces that a rope's two ends, or a hinge, take hold of. -1 is the bare spot. */
export function holdersOf(pieces: readonly Piece[], tie: PieceOf<'rope' | 'hinge'>): number[] {
  const at = (point: Vector): number[] =>
    pieces.flatMap((piece, index) => (covers(piece, point) ? [index] : []));
  if (tie.kind === 'rope') {
    const [from, to] = tie.points.map((point) => at(point).at(-1) ?? -1);
    return from === to ? [-1, -1] : [from, to];
  }
  const [top = -1, under = -1] = at(tie)
    .filter((index) => pieces[index].kind === 'block')
    .reverse();
  return [top, under];
}

/** The place on a bridge's middle line that is a share of the way across. */
function alongBridge(points: readonly Vector[], share: number): Vector {
  const [from, to] = points;
  const drop = 4 * share * (1 - share) * SAG * Math.abs(to.x - from.x);
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) + drop };
}

/** A bridge's planks, and the pins between them, of which there is one more. */
export function planksOf({ points }: PieceOf<'bridge'>): {
  pins: Vector[];
  planks: PieceOf<'block'>[];
} {
  // An odd number leaves a level plank in the middle, to stand on.
  const count = 1 + 2 * Math.max(1, Math.round((spanOf(points) / PLANK.length - 1) / 2));
  const pins = Array.from({ length: count + 1 }, (_, i) => alongBridge(points, i / count));
  const planks = pins.slice(1).map((to, i) => barBetween('wood', [pins[i], to], PLANK.thickness));
  return { pins, planks };
}

/** A block that reaches from one point to another. */
export function barBetween(
  material: PieceOf<'block'>['material'],
  points: readonly Vector[],
  height: number,
): PieceOf<'block'> {
  const [from, to] = points;
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const width = Math.round(spanOf(points));
  return {
    kind: 'block',
    material,
    form: 'box',
    ...middle,
    width,
    height,
    angle: headingOf(points),
  };
}
