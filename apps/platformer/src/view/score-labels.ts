import type { Vector } from '@playhead/core';
import { createParticles, type ScoreLabel, showScores } from '@playhead/render';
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
  function show(text: string, { x, y }: Vector): void {
    for (const [index, character] of [...text].entries()) {
      const glyph = glyphs[character === '+' ? PLUS : Number(character)];
      glyph.burst({ x: x + (index - (text.length - 1) / 2) * DIGIT_WIDTH, y });
    }
  }
  const label = (points: number, { y }: Vector): ScoreLabel | undefined =>
    points < 1 ? undefined : { text: `+${points.toFixed()}`, y: y - 14 };
  showScores(stage, { show }, { label });
}
