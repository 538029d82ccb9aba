import type { Piece } from '../engine/piece';
import { centroidOf, cross, minus } from '../shape/polygon';
import { GRAZE, type Manifold, sticksOut } from './manifold';

/** One side is given up for another only if that is this much better, so that contacts don't flicker. */
const PREFERENCE = 0.01;
/** A side that lies on a chain is never quite parallel to it. */
const TILT_TOLERANCE = 0.02;

/** The side of a piece that another lies furthest outside, and by how far. */
class Parting {
  side = 0;
  gap = 0;

  find(piece: Piece, other: Piece): void {
    let widest = -Infinity;
    for (let side = 0; side < piece.count; side++) {
      const x = piece.normalX(side);
      const y = piece.normalY(side);
      const surfaceX = piece.x(side) * x;
      const surfaceY = piece.y(side) * y;
      let gap = Infinity;
      // One corner that is no further out than the best gap so far is enough to rule a side out.
      for (let corner = 0; corner < other.count && gap > widest; corner++) {
        const height = other.x(corner) * x + other.y(corner) * y - surfaceX - surfaceY;
        if (height < gap) gap = height;
      }
      if (gap <= widest) continue;
      widest = gap;
      this.side = side;
    }
    this.gap = widest;
  }
}

const ofA = new Parting();
const ofB = new Parting();

function mostOpposedSide(piece: Piece, x: number, y: number): number {
  let best = 0;
  let lowest = Infinity;
  for (let side = 0; side < piece.count; side++) {
    const facing = piece.normalX(side) * x + piece.normalY(side) * y;
    if (facing >= lowest) continue;
    lowest = facing;
    best = side;
  }
  return best;
}

/** The side of an edge that faces a piece, if the piece lies in the nook at one of its corners. */
function sideOfNook(edge: Piece, corner: number, piece: Piece): number | undefined {
  const corners = Array.from({ length: piece.count }, (_, i) => piece.corner(i));
  const at = edge.corner(corner);
  const next = edge.neighbours[corner]?.corner(corner) ?? at;
  const [way, nextWay] = [minus(edge.corner(1 - corner), at), minus(next, at)];
  const toPiece = minus(centroidOf(corners), at);
  const bend = cross(way, nextWay);
  if (cross(way, toPiece) * bend <= 0 || cross(toPiece, nextWay) * bend <= 0) return undefined;
  return toPiece.x * edge.normalX(0) + toPiece.y * edge.normalY(0) > 0 ? 0 : 1;
}

/** Cuts the side of `other` that faces a side of `base` down to the stretch that lies over it. */
function clip(
  manifold: Manifold,
  base: Piece,
  { side, gap }: Pick<Parting, 'side' | 'gap'>,
  other: Piece,
): void {
  const x = base.normalX(side);
  const y = base.normalY(side);
  const start = base.corner(side);
  const end = base.corner(base.after(side));
  const facing = mostOpposedSide(other, x, y);
  const following = other.after(facing);
  // The facing side runs the other way, so its end comes first along the base.
  const first = other.corner(following);
  const last = other.corner(facing);
  const length = (end.y - start.y) * x - (end.x - start.x) * y;
  const from = (first.y - start.y) * x - (first.x - start.x) * y;
  const to = (last.y - start.y) * x - (last.x - start.x) * y;
  const fromHeight = (first.x - start.x) * x + (first.y - start.y) * y;
  const toHeight = (last.x - start.x) * x + (last.y - start.y) * y;
  manifold.begin(x, y);
  if (other.isEdge) {
    const nearest = fromHeight < toHeight ? following : facing;
    if (!sticksOut(other, nearest, { x: -x, y: -y }, TILT_TOLERANCE)) {
      // A sharp tip would slip between the two edges of a nook, so there the edge's own side counts.
      const nook = sideOfNook(other, nearest, base);
      if (nook === undefined) return;
      clip(manifold, other, { side: nook, gap: 0 }, base);
      manifold.flip();
      return;
    }
  }
  const low = Math.max(0, from);
  const high = Math.min(length, to);
  if (high - low > Math.min(GRAZE, length / 2, (to - from) / 2)) {
    const slope = (toHeight - fromHeight) / (to - from);
    for (let i = 0; i < 2; i++) {
      const along = i === 0 ? low : high;
      const height = fromHeight + (along - from) * slope;
      const baseX = start.x - y * along;
      const baseY = start.y + x * along;
      manifold.add(baseX, baseY, baseX + x * height, baseY + y * height, height);
    }
  } else if (gap < -GRAZE || (to - from < GRAZE && low <= high)) {
    // They overlap deeply, or an edge meets the side end on.
    const tip = other.corner(fromHeight < toHeight ? following : facing);
    manifold.add(tip.x - x * gap, tip.y - y * gap, tip.x, tip.y, gap);
  }
}

/** Finds where two polygons, or a polygon and an edge, are within `margin` of each other. */
export function meetPolygons(manifold: Manifold, a: Piece, b: Piece, margin: number): void {
  manifold.count = 0;
  ofA.find(a, b);
  if (ofA.gap > margin) return;
  ofB.find(b, a);
  if (ofB.gap > margin) return;
  if (ofB.gap > ofA.gap + (b.isEdge ? -PREFERENCE : PREFERENCE)) {
    clip(manifold, b, ofB, a);
    manifold.flip();
  } else {
    clip(manifold, a, ofA, b);
  }
}
