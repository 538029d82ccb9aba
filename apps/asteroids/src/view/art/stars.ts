import { createRandom } from '@playhead/core';
import { drawn, type TextureSource } from '@playhead/render';
import { glow } from './neon';

function stars(seed: number, side: number, count: number, radius: number): TextureSource {
  return drawn({ width: side, height: side }, (context) => {
    const random = createRandom(seed);
    const limit = side / 2 - 5 * radius;
    for (let i = 0; i < count; i++) {
      const [x, y] = [random.range(-limit, limit), random.range(-limit, limit)];
      const color = random.pick(['#ffffff', '#a9ccff', '#ffd9f0']);
      const size = radius * random.range(0.6, 1);
      glow(context, [x, y], 4.5 * size, color, 0.3);
      glow(context, [x, y], 1.6 * size, color, random.range(0.6, 1));
    }
  });
}

/** From the furthest layer to the nearest. Their sides differ, so that no pattern repeats. */
export const starLayers = [stars(1, 430, 44, 1), stars(2, 570, 18, 1.5), stars(3, 710, 8, 2.3)];
