// Earcut needs only + - * and /, so every JavaScript engine cuts alike. Its version is pinned, since
// other triangles would change every replay that has a concave body.

import type { Vector } from '@playhead/core';
import earcut, { refine } from 'earcut';
import { cross, edgesOf, isConvex, minus, type Polygon, signedArea } from './polygon';

/** A piece of less area than this is a rounding error between points that lie in line. */
const LEAST_AREA = 1e-9;

function straddles([from, to]: Polygon, [one, other]: Polygon): boolean {
  const way = minus(to, from);
  return cross(way, minus(one, from)) * cross(way, minus(other, from)) < -LEAST_AREA;
}

export function crossesItself(polygon: Polygon): boolean {
  const edges = edgesOf(polygon);
  return edges.some((edge, i) =>
    edges.slice(i + 2).some((other) => straddles(edge, other) && straddles(other, edge)),
  );
}

function trianglesOf(polygon: Polygon): Polygon[] {
  const coordinates = polygon.flatMap(({ x, y }) => [x, y]);
  const indices = earcut(coordinates);
  refine(indices, coordinates);
  return Array.from({ length: indices.length / 3 }, (_, i) => {
    const corners = indices.slice(3 * i, 3 * i + 3).map((index) => polygon[index]);
    return signedArea(corners) < 0 ? corners.reverse() : corners;
  }).filter((triangle) => signedArea(triangle) > LEAST_AREA);
}

/** All of a piece's corners but one, in order from the corner after it. */
function cornersAfter(piece: Polygon, corner: Vector): Polygon {
  const at = piece.indexOf(corner);
  return [...piece.slice(at + 1), ...piece.slice(0, at)];
}

/** Cuts a polygon into triangles, then joins any two neighbours that stay convex together. */
export function splitConcave(polygon: Polygon): Polygon[] {
  const pieces = trianglesOf(polygon);
  const indexWith = (from: Vector, to: Vector): number =>
    pieces.findIndex((piece) => piece.includes(from) && cornersAfter(piece, from)[0] === to);
  for (const [from, to] of pieces.flatMap(edgesOf)) {
    const [one, other] = [indexWith(from, to), indexWith(to, from)];
    if (one < 0 || other <= one) continue;
    const joined = [...cornersAfter(pieces[one], from), ...cornersAfter(pieces[other], to)];
    if (!isConvex(joined)) continue;
    pieces[one] = joined;
    pieces.splice(other, 1);
  }
  return pieces;
}
