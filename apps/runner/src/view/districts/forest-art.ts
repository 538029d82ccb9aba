import { createRandom, TAU } from '@playhead/core';
import { ellipsePath, fillPath, fillRadial, strokePath, verticalGradient } from '@playhead/render';
import { css, mix, palette } from '../palette';
import { LAND, type Painting } from './district';
import { FOOT, mist, paintGlobe } from './horizon';

/** A banded planet with rings. */
export const planet: Painting = {
  width: 560,
  height: 350,
  paint(context, mood): void {
    function rings(from: number): void {
      for (const [radius, width, alpha] of [
        [150, 12, 0.5],
        [178, 24, 0.8],
        [206, 9, 0.45],
        [224, 3, 0.6],
      ]) {
        const ring = new Path2D();
        ring.arc(0, 0, radius, from, from + TAU / 2);
        context.save();
        context.scale(1, 0.22);
        strokePath(context, ring, css(mix(mood.heaven[0], mood.neon, 0.45), alpha), width);
        context.restore();
      }
    }
    context.rotate(-0.3);
    rings(TAU / 2);
    context.save();
    context.clip(paintGlobe(context, mood, 100));
    for (const [y, width] of [
      [-72, 7],
      [-48, 15],
      [-18, 6],
      [6, 18],
      [44, 9],
    ]) {
      strokePath(context, `M-110 ${y}q110 36 220 0`, css(mood.haze, 0.22), width);
    }
    context.restore();
    rings(0);
  },
};

/** Wooded hills, from which huge mushrooms stand up. */
export const canopy: Painting = {
  ...LAND,
  paint(context, mood): void {
    const random = createRandom(7);
    for (const [share, size] of [
      [0.15, 1],
      [0.42, 0.75],
      [0.7, 0.5],
    ]) {
      const color = css(mix(mood.haze, mood.shade, share));
      for (let x = -1020; x < 1020; x += random.range(14, 30)) {
        const rise = size * (0.35 + Math.min(1, Math.abs(x) / 650));
        const crown = ellipsePath(x, FOOT, random.range(20, 36), rise * random.range(35, 75));
        fillPath(context, crown, color);
        if (!random.chance(0.16)) continue;
        const [top, cap] = [FOOT - rise * random.range(85, 140), rise * random.range(26, 46)];
        strokePath(context, `M${x} ${FOOT}Q${x - 9} ${top + 40} ${x} ${top}`, color, cap / 5);
        fillPath(context, ellipsePath(x, top, cap * 0.92, cap / 10), css(mood.neon, 0.75));
        fillPath(context, `M${x - cap} ${top}a${cap} ${cap * 0.55} 0 0 1 ${2 * cap} 0z`, color);
      }
    }
    mist(context, mood, 50);
  },
};

/** A mushroom as tall as a house. `dome` is its cap's height. */
function mushroom(reach: number, dome: number, glow: 'neon' | 'edge'): Painting {
  return {
    width: 280,
    height: 320,
    detail: 1.5,
    paint(context, mood): void {
      const color = mood[glow];
      const rim = -148 + dome;
      const halo = [
        [0, css(color, 0.5)],
        [1, css(color, 0)],
      ] as const;
      fillRadial(context, Math.min(138, rim + 190), halo, { y: rim + 30 });
      fillPath(context, ellipsePath(0, rim, reach, 20), css(mix(color, palette.white, 0.45)));
      for (let i = 0; i < 30; i++) {
        const [x, y] = [Math.cos((TAU * i) / 30) * reach, Math.sin((TAU * i) / 30) * 20];
        strokePath(context, `M0 ${rim}l${x} ${y}`, css(mix(color, mood.shade, 0.35)), 1.4);
      }
      const stem = `M-10 ${rim}C-4 20-42 90-40 158q26 5 52 0C-8 100 22 20 11 ${rim}z`;
      const bark = verticalGradient(context, rim, 160, [
        [0, css(mix(color, palette.white, 0.3))],
        [0.35, css(mix(mood.light, color, 0.25))],
        [1, css(mood.shade)],
      ]);
      fillPath(context, stem, bark);
      strokePath(context, stem, css(color, 0.5), 1.2);
      const cap = new Path2D(
        `M${-reach} ${rim}c0 ${-1.33 * dome} ${2 * reach} ${-1.33 * dome} ${2 * reach} 0q${-reach}-20 ${-2 * reach} 0`,
      );
      const skin = verticalGradient(context, -148, rim, [
        [0, css(mix(color, mood.shade, 0.15))],
        [1, css(mix(color, mood.shade, 0.75))],
      ]);
      fillPath(context, cap, skin);
      strokePath(context, cap, css(color), 2.5);
      context.clip(cap);
      for (const [x, y, radius] of [
        [-0.62, 0.42, 9],
        [-0.25, 0.74, 11],
        [-0.12, 0.33, 7],
        [0.24, 0.56, 13],
        [0.66, 0.36, 8],
        [0.3, 0.92, 6],
      ]) {
        fillPath(context, ellipsePath(x * reach, rim - y * dome, radius, 0.62 * radius), '#fffd');
      }
    },
  };
}

/** A fern with glowing tips. */
const fern: Painting = {
  width: 200,
  height: 120,
  detail: 1.5,
  paint(context, mood): void {
    const leaf = verticalGradient(context, -50, 60, [
      [0, css(mood.edge)],
      [0.45, css(mood.light)],
      [1, css(mood.shade)],
    ]);
    for (const [x, y] of [
      [-22, -48],
      [26, -44],
      [-58, -26],
      [60, -22],
      [-90, 10],
      [88, 14],
      [2, -20],
    ]) {
      const frond = `M0 60Q${x * 0.1 - 14} ${y - 4} ${x} ${y}Q${x * 0.4 + 12} ${y + 22} 0 60`;
      fillPath(context, frond, leaf);
      strokePath(context, frond, css(mood.edge, 0.35), 1);
      fillRadial(
        context,
        8,
        [
          [0.25, '#fff'],
          [0.4, css(mood.neon)],
          [1, css(mood.neon, 0)],
        ],
        { x, y },
      );
    }
  },
};

/** The fern, and then the mushrooms. */
export const plants = [
  fern,
  mushroom(122, 70, 'neon'),
  mushroom(84, 104, 'neon'),
  mushroom(112, 56, 'edge'),
];
