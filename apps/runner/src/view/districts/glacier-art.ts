import { createRandom } from '@playhead/core';
import { fillPath, verticalGradient } from '@playhead/render';
import { css, mix, palette } from '../palette';
import { LAND, type Painting } from './district';
import { mist, paintPeak } from './horizon';

/** Curtains of light, each a row of thin rays. */
export const aurora: Painting = {
  width: 1800,
  height: 380,
  // It is all blur, so more pixels would add nothing.
  detail: 0.25,
  paint(context, { heaven: [top, bottom] }): void {
    const random = createRandom(4);
    context.fillStyle = verticalGradient(context, -1, 0, [
      [0, css(top, 0)],
      [0.4, css(top, 0.35)],
      [0.82, css(bottom, 0.75)],
      [0.94, css(mix(bottom, palette.white, 0.5))],
      [1, css(bottom, 0)],
    ]);
    for (const [base, slope, phase, strength] of [
      [-20, 0.07, 0, 0.5],
      [40, -0.09, 2, 0.75],
      [100, 0.02, 4.4, 0.3],
    ]) {
      for (let x = -900; x < 900; x += 3) {
        const y = base + slope * x + 30 * Math.sin(x / 130 + phase) + 10 * Math.sin(x / 47 + phase);
        context.save();
        context.globalAlpha =
          strength * random.range(0.55, 0.8) * Math.min(1, (900 - Math.abs(x)) / 300);
        context.translate(x, y);
        context.scale(1, Math.min(y + 190, 125 + 25 * Math.sin(x / 61) + random.range(0, 25)));
        context.fillRect(0, -1, 6, 1);
        context.restore();
      }
    }
  },
};

/** Icy mountains all along the horizon. */
export const icecap: Painting = {
  ...LAND,
  paint(context, mood): void {
    const random = createRandom(11);
    for (const size of [1, 0.55]) {
      for (let x = -1000; x < 1020; x += size * random.range(110, 190)) {
        const height = size * random.range(0.7, 1) * (70 + Math.min(110, Math.abs(x) / 6));
        paintPeak(context, mood, { x, height, lean: random.range(-1, 1) });
      }
      mist(context, mood, 60 * size);
    }
  },
};

/** A fir under snow. */
export const fir: Painting = {
  width: 140,
  height: 240,
  detail: 1.5,
  paint(context, mood): void {
    const needles = css(mix(mood.shade, mood.road, 0.6));
    fillPath(context, 'M-6 80h12l2 40H-8z', needles);
    for (let tier = 4; tier >= 0; tier--) {
      const [top, reach, drop] = [-118 + 33 * tier, 24 + 11 * tier, 52 + 6 * tier];
      const bough = (r: number, d: number): string =>
        `M0 ${top}Q${r * 0.4} ${top + d * 0.7} ${r} ${top + d}l${-r * 0.5}-6 ${-r * 0.2} 10 ${-r * 0.3}-9 ${-r * 0.35} 9 ${-r * 0.2}-10 ${-r * 0.45} 6Q${-r * 0.4} ${top + d * 0.7} 0 ${top}`;
      fillPath(context, bough(reach, drop), needles);
      const snow = context.createLinearGradient(-reach, 0, reach, 0);
      snow.addColorStop(0.35, css(mood.light));
      snow.addColorStop(0.8, css(mix(mood.light, mood.shade, 0.55)));
      fillPath(context, bough(reach * 0.8, drop * 0.78), snow);
    }
  },
};
