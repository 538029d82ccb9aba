import type { Billboard, Polyhedron, Space, TextureShape } from '@playhead/render';
import type { Texture } from 'pixi.js';
import type { Mood } from './moods';

/** A picture that is painted in a mood's colours. */
export interface Painting extends TextureShape {
  paint(context: CanvasRenderingContext2D, mood: Mood): void;
}

/** The size of every district's horizon. Its foot is at half its height. */
export const LAND = { width: 2040, height: 240 };

/** One place beside the road, and what to fill it with. */
export interface Plot {
  /** Counts along the road. */
  readonly index: number;
  /** -1 is left, 1 right. */
  readonly side: number;
  readonly y: number;
  readonly mood: Mood;
  /** The district's `props`, in this mood. */
  readonly props: readonly Texture[];
  /** A number from 0 to 1 that is always the same for this plot and `salt`. */
  chance(salt: number): number;
  solid(solid: Polyhedron): void;
  billboard(billboard: Billboard): void;
  /** A lamp's halo at a height, and its pool of light on the ground. */
  lamp(x: number, z: number, tint: number): void;
}

/** Metres between one plot and the next. */
export const PLOT_LENGTH = 10;

/** The ground each side of the road. */
export interface Floor {
  readonly space: Space;
  readonly mood: Mood;
  /** Below 1 while the district blends with another. */
  readonly alpha: number;
  readonly cameraY: number;
  /** Half of the road's width. */
  readonly half: number;
  /** Draws a band from under the camera to the horizon. */
  along(x: number, width: number, color: number, alpha: number): void;
}

/** How a district looks. */
export interface DistrictArt {
  /** What hangs in the sky. Its bottom edge is on the horizon. */
  readonly heaven: Painting;
  readonly land: Painting;
  readonly props: readonly Painting[];
  drawFloor(floor: Floor): void;
  drawPlot(plot: Plot): void;
}
