import { type Entity, type ReadonlyWorld, WrapArea, Wraps } from '@playhead/core';
import type { Texture } from 'pixi.js';
import { type Looks, type Quads, WORDS } from '../batch/quads';
import type { SpriteBatch } from '../batch/sprite-batch';
import { History, type Places } from '../interpolation/history';
import { seamShift } from './seam';

type CrowdLooks = Looks & { readonly frames: ArrayLike<number> };

/** How far a texture can extend from its anchor, however it is turned. */
function reachOf({ width, height, defaultAnchor }: Texture): number {
  const { x = 0, y = 0 } = defaultAnchor ?? {};
  return Math.hypot(Math.max(x, 1 - x) * width, Math.max(y, 1 - y) * height);
}

/** Fills batches with a sprite for each entity, and more for those that cross a joined edge. */
export class Crowd {
  private readonly reach: number;
  /** For each batch, its entities and how many they are. They are kept from frame to frame. */
  private readonly groups: Entity[][];
  private readonly sizes: Int32Array;

  constructor(private readonly batches: readonly SpriteBatch[]) {
    this.reach = Math.max(...batches.map(({ texture }) => reachOf(texture)));
    this.groups = batches.map(() => []);
    this.sizes = new Int32Array(batches.length);
  }

  draw(
    entities: readonly Entity[],
    places: Places | History,
    looks: CrowdLooks,
    world: ReadonlyWorld,
  ): void {
    const groups = this.batches.length > 1 ? this.groupByFrame(entities, looks.frames) : [entities];
    for (const [index, { quads }] of this.batches.entries()) {
      if (places instanceof History) quads.fillBetweenTicks(groups[index], places, looks);
      else quads.fill(groups[index], places, looks);
      if (quads.count > 0 && world.resource(WrapArea).width > 0)
        this.copyAcrossSeams(quads, groups[index], world);
    }
  }

  private groupByFrame(entities: readonly Entity[], frames: ArrayLike<number>): Entity[][] {
    const { groups, sizes } = this;
    sizes.fill(0);
    for (let i = 0; i < entities.length; i++) {
      const frame = (frames[entities[i]] >>> 0) % groups.length;
      groups[frame][sizes[frame]++] = entities[i];
    }
    for (const [frame, group] of groups.entries()) group.length = sizes[frame];
    return groups;
  }

  private copyAcrossSeams(quads: Quads, entities: readonly Entity[], world: ReadonlyWorld): void {
    const { reach } = this;
    const { words } = quads;
    const { x: left, y: top, width, height } = world.resource(WrapArea);
    const right = left + width;
    const bottom = top + height;
    for (let i = 0; i < entities.length; i++) {
      const x = words[i * WORDS];
      const y = words[i * WORDS + 1];
      const radius = reach * Math.abs(words[i * WORDS + 3]);
      const clearsSides = x - radius >= left && x + radius <= right;
      if (clearsSides && y - radius >= top && y + radius <= bottom) continue;
      if (!world.has(entities[i], Wraps)) continue;
      const across = seamShift(x, radius, left, width);
      const down = seamShift(y, radius, top, height);
      if (across) quads.repeat(i, across, 0);
      if (down) quads.repeat(i, 0, down);
      if (across && down) quads.repeat(i, across, down);
    }
  }
}
