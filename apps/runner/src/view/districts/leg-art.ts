import { verticalGradient } from '@playhead/render';
import type { Texture } from 'pixi.js';
import { type District, districtOf } from '../../sim/legs';
import type { Stage } from '../art/art';
import { css } from '../palette';
import { city } from './city';
import type { DistrictArt, Painting } from './district';
import { forest } from './forest';
import { glacier } from './glacier';
import { MOODS, moodOf } from './moods';
import { strip } from './strip';

const DISTRICT_ART: Record<District, DistrictArt> = { strip, city, forest, glacier };

/** How the district that a leg runs through looks. */
export function artOf(leg: number): DistrictArt {
  return DISTRICT_ART[districtOf(leg)];
}

/** The share of the air's height that is above the horizon. The rest shows where the ground leans away. */
export const AIR_ABOVE = 0.8;

/** The sky, from overhead to past the horizon, to be stretched. */
export const air: Painting = {
  width: 4,
  height: 320,
  // A gradient this fine needs no smoothing, which would take three times as long without a GPU.
  resolution: 2,
  paint(context, { sky }): void {
    const stops = [0, 0.35, 0.65, 0.86, 1].map((share, i) => [share, css(sky[i])] as const);
    context.fillStyle = verticalGradient(context, -160, 320 * AIR_ABOVE - 160, stops);
    context.fillRect(-2, -160, 4, 320);
  },
};

/** Bakes each leg's pictures as it comes near, and frees them once it is out of sight. */
export class LegTextures {
  private readonly baked = new Map<number, Map<Painting, Texture>>();

  constructor(private readonly stage: Stage) {}

  /** A painting in a leg's mood. */
  of(leg: number, painting: Painting): Texture {
    const textures = this.texturesOf(leg);
    const texture =
      textures.get(painting) ??
      this.stage.bake(painting, (context) => painting.paint(context, moodOf(leg)));
    textures.set(painting, texture);
    return texture;
  }

  /** Bakes one of a coming leg's pictures, so that no one frame has to bake them all. */
  prepare(leg: number): void {
    const { heaven, land, props } = artOf(leg);
    const missing = [air, heaven, land, ...props].find((each) => !this.texturesOf(leg).has(each));
    if (missing) this.of(leg, missing);
  }

  /** Frees the pictures of every leg but this one and the next. */
  keepFrom(leg: number): void {
    for (const [mood, textures] of this.baked) {
      if (mood === leg % MOODS.length || mood === (leg + 1) % MOODS.length) continue;
      for (const texture of textures.values()) texture.destroy(true);
      this.baked.delete(mood);
    }
  }

  private texturesOf(leg: number): Map<Painting, Texture> {
    const textures = this.baked.get(leg % MOODS.length) ?? new Map<Painting, Texture>();
    this.baked.set(leg % MOODS.length, textures);
    return textures;
  }
}
