import { playerColor } from '@playhead/core';
import {
  drawn,
  ellipsePath,
  fillPath,
  fillRadial,
  strokePath,
  type TextureSource,
  verticalGradient,
  withShadow,
} from '@playhead/render';
import { FONT, palette } from '../palette';
import { allRound, dot } from './brush';

/** The cursor. Its tip is at the anchor, and it lies along +x. */
function pipetteWith(fluid: string | undefined, [light, dark]: readonly string[]): TextureSource {
  return drawn({ width: 150, height: 44, anchor: { x: 5 / 150, y: 0.5 } }, (brush) => {
    const tube = 'M-70-1L-44-3Q-36-8-28-8H28V8H-28Q-36 8-44 3L-70 1z';
    brush.fillStyle = '#123445d0';
    brush.fill(new Path2D(tube));
    if (fluid) {
      brush.fillStyle = fluid;
      withShadow(brush, { color: fluid, blur: 10 }, () =>
        brush.fill(new Path2D('M-69 0L-43-2Q-36-5.5-28-5.5H6Q2 0 6 5.5H-28Q-36 5.5-43 2z')),
      );
    }
    strokePath(brush, tube, palette.text, 1.5);
    strokePath(brush, 'M-28-4H22', '#ffffffc0', 1.6);
    strokePath(brush, 'M-24 7V2M-16 7V4M-8 7V2M0 7V4', '#0a1020a0', 1);

    brush.fillStyle = verticalGradient(brush, -15, 15, [
      [0, light],
      [1, dark],
    ]);
    brush.fill(new Path2D('M30-8C42-8 44-15 56-15A15 15 0 0 1 56 15C44 15 42 8 30 8z'));
    strokePath(brush, 'M49-9q8-3 13 1', '#ffffffa0', 2.5);
    strokePath(brush, 'M29-9V9', '#dff3fb', 6);
  });
}

export const pipette = pipetteWith(palette.poison, ['#ffa78a', '#c23b4e']);

/** By player, each in that rival's colour. */
export const rivalPipettes = ['#1d86b8', '#c2610f', '#2f9c2a', '#8186ab'].map((shade, player) => {
  const color = playerColor(player);
  return {
    full: pipetteWith(color, [color, shade]),
    empty: pipetteWith(undefined, [color, shade]),
  };
});

/** Brackets round the colony that an injection would hit. */
export const sight = drawn({ width: 116, height: 116 }, (brush) =>
  allRound(brush, 4, () => {
    const bracket = new Path2D();
    bracket.arc(0, 0, 48, -0.35, 0.35);
    withShadow(brush, { color: palette.poison, blur: 6 }, () =>
      strokePath(brush, bracket, palette.poison, 3.5),
    );
  }),
);

/** The badge of a colony that is about to burst. */
export const warningSign = drawn({ width: 44, height: 44 }, (brush) => {
  const triangle = 'M0-12L13 11H-13z';
  withShadow(brush, { color: palette.alarm, blur: 7 }, () =>
    strokePath(brush, triangle, palette.alarm, 5),
  );
  brush.fillStyle = palette.alarm;
  brush.fill(new Path2D(triangle));
  strokePath(brush, 'M0-5V2M0 8v.1', '#fff', 3.5);
});

/** What a colony's worth is written on, so that it reads as a prize. */
export const tag = drawn({ width: 44, height: 32, detail: 1.5 }, (brush) => {
  const outline = 'M-6-13H6a13 13 0 0 1 0 26H-6a13 13 0 0 1 0-26z';
  fillPath(brush, outline, `${palette.dark}e0`);
  strokePath(brush, outline, `${palette.prize}b0`, 1.5);
});

/** The figures 0 to 9, for a colony's worth. */
export const digits = Array.from({ length: 10 }, (_, digit) =>
  drawn({ width: 24, height: 30, detail: 1.5 }, (brush) => {
    brush.font = `600 22px ${FONT}`;
    brush.textAlign = 'center';
    brush.fillStyle = palette.prize;
    brush.fillText(`${digit}`, 0, 7.5);
  }),
);

/** White particles, to be tinted. */
export const specks = {
  spark: drawn({ width: 24, height: 24, detail: 2 }, (brush) =>
    fillRadial(brush, 12, [
      [0.2, '#fff'],
      [0.35, '#ffffff60'],
      [1, '#ffffff00'],
    ]),
  ),
  bubble: drawn({ width: 28, height: 28, detail: 2 }, (brush) => {
    const circle = dot(brush, 0, 0, 11, '#ffffff20');
    strokePath(brush, circle, '#fff', 1.5);
    strokePath(brush, 'M-7-2q1-4 5-5', '#fff', 1.5);
  }),
  shock: drawn({ width: 200, height: 200 }, (brush) => {
    fillRadial(brush, 96, [
      [0.6, '#ffffff00'],
      [1, '#ffffff60'],
    ]);
    strokePath(brush, ellipsePath(0, 0, 96), '#fff', 2.5);
  }),
};

/** A red glow inside the rim, for when a burst is near. */
export const alarm = drawn({ width: 200, height: 200 }, (brush) =>
  fillRadial(brush, 100, [
    [0.6, `${palette.alarm}00`],
    [0.85, `${palette.alarm}20`],
    [1, `${palette.alarm}70`],
  ]),
);
