import type { Container, Texture } from 'pixi.js';
import { addBatches, type Blend } from '../batch/sprite-batch';
import { colorNumber } from '../canvas/css-color';
import { layerOf, type Stage } from '../stage/stage';
import { ParticleField, type ParticleMotion } from './particle-field';

/** What an emitter sets for all its particles, and a burst may set otherwise. */
interface ParticleStyle extends ParticleMotion {
  /** A CSS colour or 0xRRGGBB, or a list to pick from. */
  readonly tint?: number | string | readonly (number | string)[];
}

/** An emitter's settings. */
export interface ParticleOptions<Layer extends string = string> extends ParticleStyle {
  readonly layer: Layer | Container;
  /** One texture, or a list to pick from. */
  readonly texture: Texture | readonly Texture[];
  readonly blend?: Blend;
  /** The most alive at once; 1,000 by default. */
  readonly max?: number;
}

/** Particles thrown from one place at one moment. */
export interface Burst extends ParticleStyle {
  readonly x: number;
  readonly y: number;
  /** How many at full quality; 1 by default. A fraction is a chance, so `rate * dt` makes a stream. */
  readonly count?: number;
}

/** An emitter. */
export interface Particles {
  /** How many are alive. */
  readonly count: number;
  burst(burst: Burst): void;
}

/** Makes an emitter of short-lived sprites, which exist in the view alone. */
export function createParticles<Layer extends string>(
  stage: Stage<unknown, Layer>,
  { layer, texture, blend, max = 1000, ...style }: ParticleOptions<NoInfer<Layer>>,
): Particles {
  const { random } = stage;
  const batches = addBatches(layerOf(stage, layer), texture, blend);
  for (const batch of batches) batch.isRoughlyTurned = true;
  const field = new ParticleField(random, max);
  let wasEmpty = true;

  // Late, so that a burst from any frame listener shows in the same frame.
  stage.onLateFrame(({ dt }) => {
    if (wasEmpty && field.count === 0) return;
    field.advance(dt);
    wasEmpty = field.count === 0;
    for (const { quads } of batches) quads.count = 0;
    for (let i = 0; i < field.count; i++) {
      const { x, y, rotation, scale, tint, alpha, frame } = field.particles[i];
      batches[frame].quads.add(x, y, rotation, scale, tint, alpha);
    }
  });
  stage.onReset(() => {
    field.count = 0;
  });

  return {
    get count(): number {
      return field.count;
    },
    burst(burst): void {
      const { count = 1 } = burst;
      // A lone flash or ring is the whole effect, so low quality never drops the last particle.
      const thinned = Math.max(count * stage.quality, count >= 1 ? 1 : 0);
      let left = Math.floor(thinned + random.range(0, 1));
      if (!(left > 0)) return;
      const motion = { ...style, ...burst };
      const { tint = 0xffffff } = motion;
      const tints = typeof tint === 'object' ? tint.map(colorNumber) : [colorNumber(tint)];
      for (; left > 0; left--) {
        const particle = field.launch(burst, motion);
        if (!particle) return;
        particle.tint = random.pick(tints);
        particle.frame = random.integer(0, batches.length - 1);
      }
    },
  };
}
