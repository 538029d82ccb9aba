// What the editor does to pieces. Each function gives a new piece, and leaves the checking to the format.

import { clamp, shortestWay, type Vector } from '@playhead/core';
import {
  boundsOf,
  covers,
  GATE_RADIUS,
  holdersOf,
  nearestOn,
  placeIn,
  WIND_WIDTH,
} from '../../sim/format/geometry';
import type { Level } from '../../sim/format/level';
import { EXTENT, MOST_SHIELDS, type Piece, placesOf, SIDE } from '../../sim/format/pieces';
import { MATERIALS } from '../../sim/kinds';

export const GRID = 10;
/** Nothing can be put nearer to the sling than this. */
export const BUILDING_LINE = 360;
/** A piece this near to a surface is set down on it. */
const MAGNET = 30;
const STRETCH = 20;
/** How far from its line, or its ends, a piece can be picked up. */
const REACH = {
  rope: 4,
  bridge: 26,
  bumper: 30,
  flier: 30,
  wind: WIND_WIDTH / 2,
  gates: GATE_RADIUS,
};

/** To a hundredth, which keeps links short. */
function tidy({ x, y }: Vector): Vector {
  return { x: Math.round(x * 100) / 100, y: Math.round(y * 100) / 100 + 0 };
}

export function onGrid({ x, y }: Vector): Vector {
  return { x: Math.round(x / GRID) * GRID, y: Math.round(y / GRID) * GRID };
}

export function withPlaces(piece: Piece, move: (place: Vector, index: number) => Vector): Piece {
  if (!('points' in piece)) return { ...piece, ...tidy(move(piece, 0)) };
  return { ...piece, points: piece.points.map((place, i) => tidy(move(place, i))) };
}

export function moved(piece: Piece, by: Vector): Piece {
  return withPlaces(piece, ({ x, y }) => ({ x: x + by.x, y: y + by.y }));
}

/** The heights, as y, of what a piece could stand on between `left` and `right`. */
function surfacesUnder(pieces: readonly Piece[], left: number, right: number): number[] {
  return pieces.flatMap((piece) => {
    if (piece.kind !== 'block' && piece.kind !== 'land') return [];
    const bounds = boundsOf(piece);
    if (piece.kind === 'block')
      return bounds.left < right - 1 && bounds.right > left + 1 ? [bounds.top] : [];
    const tops = piece.points.flatMap((from, i) => {
      const to = piece.points[(i + 1) % piece.points.length];
      if (to.x <= from.x || to.x <= left || from.x >= right) return [];
      const heightAt = (x: number): number =>
        from.y + ((to.y - from.y) * (clamp(x, from.x, to.x) - from.x)) / (to.x - from.x);
      return [heightAt(left), heightAt(right)];
    });
    return tops.length > 0 ? [Math.min(...tops)] : [];
  });
}

/**
 * The move nearest to `by` that keeps a piece inside the level. With `snaps` it ends on the grid, or
 * resting on the ground or on one of `others`.
 */
export function fitMove(
  piece: Piece,
  by: Vector,
  { width, pieces: others }: Level,
  snaps: boolean,
): Vector {
  const { left, right, top, bottom } = boundsOf(piece);
  const [first] = placesOf(piece);
  const standsUp = piece.kind === 'block' || piece.kind === 'grump';
  const grid = onGrid({ x: first.x + by.x, y: bottom + by.y });
  const wanted = snaps ? { x: grid.x - first.x, y: grid.y - bottom } : by;
  const x = clamp(wanted.x, Math.min(0, BUILDING_LINE - left), Math.max(0, width - right));
  const gap = (surface: number): number => Math.abs(surface - bottom - by.y);
  const [rest] = [0, ...surfacesUnder(others, left + x, right + x)]
    .filter((surface) => snaps && standsUp && gap(surface) <= MAGNET)
    .sort((a, b) => a - b);
  return {
    x,
    y: clamp(rest === undefined ? wanted.y : rest - bottom, -EXTENT.height - top, -bottom),
  };
}

/** A grump never turns, and a mill's axle changes its direction. */
export function turned(piece: Piece, by: number): Piece {
  if (piece.kind === 'hinge')
    return piece.spin ? { ...piece, spin: Math.sign(by) * Math.abs(piece.spin) } : piece;
  if (piece.kind === 'grump') return piece;
  if (piece.kind === 'block' || piece.kind === 'bumper') {
    return { ...piece, angle: Math.round(shortestWay(0, (piece.angle ?? 0) + by) * 1e6) / 1e6 };
  }
  const { left, right, top, bottom } = boundsOf(piece);
  const pivot = { x: (left + right) / 2, y: (top + bottom) / 2, angle: by };
  return withPlaces(piece, ({ x, y }) => placeIn(pivot, { x: x - pivot.x, y: y - pivot.y }));
}

/** A step larger or smaller. A bar changes only its length, and a block that stands keeps its footing. */
export function resized(piece: Piece, way: 1 | -1): Piece {
  const step = (side: number): number => clamp(side + way * STRETCH, SIDE.least + 4, SIDE.most);
  if (piece.kind === 'bumper') return { ...piece, length: step(piece.length) };
  if (piece.kind !== 'block') return piece;
  const { width, height, form } = piece;
  const isBar = form === 'box' && Math.min(width, height) <= SIDE.least + 4 && width !== height;
  const size = {
    width: isBar && width < height ? width : step(width),
    height: isBar && width > height ? height : step(height),
  };
  if (form === 'roof') size.height = Math.max(SIDE.least, size.width * 0.45);
  return { ...piece, ...size, y: piece.angle ? piece.y : piece.y - (size.height - height) / 2 };
}

/** The next material for a block, or the next strength of shield for a grump. */
export function restyled(piece: Piece): Piece {
  if (piece.kind === 'grump' || piece.kind === 'flier') {
    return { ...piece, shield: ((piece.shield ?? 0) + 1) % (MOST_SHIELDS + 1) };
  }
  if (piece.kind !== 'block') return piece;
  return {
    ...piece,
    material: MATERIALS[(MATERIALS.indexOf(piece.material) + 1) % MATERIALS.length],
  };
}

export function distance(a: Vector, b: Vector): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function isHit(piece: Piece, at: Vector, slack: number): boolean {
  if (piece.kind === 'block' || piece.kind === 'grump') return covers(piece, at, slack);
  if (piece.kind === 'hinge') return distance(piece, at) <= 9 + slack;
  const { points } = piece;
  if (piece.kind === 'land') {
    return points.every((from, i) => {
      const to = points[(i + 1) % points.length];
      return (to.x - from.x) * (at.y - from.y) >= (to.y - from.y) * (at.x - from.x);
    });
  }
  const nearest = piece.kind === 'gates' ? points : [nearestOn(points, at)];
  return nearest.some((point) => distance(point, at) <= REACH[piece.kind] + slack);
}

/** From the front to the back. */
export const DEPTHS: readonly Piece['kind'][] = [
  'hinge',
  'rope',
  'grump',
  'flier',
  'block',
  'bumper',
  'bridge',
  'gates',
  'land',
  'wind',
];

/** The index of the piece in front at a point, or failing that within `slack` of it; else -1. */
export function pieceAt(pieces: readonly Piece[], at: Vector, slack: number): number {
  const frontFirst = [...pieces.keys()]
    .reverse()
    .sort((a, b) => DEPTHS.indexOf(pieces[a].kind) - DEPTHS.indexOf(pieces[b].kind));
  const within = (reach: number): number | undefined =>
    frontFirst.find((i) => isHit(pieces[i], at, reach));
  return within(0) ?? within(slack) ?? -1;
}

/** A piece alone, or the whole of the mill that it is part of. Its axle comes first. */
export function groupOf(pieces: readonly Piece[], index: number): number[] {
  const mills = pieces.flatMap((piece, axle) =>
    piece.kind === 'hinge' && piece.spin
      ? [[axle, ...holdersOf(pieces, piece).filter((i) => i >= 0)]]
      : [],
  );
  return mills.find((mill) => mill.includes(index)) ?? [index];
}
