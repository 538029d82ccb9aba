// Levels are written as a builder would measure them: `x` from the left, heights up from the ground.

import type { Vector } from '@playhead/core';
import type { Ammo, Form, Material } from '../kinds';

export interface BlockPlan {
  readonly material: Material;
  readonly form: Form;
  readonly x: number;
  /** The height of its underside. */
  readonly base: number;
  readonly width: number;
  readonly height: number;
  /** It hangs by two ropes from this height. */
  readonly hangsFrom?: number;
}

interface EnemyPlan {
  readonly x: number;
  readonly base: number;
  /** Hits that it can take before the one that kills it. */
  readonly shield?: number;
}

interface BarrierPlan {
  readonly length: number;
  /** Radians clockwise from lying flat. */
  readonly angle: number;
  /** In world coordinates. It goes back and forth along them. */
  readonly points: readonly Vector[];
  /** For one way. */
  readonly seconds: number;
}

/** A convex outline in world coordinates, clockwise. */
export type Land = readonly Vector[];

export interface Level {
  readonly special?: Ammo;
  /** The shots that three stars allow. */
  readonly par: number;
  /** The height of the hill that the sling stands on. */
  readonly knoll: number;
  readonly width: number;
  /** Multiplies the sling's speed. */
  readonly power?: number;
  /** The places that the camera visits in the intro. A level with a tour is wider than the screen. */
  readonly tour?: readonly Vector[];
  readonly land: readonly Land[];
  readonly blocks: readonly BlockPlan[];
  readonly enemies: readonly EnemyPlan[];
  readonly barriers?: readonly BarrierPlan[];
}

const BEAM = 20;
/** The height of a {@link room}, its beam included. */
const STOREY = 100;
const CRATE = 44;
export const BARRIER_THICKNESS = 26;

export function at(x: number, height: number): Vector {
  return { x, y: 0 - height };
}

/** A flat-topped hill, whose sides reach `spread` further out at the foot. */
export function hill(left: number, right: number, height: number, spread = height): Land {
  return [at(left, height), at(right, height), at(right + spread, 0), at(left - spread, 0)];
}

/** A flat-topped rock that floats. */
export function island(left: number, right: number, top: number, depth = 56): Land {
  const inset = (right - left) * 0.3;
  const lip = top - 18;
  return [
    at(left, top),
    at(right, top),
    at(right - 4, lip),
    at(right - inset, top - depth + 6),
    at(left + inset, top - depth),
    at(left + 4, lip),
  ];
}

export function box(
  material: Material,
  x: number,
  base: number,
  width = CRATE,
  height = CRATE,
): BlockPlan {
  return { material, form: 'box', x, base, width, height };
}

export function post(material: Material, x: number, base: number): BlockPlan {
  return box(material, x, base, BEAM, STOREY - BEAM);
}

export function beam(material: Material, x: number, base: number, width = 120): BlockPlan {
  return box(material, x, base, width, BEAM);
}

export function roof(material: Material, x: number, base: number, width = 120): BlockPlan {
  return { material, form: 'roof', x, base, width, height: width * 0.45 };
}

export function ball(material: Material, x: number, base: number): BlockPlan {
  return { material, form: 'ball', x, base, width: CRATE, height: CRATE };
}

/** Crates, one on another. */
export function stack(material: Material, x: number, base: number, count: number): BlockPlan[] {
  return Array.from({ length: count }, (_, i) => box(material, x, base + i * CRATE));
}

/** Two posts and a beam, with space for one enemy. */
export function room(walls: Material, x: number, base: number, ceiling = walls): BlockPlan[] {
  const top = beam(ceiling, x, base + STOREY - BEAM);
  return [post(walls, x - 46, base), post(walls, x + 46, base), top];
}

/** A roof's corners, round the middle of its box. */
export function roofCorners(width: number, height: number): Vector[] {
  return [at(0, height / 2), at(width / 2, -height / 2), at(-width / 2, -height / 2)];
}
