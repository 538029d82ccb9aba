import { drawn, fillPath, strokePath, type TextureSource } from '@playhead/render';
import { type Brush, dot } from './brush';

const INK = '#0a1020';
const SIZE = { width: 44, height: 40, detail: 1.8 };

function face(eyeRadius: number, paintRest: (brush: Brush) => void): TextureSource {
  return drawn(SIZE, (brush) => {
    for (const x of [-8, 8]) {
      const circle = dot(brush, x, -3, eyeRadius, '#fff');
      strokePath(brush, circle, INK, 1.2);
    }
    paintRest(brush);
  });
}

/** A leader's moods. The pupils are apart, so that they can follow the pipette. */
export const faces = {
  smug: face(7, (brush) => strokePath(brush, 'M-6 9q6 6 13-1', INK, 2.2)),
  scared: face(8, (brush) => {
    strokePath(brush, 'M-15-13l8-3M15-13l-8-3', INK, 2);
    fillPath(brush, 'M-4 13a4 5 0 1 0 8 0a4 5 0 1 0-8 0', INK);
  }),
  furious: face(7, (brush) => {
    strokePath(brush, 'M-16-12l13 5M16-12l-13 5', INK, 4.4);
    fillPath(brush, 'M-12 7q12 3 24 0q-2 12-12 12t-12-12', INK);
    fillPath(brush, 'M-10 8l3 5l3-4l4 5l4-5l3 4l3-5q-10 2-20 0', '#fff');
  }),
  happy: drawn(SIZE, (brush) => {
    strokePath(brush, 'M-13-1q4-7 8 0M5-1q4-7 8 0', INK, 2.4);
    fillPath(brush, 'M-5 4h10a5 6 0 0 1-10 0', INK);
    for (const x of [-14, 14]) dot(brush, x, 5, 3.5, '#ff7d9cb0');
  }),
  pupils: drawn(SIZE, (brush) => {
    for (const x of [-8, 8]) {
      dot(brush, x, -3, 3.6, INK);
      dot(brush, x - 1.2, -4.2, 1.1, '#fff');
    }
  }),
};
