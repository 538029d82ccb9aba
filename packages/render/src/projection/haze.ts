import { clamp, lerp } from '@playhead/core';
import { Sprite, Texture } from 'pixi.js';
import type { Baker } from '../texture/texture-source';
import { rotate } from './pose';
import type { Projection } from './projection';

/** Air that hides the distance. */
export interface Haze {
  readonly color: number;
  /** The depth at which it begins. */
  readonly from: number;
  /** The depth from which nothing is seen. */
  readonly to: number;
}

/** How much of a thing at a depth the haze hides, from 0 to 1. */
export function hazeAt(haze: Haze | undefined, depth: number): number {
  return haze ? clamp((depth - haze.from) / (haze.to - haze.from), 0, 1) : 0;
}

/** The colour `fraction` of the way from one to another. */
export function mixColors(from: number, to: number, fraction: number): number {
  if (fraction === 0) return from & 0xffffff;
  const channel = (shift: number): number =>
    Math.round(lerp((from >> shift) & 255, (to >> shift) & 255, fraction)) << shift;
  return channel(16) | channel(8) | channel(0);
}

const RAMP_HEIGHT = 256;
const RAMP_STOPS = 24;
const HORIZON_DEPTH = 1e7;

/**
 * The haze over the ground. Ground at one depth is one line on the screen, so a single gradient
 * hazes all that lies flat, with no shader and no bands.
 */
export class Veil {
  readonly ramp = new Sprite({ anchor: { x: 0.5, y: 0 } });
  readonly beyond = new Sprite({ texture: Texture.WHITE, anchor: { x: 0.5, y: 1 } });
  private isBaked = false;

  constructor(
    private readonly baker: Baker,
    private readonly haze: Haze,
  ) {
    this.beyond.tint = haze.color;
  }

  /** Lays it over the ground, `reach` view units out from the middle of the view. */
  update(camera: Projection, reach: number): void {
    if (!this.isBaked) this.bake(camera);
    const far = rowOf(camera, this.haze.to);
    const horizon = Math.max(rowOf(camera, HORIZON_DEPTH), -reach);
    const place = rotate({ x: 0, y: far }, -camera.roll);
    for (const sprite of [this.ramp, this.beyond]) {
      sprite.position.copyFrom(place);
      sprite.rotation = -camera.roll;
    }
    this.ramp.setSize(2 * reach, rowOf(camera, this.haze.from) - far);
    this.beyond.setSize(2 * reach, Math.max(0, far - horizon));
    // They overlap by a pixel, or smoothed edges would leave a hairline between them.
    this.beyond.y += 1;
    this.beyond.height += 1;
  }

  // The ramp's shape is the same for any pose of one camera, so once is enough.
  private bake(camera: Projection): void {
    const { color, from, to } = this.haze;
    const far = rowOf(camera, to);
    const stops = Array.from({ length: RAMP_STOPS + 1 }, (_, i) => {
      const row = rowOf(camera, lerp(from, to, i / RAMP_STOPS));
      return clamp((row - far) / (rowOf(camera, from) - far), 0, 1);
    });
    const rgb = `${color >> 16} ${(color >> 8) & 255} ${color & 255}`;
    const texture = this.baker.bake({ width: 1, height: RAMP_HEIGHT }, (context) => {
      const gradient = context.createLinearGradient(0, -RAMP_HEIGHT / 2, 0, RAMP_HEIGHT / 2);
      for (const [i, stop] of stops.entries()) {
        gradient.addColorStop(stop, `rgb(${rgb} / ${i / RAMP_STOPS})`);
      }
      context.fillStyle = gradient;
      context.fillRect(-0.5, -RAMP_HEIGHT / 2, 1, RAMP_HEIGHT);
    });
    this.ramp.texture = texture;
    this.ramp.once('destroyed', () => texture.destroy(true));
    this.isBaked = true;
  }
}

/** How far below the middle of the unrolled view the ground at a depth is drawn. */
function rowOf(camera: Projection, depth: number): number {
  const point = camera.toView(camera.groundAt(Math.max(depth, camera.near)));
  return rotate(point, camera.roll).y;
}
