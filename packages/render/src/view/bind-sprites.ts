import { WrapArea, Wraps } from '@playhead/core';
import { Color, type Container, type Texture } from 'pixi.js';
import { addBatches, type Blend } from '../batch/sprite-batch';
import { layerOf, type Stage } from '../stage/stage';
import { type PerEntity, readerOf } from './per-entity';
import { seamShift } from './seam';
import { matching, type Terms } from './terms';

/** How a crowd of entities is shown. */
export interface SpriteOptions<Layer extends string = string> {
  readonly layer: Layer | Container;
  /** With a list, `frame` chooses. Later textures are drawn over earlier ones. */
  readonly texture: Texture | readonly Texture[];
  /** An index into the list of textures, counted round and round; 0 by default. */
  readonly frame?: PerEntity;
  /** 0xRRGGBB, or one CSS colour for all. */
  readonly tint?: PerEntity | string;
  readonly scale?: PerEntity;
  readonly alpha?: PerEntity;
  /** Radians, in place of the entity's `Rotation`. */
  readonly angle?: PerEntity;
  readonly blend?: Blend;
}

/** How far a texture can extend from its anchor, however it is turned. */
function reachOf({ width, height, defaultAnchor }: Texture): number {
  const { x = 0, y = 0 } = defaultAnchor ?? {};
  return Math.hypot(Math.max(x, 1 - x) * width, Math.max(y, 1 - y) * height);
}

/** Draws each matching entity as one sprite, with no object for any: the way to show thousands. */
export function bindSprites<Layer extends string>(
  stage: Stage<unknown, Layer>,
  terms: Terms,
  options: SpriteOptions<NoInfer<Layer>>,
): void {
  const { frame = 0, tint = 0xffffff, scale = 1, alpha = 1, angle } = options;
  const batches = addBatches(layerOf(stage, options.layer), options.texture, options.blend);
  const reach = Math.max(...batches.map(({ texture }) => reachOf(texture)));
  const readFrames = readerOf(frame);
  const readTints = readerOf(typeof tint === 'string' ? new Color(tint).toNumber() : tint);
  const readScales = readerOf(scale);
  const readAlphas = readerOf(alpha);
  const readAngles = angle === undefined ? undefined : readerOf(angle);
  const place = { x: 0, y: 0, angle: 0 };

  stage.onFrame(() => {
    const { world } = stage;
    const entities = matching(world, terms);
    const frames = readFrames(world, entities);
    const tints = readTints(world, entities);
    const scales = readScales(world, entities);
    const alphas = readAlphas(world, entities);
    const angles = readAngles?.(world, entities);
    const { x: left, y: top, width, height } = world.resource(WrapArea);
    for (const { quads } of batches) quads.count = 0;
    for (let i = 0; i < entities.length; i++) {
      const entity = entities[i];
      const { quads } = batches[batches.length > 1 ? (frames[entity] >>> 0) % batches.length : 0];
      const { x, y, angle: facing } = stage.placeOf(entity, place);
      const turn = angles ? angles[entity] : facing;
      const size = scales[entity];
      quads.add(x, y, turn, size, tints[entity], alphas[entity]);
      if (width === 0) continue;
      const across = seamShift(x, reach * Math.abs(size), left, width);
      const down = seamShift(y, reach * Math.abs(size), top, height);
      if ((across === 0 && down === 0) || !world.has(entity, Wraps)) continue;
      if (across) quads.add(x + across, y, turn, size, tints[entity], alphas[entity]);
      if (down) quads.add(x, y + down, turn, size, tints[entity], alphas[entity]);
      if (across && down)
        quads.add(x + across, y + down, turn, size, tints[entity], alphas[entity]);
    }
  });
}
