import type { ReadonlyWorld, TileGrid, TileTest, Vector } from '@playhead/core';

/** How a light looks. Lengths are world units. */
export interface LightStyle {
  /** How far it reaches. */
  readonly radius: number;
  /** White by default. */
  readonly color?: number | string;
  /** At 1, the default, things at the light show their own colours. More widens that bright middle. */
  readonly intensity?: number;
  /** From 0, the default, to 1: how much it wavers, as a flame does. Not under reduced motion. */
  readonly flicker?: number;
  /** From 0 to 1: the strength of a halo round the light itself, which has no shadows. 0 by default. */
  readonly glow?: number;
  /** Makes it a beam this many radians wide. */
  readonly cone?: number;
  /** Where the beam points, in radians clockwise from the right. By default, as its entity does. */
  readonly angle?: number;
  /** From its entity, or its place, to the light. */
  readonly offset?: Partial<Vector>;
}

/** A light that belongs to no entity. Change it at any time. */
export type Light = { -readonly [Key in keyof LightStyle]: LightStyle[Key] } & Vector;

/** The tiles that cast shadows. */
export interface ShadowCasters {
  /** A function is asked on each frame. Shadows follow any change to the tiles. */
  readonly grid: TileGrid | ((world: ReadonlyWorld) => TileGrid | undefined);
  /** By default, every tile but 0 is. */
  readonly isOpaque?: TileTest;
  /** How deep light goes into a wall, in tiles, so that its face shows; 1 by default. */
  readonly depth?: number;
}
