import { drawn, type TextureSource } from '@playhead/render';
import { type Brush, dot, line } from './brush';

const INK = '#0a1020';
const SIZE = { width: 44, height: 40, detail: 1.6 };

function fill(brush: Brush, color: string, path: string): void {
  brush.fillStyle = color;
  brush.fill(new Path2D(path));
}

function face(eyeRadius: number, paintRest: (brush: Brush) => void): TextureSource {
  return drawn(SIZE, (brush) => {
    for (const x of [-8, 8]) {
      dot(brush, x, -3, eyeRadius, '#fff');
      line(brush, INK, 1.2);
    }
    paintRest(brush);
  });
}

/** A leader's moods. The pupils are apart, so that they can follow the pipette. */
export const faces = {
  smug: face(7, (brush) => line(brush, INK, 2.2, 'M-6 9q6 6 13-1')),
  scared: face(8, (brush) => {
    line(brush, INK, 2, 'M-15-13l8-3M15-13l-8-3');
    fill(brush, INK, 'M-4 13a4 5 0 1 0 8 0a4 5 0 1 0-8 0');
  }),
  furious: face(7, (brush) => {
    line(brush, INK, 4.4, 'M-16-12l13 5M16-12l-13 5');
    fill(brush, INK, 'M-12 7q12 3 24 0q-2 12-12 12t-12-12');
    fill(brush, '#fff', 'M-10 8l3 5l3-4l4 5l4-5l3 4l3-5q-10 2-20 0');
  }),
  pupils: drawn(SIZE, (brush) => {
    for (const x of [-8, 8]) {
      dot(brush, x, -3, 3.6, INK);
      dot(brush, x - 1.2, -4.2, 1.1, '#fff');
    }
  }),
};
