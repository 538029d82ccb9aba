import type { Vector } from '@playhead/core';
import { Color, type Container, type Texture } from 'pixi.js';
import { addBatches, type Blend } from '../batch/sprite-batch';
import { layerOf, type Stage } from '../stage/stage';

/** A repeating background. */
export interface ParallaxOptions<Layer extends string = string> {
  readonly layer: Layer;
  readonly texture: Texture;
  /** How much it moves with the world: 0 stays on the screen, 1 keeps pace. One number, or one per axis. */
  readonly factor: number | Readonly<Vector>;
  /** Its own motion, in world units per second; a number is along x. None under reduced motion. */
  readonly drift?: number | Readonly<Vector>;
  /** `'xy'` fills the view, `'x'` makes a band. By default a band if `y` is given. */
  readonly repeat?: 'x' | 'xy';
  /** Where the texture's anchor, usually its centre, is in the world while the camera's y is 0. */
  readonly y?: number;
  readonly scale?: number;
  readonly tint?: number | string;
  readonly alpha?: number;
  readonly blend?: Blend;
}

/** The position of the last tile that starts at or before `edge`. */
function firstTile(origin: number, length: number, anchor: number, edge: number): number {
  return origin + Math.floor((edge - origin) / length + anchor) * length;
}

/** Tiles a texture across the view, moving slower than the world. Returns it, to hide or fade. */
export function addParallax<Layer extends string>(
  stage: Stage<unknown, Layer>,
  options: ParallaxOptions<NoInfer<Layer>>,
): Container {
  const { texture, factor, drift = 0, y = 0, scale = 1, alpha = 1 } = options;
  if (!(scale > 0)) throw new Error(`A parallax "scale" must be above 0, not ${scale}`);
  const isBand = options.repeat ? options.repeat === 'x' : options.y !== undefined;
  const pace = typeof factor === 'number' ? { x: factor, y: factor } : factor;
  const speed = typeof drift === 'number' ? { x: drift, y: 0 } : drift;
  const tint = new Color(options.tint ?? 0xffffff).toNumber();
  const [batch] = addBatches(layerOf(stage, options.layer), texture, options.blend);
  const width = texture.width * scale;
  const height = texture.height * scale;
  const anchor = texture.defaultAnchor ?? { x: 0, y: 0 };
  let driftTime = 0;
  batch.alpha = alpha;
  batch.roundPixels = true;

  stage.onLateFrame(({ dt }) => {
    const { camera } = stage;
    if (!stage.reducedMotion) driftTime += dt;
    const area = camera.visibleArea();
    const originX = camera.x * (1 - pace.x) + speed.x * driftTime;
    const originY = y + camera.y * (1 - pace.y) + speed.y * driftTime;
    const left = firstTile(originX, width, anchor.x, area.x);
    const top = isBand ? originY : firstTile(originY, height, anchor.y, area.y);
    const columns = (area.x + area.width - left) / width + anchor.x;
    const rows = isBand ? 1 : (area.y + area.height - top) / height + anchor.y;
    // Tiles are placed from here, since 32-bit floats would open cracks far from the origin.
    batch.position.set(left, top);
    batch.quads.count = 0;
    // At zoom 0 the visible area has no end.
    if (!Number.isFinite(columns * rows)) return;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        batch.quads.add(column * width, row * height, 0, scale, tint, 1);
      }
    }
  });
  return batch;
}
