import { Color, type Container, type Texture } from 'pixi.js';
import { addBatches, type Blend } from '../batch/sprite-batch';
import { snapPlaces } from '../camera/pixel-grid';
import type { Flash, LiveFlash } from '../flash/flash';
import type { LiveStage } from '../stage/live-stage';
import { layerOf, type Stage } from '../stage/stage';
import { Crowd } from './crowd';
import { type PerEntity, readerOf } from './per-entity';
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
  /** From `createFlash`. */
  readonly flash?: Flash;
}

/** Draws each matching entity as one sprite, with no object for any: the way to show thousands. */
export function bindSprites<Layer extends string>(
  stage: Stage<unknown, Layer>,
  terms: Terms,
  options: SpriteOptions<NoInfer<Layer>>,
): void {
  const { frame = 0, tint = 0xffffff, scale = 1, alpha = 1, angle } = options;
  const batches = addBatches(layerOf(stage, options.layer), options.texture, options.blend);
  const crowd = new Crowd(batches);
  const flashes = (options.flash as LiveFlash | undefined)?.showOnBatches(batches);
  const readFrames = readerOf(frame);
  const readTints = readerOf(typeof tint === 'string' ? new Color(tint).toNumber() : tint);
  const readScales = readerOf(scale);
  const readAlphas = readerOf(alpha);
  const readAngles = angle === undefined ? undefined : readerOf(angle);
  const isFixed = (look: PerEntity | string): boolean => ['number', 'string'].includes(typeof look);
  const fixed = { tints: isFixed(tint), scales: isFixed(scale), alphas: isFixed(alpha) };
  const { history } = stage as Stage as LiveStage;
  const isDrawnAsItIs = !stage.pixelArt && !flashes && !readAngles;
  let wasEmpty = true;

  stage.onFrame(() => {
    const { world } = stage;
    const entities = matching(world, terms);
    if (wasEmpty && entities.length === 0) return;
    wasEmpty = entities.length === 0;
    const looks = {
      frames: readFrames(world, entities),
      tints: readTints(world, entities),
      scales: readScales(world, entities),
      alphas: readAlphas(world, entities),
      fixed,
    };
    if (isDrawnAsItIs && history.isPlain) return crowd.draw(entities, history, looks, world);
    const angles = readAngles?.(world, entities);
    const places = stage.placesOf(entities);
    snapPlaces(stage, places, entities);
    const turned = angles ? { ...places, angle: angles } : places;
    crowd.draw(entities, turned, looks, world);
    flashes?.draw(entities, turned, looks, world);
  });
}
