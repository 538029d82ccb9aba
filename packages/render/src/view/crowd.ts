import { type Entity, type ReadonlyWorld, WrapArea, Wraps } from '@playhead/core';
import type { Texture } from 'pixi.js';
import type { SpriteBatch } from '../batch/sprite-batch';
import type { Places } from '../interpolation/history';
import { seamShift } from './seam';

/** How each entity looks, in arrays indexed by entity. */
type Looks = Readonly<Record<'frames' | 'tints' | 'scales' | 'alphas', ArrayLike<number>>>;

/** How far a texture can extend from its anchor, however it is turned. */
function reachOf({ width, height, defaultAnchor }: Texture): number {
  const { x = 0, y = 0 } = defaultAnchor ?? {};
  return Math.hypot(Math.max(x, 1 - x) * width, Math.max(y, 1 - y) * height);
}

/** Fills batches with a sprite for each entity, and more for those that cross a joined edge. */
export class Crowd {
  private readonly reach: number;

  constructor(private readonly batches: readonly SpriteBatch[]) {
    this.reach = Math.max(...batches.map(({ texture }) => reachOf(texture)));
  }

  draw(entities: readonly Entity[], places: Places, looks: Looks, world: ReadonlyWorld): void {
    const { batches, reach } = this;
    const { x, y, angle } = places;
    const { frames, tints, scales, alphas } = looks;
    const { x: left, y: top, width, height } = world.resource(WrapArea);
    const right = left + width;
    const bottom = top + height;
    for (const { quads } of batches) quads.count = 0;
    for (let i = 0; i < entities.length; i++) {
      const entity = entities[i];
      const { quads } = batches[batches.length > 1 ? (frames[entity] >>> 0) % batches.length : 0];
      quads.add(x[entity], y[entity], angle[entity], scales[entity], tints[entity], alphas[entity]);
      if (width === 0) continue;
      const radius = reach * Math.abs(scales[entity]);
      const clearsSides = x[entity] - radius >= left && x[entity] + radius <= right;
      if (clearsSides && y[entity] - radius >= top && y[entity] + radius <= bottom) continue;
      if (!world.has(entity, Wraps)) continue;
      const original = quads.count - 1;
      const across = seamShift(x[entity], radius, left, width);
      const down = seamShift(y[entity], radius, top, height);
      if (across) quads.repeat(original, across, 0);
      if (down) quads.repeat(original, 0, down);
      if (across && down) quads.repeat(original, across, down);
    }
  }
}
