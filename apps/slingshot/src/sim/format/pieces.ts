// What a level is made of, in world coordinates: y is 0 at the ground, and negative above it. The
// game's own levels and a stranger's have the same pieces, so every count and size has a bound.

import type { Vector } from '@playhead/core';
import * as v from 'valibot';
import { FORMS, MATERIALS } from '../kinds';

/** The furthest that a piece can be from the left edge, and from the ground. */
export const EXTENT = { x: 2400, height: 900 };
/** The shortest and the longest side of a block. */
export const SIDE = { least: 16, most: 400 };
export const MOST_SHIELDS = 3;
/** The two ends of a piece are at least this far apart, and a bridge's at most that far. */
const SPAN = { least: 60, bridge: 600 };

function between(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(least), v.maxValue(most));
}

/** Every corner turns clockwise and the outline goes round once, which rules out a star. */
function isConvex(corners: readonly Vector[]): boolean {
  return corners.every((from, i) => {
    const to = corners[(i + 1) % corners.length];
    const isInside = (other: Vector): boolean =>
      (to.x - from.x) * (other.y - from.y) - (to.y - from.y) * (other.x - from.x) > 1;
    return corners.every((other) => other === from || other === to || isInside(other));
  });
}

export function spanOf([from, to]: readonly Vector[]): number {
  return Math.sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
}

function ends(longest = Infinity): v.GenericSchema<readonly Vector[]> {
  const fits = (points: Vector[]): boolean =>
    points.length === 2 && spanOf(points) >= SPAN.least && spanOf(points) <= longest;
  return v.pipe(v.array(v.object(place)), v.check(fits)) as v.GenericSchema<readonly Vector[]>;
}

const place = { x: between(0, EXTENT.x), y: between(-EXTENT.height, 0) };
/** Radians clockwise. */
const angle = between(-7, 7);
const side = between(SIDE.least, SIDE.most);
/** Hits that it can take before the one that kills it. */
const shield = v.optional(v.pipe(between(0, MOST_SHIELDS), v.integer()));
const outline = v.pipe(
  v.array(v.object(place)),
  v.minLength(3),
  v.maxLength(8),
  v.check((corners) => corners.length > 8 || isConvex(corners)),
) as v.GenericSchema<readonly Vector[]>;

export const PieceSchema = v.variant('kind', [
  v.object({ kind: v.literal('land'), points: outline }),
  // Placed by its middle. A ball goes by its width alone.
  v.object({
    kind: v.literal('block'),
    material: v.picklist(MATERIALS),
    form: v.picklist(FORMS),
    ...place,
    width: side,
    height: side,
    angle: v.optional(angle),
  }),
  // Placed by its feet.
  v.object({ kind: v.literal('grump'), ...place, shield }),
  // A flier and a bumper go to and fro between their points.
  v.object({ kind: v.literal('flier'), points: ends(), shield }),
  v.object({ kind: v.literal('bumper'), points: ends(), length: side, angle }),
  // Each end is tied to the block or the grump that is there, or else to the spot.
  v.object({ kind: v.literal('rope'), points: ends() }),
  v.object({ kind: v.literal('bridge'), points: ends(SPAN.bridge) }),
  // It joins two blocks, or nails one to the spot. With a `spin`, in radians a second, it is a mill.
  v.object({ kind: v.literal('hinge'), ...place, spin: v.optional(between(-4, 4)) }),
  // Wind and gates take a star from the first point towards the second.
  v.object({ kind: v.literal('wind'), points: ends() }),
  v.object({ kind: v.literal('gates'), points: ends() }),
]);

export type Piece = Readonly<v.InferOutput<typeof PieceSchema>>;
export type PieceOf<Kind extends Piece['kind']> = Extract<Piece, { kind: Kind }>;

/** The points that say where a piece is. */
export function placesOf(piece: Piece): readonly Vector[] {
  return 'points' in piece ? piece.points : [piece];
}

export function piecesOf<Kind extends Piece['kind']>(
  { pieces }: { readonly pieces: readonly Piece[] },
  ...kinds: Kind[]
): PieceOf<Kind>[] {
  return pieces.filter((piece): piece is PieceOf<Kind> => kinds.includes(piece.kind as Kind));
}
