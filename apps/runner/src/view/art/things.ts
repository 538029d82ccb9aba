import { lerp } from '@playhead/core';
import {
  drawn,
  fillPath,
  fillRadial,
  type TextureSource,
  verticalGradient,
} from '@playhead/render';
import { CLEAR, SIGHT } from '../marks';
import { css, palette } from '../palette';

/** A soft white light, to be tinted. */
export const glow = drawn({ width: 96, height: 96 }, (context) => {
  fillRadial(context, 48, [
    [0, '#fff'],
    [0.25, '#fff9'],
    [0.55, '#fff3'],
    [1, '#fff0'],
  ]);
});

/** An even pool of white light, to be tinted. */
export const pool = drawn({ width: 96, height: 96 }, (context) => {
  fillRadial(context, 48, [
    [0.3, '#fff'],
    [0.55, '#fff8'],
    [0.8, '#fff2'],
    [1, '#fff0'],
  ]);
});

/** A star, or a spark. */
export const sparkle = drawn({ width: 32, height: 32 }, (context) => {
  fillRadial(context, 10, [
    [0, '#fff'],
    [1, '#fff0'],
  ]);
  fillPath(context, 'M0-16Q1-1 16 0 1 1 0 16-1 1-16 0-1-1 0-16', '#fff');
});

/** A piece of something broken. */
export const shard = drawn({ width: 40, height: 40 }, (context) => {
  fillPath(context, 'M-18 12 2-19l17 25-17 12z', '#aaa');
  fillPath(context, 'M-18 12 2-19v37z', '#fff');
});

/** A ring of light, for ripples and the shock wave. */
export const ring = drawn({ width: 256, height: 256 }, (context) => {
  fillRadial(context, 128, [
    [0.5, '#fff0'],
    [0.8, '#fff3'],
    [0.9, '#fffa'],
    [0.93, '#fff'],
    [0.96, '#fff5'],
    [1, '#fff0'],
  ]);
});

/** The upper half of the shock wave. */
export const dome = drawn({ width: 400, height: 200 }, (context) => {
  context.translate(0, 100);
  fillRadial(context, 200, [
    [0.3, css(palette.violet, 0)],
    [0.75, css(palette.violet, 0.25)],
    [0.9, css(palette.cyan, 0.6)],
    [0.94, '#fff'],
    [0.96, css(palette.cyan, 0.6)],
    [1, css(palette.cyan, 0)],
  ]);
});

/** Reddens the edges of the view. */
export const vignette = drawn({ width: 128, height: 128 }, (context) => {
  fillRadial(context, 92, [
    [0.5, css(palette.dangers[2], 0)],
    [1, css(palette.dangers[2], 0.9)],
  ]);
});

/** The sphere's shading and highlight, which stay still while it rolls. */
export const gloss = drawn({ width: 128, height: 128 }, (context) => {
  fillRadial(
    context,
    63.5,
    [
      [0, '#fff6'],
      [0.3, '#fff0'],
      [0.45, '#2a0c7000'],
      [0.84, '#1a065a70'],
      [0.93, '#6f8bff90'],
      [1, css(palette.cyan)],
    ],
    { focus: { x: -16, y: -26 } },
  );
  context.strokeStyle = css(palette.gold, 0.8);
  context.lineWidth = 2.5;
  context.lineCap = 'round';
  context.beginPath();
  context.arc(0, 0, 61.5, -2.3, -0.85);
  context.stroke();
  context.translate(-22, -32);
  context.rotate(-0.6);
  context.scale(1.5, 1);
  fillRadial(context, 13, [
    [0.35, '#fff'],
    [1, '#fff0'],
  ]);
});

function orb(color: number, dark: string, emblem: string): TextureSource {
  return drawn({ width: 128, height: 128 }, (context) => {
    fillRadial(context, 64, [
      [0.55, css(color, 0.65)],
      [0.75, css(color, 0.18)],
      [1, css(color, 0)],
    ]);
    fillRadial(context, 42, [
      [0, dark],
      [0.6, dark],
      [0.92, css(color)],
      [1, '#fff'],
    ]);
    context.fillStyle = verticalGradient(context, -28, 28, [
      [0.35, '#fff'],
      [1, css(color)],
    ]);
    context.fill(new Path2D(emblem));
    context.strokeStyle = '#fffb';
    context.lineWidth = 3;
    context.lineCap = 'round';
    context.beginPath();
    context.arc(0, 0, 34, -2.75, -2.05);
    context.stroke();
  });
}

/** An orb with a bolt in it. */
export const abilityOrb = orb(palette.cyan, '#0b56d8', 'M7-31-18 5h15l-4 26L18-6H3z');

/** An orb with a heart in it. */
export const healthOrb = orb(palette.health, '#08804f', 'M0 26C-42-2-20-36 0-13 20-36 42-2 0 26');

/** An orb with a shield in it. */
export const shieldOrb = orb(
  palette.shield,
  '#4a1cb8',
  'M0-28 23-19C23 4 16 19 0 29-16 19-23 4-23-19z',
);

/** An orb with a star in it. */
export const starOrb = orb(
  palette.pink,
  '#b80f78',
  'M0-31 8-11l22 1-17 14 6 22L0 14l-19 12 6-22-17-14 22-1z',
);

/** Haze that thickens upwards to the horizon, to be stretched and tinted. */
export const veil = drawn({ width: 2, height: 128, resolution: 2 }, (context) => {
  // A row of the ground is as far below the horizon as its depth's reciprocal.
  const stops = Array.from({ length: 13 }, (_, i) => {
    const depth = lerp(SIGHT, CLEAR, i / 12);
    return [CLEAR / depth, css(palette.white, 1 - i / 12)] as const;
  });
  context.fillStyle = verticalGradient(context, -64, 64, stops);
  context.fillRect(-1, -64, 2, 128);
});
