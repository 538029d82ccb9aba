import { createRandom, TAU } from '@playhead/core';
import { fillRadial, polygonPath, strokePath, verticalGradient } from '@playhead/render';
import { css, mix } from '../palette';
import { paintTowers } from './city-art';
import { LAND, type Painting } from './district';
import { mist, paintPeak } from './horizon';

/** The striped sun, half set. */
export const sun: Painting = {
  width: 480,
  height: 312,
  paint(context, { heaven: [top, bottom] }): void {
    const radius = 150;
    context.translate(0, 84);
    context.fillStyle = verticalGradient(context, -radius, 110, [
      [0, css(top)],
      [0.25, css(top)],
      [1, css(bottom)],
    ]);
    context.arc(0, 0, radius, 0, TAU);
    context.fill();
    for (let i = 0; i < 10; i++) context.clearRect(-radius, -82 + i * 21, 2 * radius, 2 + i * 1.25);
    context.globalCompositeOperation = 'destination-over';
    fillRadial(context, 240, [
      [0.55, css(bottom, 0.6)],
      [0.72, css(bottom, 0.2)],
      [1, css(bottom, 0)],
    ]);
  },
};

/** Each peak's distance from the middle, and its height. */
const PEAKS = [
  [880, 180],
  [610, 165],
  [750, 125],
  [440, 112],
  [980, 100],
  [320, 72],
  [540, 70],
  [220, 42],
];

/** Mountains that rise away from the sun, and the city far off between them. */
export const ranges: Painting = {
  ...LAND,
  paint(context, mood): void {
    const random = createRandom(3);
    paintTowers(context, mood, { reach: 260, tallest: 88, color: mix(mood.haze, mood.shade, 0.3) });
    paintTowers(context, mood, { reach: 260, tallest: 66, color: mood.shade, isLit: true });
    for (const side of [-1, 1]) {
      for (const [x, height] of PEAKS) {
        paintPeak(context, mood, {
          x: side * (x + random.range(-20, 20)),
          height: height * random.range(0.82, 1),
          lean: random.range(-1, 1),
        });
      }
    }
    mist(context, mood, 45);
  },
};

/** A palm that leans to the right, its edges lit by the sun. */
export const palm: Painting = {
  width: 200,
  height: 300,
  detail: 1.5,
  paint(context, mood): void {
    const shape = new Path2D('M-26 150Q-26 20 9-78h7Q-12 20-11 150z');
    const fronds = [
      [-3.5, 68],
      [-3, 88],
      [-2.45, 82],
      [-1.85, 66],
      [-1.2, 66],
      [-0.65, 78],
      [-0.1, 82],
      [0.4, 64],
    ];
    for (const [angle, length] of fronds) {
      const spine = (t: number): number[] => [
        12 + Math.cos(angle) * length * t,
        -78 + Math.sin(angle) * length * t * 1.15 + 34 * t * t,
      ];
      const steps = Array.from({ length: 15 }, (_, i) => i / 14);
      const leaves = steps.map((t, i) => {
        const [x, y] = spine(t);
        const hang = Math.sin((t * TAU) / 2) * (i % 2 ? 17 : 6);
        return [
          x +
            Math.cos(angle) * hang * 0.3 +
            Math.abs(Math.sin(angle)) * Math.sign(Math.cos(angle)) * hang * 0.6,
          y + hang,
        ];
      });
      shape.addPath(polygonPath([...steps.map(spine), ...leaves.reverse()]));
    }
    context.lineJoin = 'round';
    context.strokeStyle = verticalGradient(context, -150, 150, [
      [0, css(mood.neon)],
      [1, css(mood.light)],
    ]);
    context.lineWidth = 1.8;
    context.stroke(shape);
    context.fillStyle = css(mood.shade);
    context.fill(shape);

    context.globalCompositeOperation = 'source-atop';
    for (let y = -40; y < 150; y += 12) {
      strokePath(context, `M-30 ${y + 5}L6 ${y}`, css(mood.light, 0.8), 1);
    }
  },
};
