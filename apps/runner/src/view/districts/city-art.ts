import { createRandom } from '@playhead/core';
import { ellipsePath, fillPath, strokePath, withShadow } from '@playhead/render';
import { css, mix, palette } from '../palette';
import { LAND, type Painting } from './district';
import { FOOT, mist, paintGlobe } from './horizon';
import type { Mood } from './moods';

/** A row of towers, tallest in the middle, and `reach` wide each side of it. */
interface Towers {
  readonly reach: number;
  readonly tallest: number;
  readonly color: number;
  readonly isLit?: boolean;
}

/** Paints a skyline. */
export function paintTowers(context: CanvasRenderingContext2D, mood: Mood, towers: Towers): void {
  const { reach, tallest, color, isLit } = towers;
  const random = createRandom(tallest);
  const lamps = [mood.edge, mood.neon, palette.white].map((lamp) => css(lamp, 0.9));
  for (let x = -reach; x < reach; ) {
    const width = random.integer(11, 14 + Math.round(tallest / 8));
    const height = tallest * random.range(0.35, 1) * (1 - Math.abs(x) / (1.3 * reach));
    const top = FOOT - height;
    context.fillStyle = css(color);
    context.fillRect(x, top, width, height);
    if (random.chance(0.5)) context.fillRect(x + 3, top - 5, width - 6, 6);
    if (random.chance(0.3)) context.fillRect(x + width / 2 - 0.6, top - 18, 1.2, 18);
    for (let y = top + 4; isLit && y < FOOT; y += 4.5) {
      for (let across = 2.5; across < width - 3; across += 4) {
        if (!random.chance(0.3)) continue;
        context.fillStyle = random.pick(lamps);
        context.fillRect(x + across, y, 1.8, 1.8);
      }
    }
    x += width + random.integer(-1, 3);
  }
}

/** Each crater's x, y and radius. */
const CRATERS = [
  [-38, -40, 20],
  [30, -52, 11],
  [46, 2, 25],
  [-12, 14, 12],
  [-62, 16, 9],
  [2, -22, 6],
  [-28, 58, 17],
];

/** A full moon, between searchlights. */
export const moon: Painting = {
  width: 640,
  height: 380,
  paint(context, mood): void {
    for (const [x, lean] of [
      [-60, -0.55],
      [-10, -0.2],
      [50, 0.45],
    ]) {
      const beam = context.createLinearGradient(0, 190, 0, -190);
      beam.addColorStop(0, css(mood.neon, 0.5));
      beam.addColorStop(1, css(mood.neon, 0));
      fillPath(context, `M${x} 190l${380 * lean - 26}-380h52z`, beam);
    }
    context.translate(0, -5);
    context.clip(paintGlobe(context, mood, 104));
    for (const [x, y, radius] of CRATERS) {
      fillPath(context, ellipsePath(x, y, radius), css(mix(mood.heaven[1], mood.haze, 0.3), 0.3));
    }
  },
};

/** The city's heart, in three layers. */
export const downtown: Painting = {
  ...LAND,
  paint(context, mood): void {
    const tone = (share: number): number => mix(mood.haze, mood.shade, share);
    paintTowers(context, mood, { reach: 1020, tallest: 170, color: tone(0.2) });
    paintTowers(context, mood, { reach: 1020, tallest: 135, color: tone(0.5), isLit: true });
    paintTowers(context, mood, { reach: 1020, tallest: 90, color: tone(0.8), isLit: true });
    mist(context, mood, 60);
  },
};

/** A cocktail, a cat, a pair of notes, and a bowl of noodles. */
const EMBLEMS = [
  'M-26-24h52L0 6zM0 6v24m-14 0h28M4-12l16-24',
  'M-25-28-9-16H9l16-12V4C25 32-25 32-25 4zM-12-2v5m24-5v5M-5 12l5 4 5-4',
  'M-10 18v-40l34-8v40M-10-11l34-8M-10 18a8 7 0 1 1 0-.1M24 10a8 7 0 1 1 0-.1',
  'M-28 2h56C28 34-28 34-28 2zM-14-8c-8-10 8-12 0-24M0-8c-8-10 8-12 0-24M10-4l20-26',
];

/** Neon signs on poles. They are square, so that none is taken for an orb. */
export const signs = EMBLEMS.map(
  (emblem, i): Painting => ({
    width: 130,
    height: 260,
    detail: 1.5,
    paint(context, mood): void {
      const [frame, tube] = i % 2 ? [mood.neon, mood.edge] : [mood.edge, mood.neon];
      fillPath(context, 'M-4-20h8v150h-8z', css(mood.light));
      context.translate(0, -66);
      const board = new Path2D();
      board.roundRect(-48, -48, 96, 96, 10);
      fillPath(context, board, css(mood.shade));
      context.lineJoin = context.lineCap = 'round';
      for (const [path, color] of [
        [board, frame],
        [emblem, tube],
      ] as const) {
        withShadow(context, { color: css(color), blur: 12 }, () =>
          strokePath(context, path, css(color), 5),
        );
        strokePath(context, path, '#fff', 1.6);
      }
    },
  }),
);
