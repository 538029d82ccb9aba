// Levels are written as a builder would measure them: `x` from the left, heights up from the ground.

import type { Vector } from '@playhead/core';
import { barBetween } from '../format/geometry';
import type { Piece, PieceOf } from '../format/pieces';
import type { Form, Material } from '../kinds';

type Block = PieceOf<'block'>;
type Land = PieceOf<'land'>;

const BEAM = 20;
/** The height of a {@link room}, its beam included. */
const STOREY = 100;
const CRATE = 44;

export function at(x: number, height: number): Vector {
  return { x, y: 0 - height };
}

/** Its corners go clockwise. */
export function land(...points: Vector[]): Land {
  return { kind: 'land', points };
}

/** A flat-topped hill, whose sides reach `spread` further out at the foot. */
export function hill(left: number, right: number, height: number, spread = height): Land {
  return land(at(left, height), at(right, height), at(right + spread, 0), at(left - spread, 0));
}

/** A flat-topped rock that floats. */
export function island(left: number, right: number, top: number, depth = 56): Land {
  const inset = (right - left) * 0.3;
  const lip = top - 18;
  return land(
    at(left, top),
    at(right, top),
    at(right - 4, lip),
    at(right - inset, top - depth + 6),
    at(left + inset, top - depth),
    at(left + 4, lip),
  );
}

function block(form: Form, material: Material, x: number, base: number, size: number[]): Block {
  const [width, height] = size;
  return { kind: 'block', material, form, x, y: -base - height / 2, width, height };
}

export function box(
  material: Material,
  x: number,
  base: number,
  width = CRATE,
  height = CRATE,
): Block {
  return block('box', material, x, base, [width, height]);
}

export function post(material: Material, x: number, base: number): Block {
  return box(material, x, base, BEAM, STOREY - BEAM);
}

export function beam(material: Material, x: number, base: number, width = 120): Block {
  return box(material, x, base, width, BEAM);
}

export function roof(material: Material, x: number, base: number, width = 120): Block {
  return block('roof', material, x, base, [width, width * 0.45]);
}

export function ball(material: Material, x: number, base: number, size = CRATE): Block {
  return block('ball', material, x, base, [size, size]);
}

/** A keg of fireworks. */
export function keg(x: number, base: number): Block {
  return box('keg', x, base, 40, 50);
}

/** Crates, one on another. */
export function stack(material: Material, x: number, base: number, count: number): Block[] {
  return Array.from({ length: count }, (_, i) => box(material, x, base + i * CRATE));
}

/** Two posts and a beam, with space for one enemy. */
export function room(walls: Material, x: number, base: number, ceiling = walls): Block[] {
  const top = beam(ceiling, x, base + STOREY - BEAM);
  return [post(walls, x - 46, base), post(walls, x + 46, base), top];
}

export function grump(x: number, base: number, shield?: number): Piece {
  return { kind: 'grump', ...at(x, base), ...(shield && { shield }) };
}

export function flier(from: Vector, to: Vector, shield?: number): Piece {
  return { kind: 'flier', points: [from, to], ...(shield && { shield }) };
}

export function bumper(length: number, angle: number, from: Vector, to: Vector): Piece {
  return { kind: 'bumper', length, angle, points: [from, to] };
}

/** A piece that is nothing but its two ends. */
export function line(kind: 'rope' | 'wind' | 'gates', from: Vector, to: Vector): Piece {
  return { kind, points: [from, to] };
}

export function hinge(x: number, height: number): Piece {
  return { kind: 'hinge', ...at(x, height) };
}

/** A block on one rope, which is tied at the height `top`. */
export function hung(load: Block, top: number): Piece[] {
  return [load, line('rope', { x: load.x, y: load.y - load.height / 2 + 6 }, at(load.x, top))];
}

/** A beam with a rope at each end. */
export function swing(seat: Block, top: number): Piece[] {
  const ends = [seat.x - seat.width / 2 + 4, seat.x + seat.width / 2 - 4];
  return [seat, ...ends.map((x) => line('rope', { x, y: seat.y }, at(x, top)))];
}

/** A bridge between two edges of one height. */
export function bridge(left: number, right: number, height: number): Piece {
  return { kind: 'bridge', points: [at(left, height + 10), at(right, height + 10)] };
}

/** An iron ball on an arm that swings from `pivot`. */
export function pendulum(pivot: Vector, bob: Vector): Piece[] {
  const weight = ball('iron', bob.x, -bob.y - 34, 68);
  const hinges = [pivot, bob].map(({ x, y }) => hinge(x, -y));
  return [barBetween('iron', [pivot, bob], 16), weight, ...hinges];
}

/** Four iron sails. They make a whole turn in the time that a bumper takes to go and come back. */
export function windmill(x: number, height: number, size: number, way: 1 | -1 = 1): Piece[] {
  const sail = box('iron', x, height - 9, size, 18);
  const axle = { kind: 'hinge', ...at(x, height), spin: (way * Math.PI) / 2 } as const;
  return [sail, { ...sail, angle: Math.PI / 2 }, axle];
}
