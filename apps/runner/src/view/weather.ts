import { modulo } from '@playhead/core';
import { motion, noiseAt, type Space } from '@playhead/render';
import type { Stage } from './art/art';
import { type Blend, moodOf } from './districts/moods';
import { marksInSight } from './marks';
import { palette } from './palette';

const SIGHT = 44;
const CEILING = 10;

/** A speck's size, how fast it falls, and the metres of road for each one. */
const KINDS = {
  rain: { width: 0.09, height: 1.9, fall: 16, every: 0.6 },
  snow: { width: 0.3, height: 0.3, fall: 1.8, every: 0.7 },
  motes: { width: 0.45, height: 0.45, fall: -0.5, every: 1.2 },
};

/** Draws rain, snow or drifting motes. It thins out before the next leg's begins. */
export function drawWeather(stage: Stage, space: Space, blend: Blend, time: number): void {
  const { weather, edge } = moodOf(blend.leg + Math.round(blend.share));
  if (!weather) return;
  const { width, height, fall, every } = KINDS[weather];
  const eye = space.camera.eye();
  const strength = Math.abs(2 * blend.share - 1);
  for (const [i, y] of marksInSight(eye.y, every, SIGHT)) {
    if (noiseAt(5, i) > stage.quality) continue;
    space.billboard({
      picture: stage.textures.glow,
      x: 30 * (noiseAt(1, i, 1) - 0.5),
      y,
      z: modulo(CEILING * noiseAt(1, i, 2) - motion(stage, fall * time), CEILING),
      width,
      height,
      tint: weather === 'motes' ? edge : palette.white,
      alpha: strength * Math.min(1, (3 * (SIGHT - eye.y + y)) / SIGHT),
    });
  }
}
