import { Scored } from '@playhead/core';
import { createParticles } from '@playhead/render';
import type { Stage } from './art/art';

const PLUS = 10;
const DIGIT_WIDTH = 4;

/** Floats each score up from where it was won, in digits drawn on the art's own grid. */
export function addScoreLabels(stage: Stage): void {
  const glyphs = stage.textures.digits.map((texture) =>
    createParticles(stage, {
      layer: 'effects',
      texture,
      seconds: 0.7,
      angle: -Math.PI / 2,
      spread: 0,
      speed: 70,
      drag: 4.5,
      alpha: 1,
      max: 24,
    }),
  );
  stage.on(Scored, ({ points, at }) => {
    if (!at || points < 1) return;
    const label = [PLUS, ...[...points.toFixed()].map(Number)];
    for (const [index, glyph] of label.entries()) {
      glyphs[glyph].burst({
        x: at.x + (index - (label.length - 1) / 2) * DIGIT_WIDTH,
        y: at.y - 14,
      });
    }
  });
}
