import { playerColor } from '@playhead/core';
import { drawn, ellipsePath, fillPath, polygonPath, starPath, strokePath } from '@playhead/render';
import { palette } from '../palette';
import { glow, neon, type Point } from './neon';

/** The ship's outline, nose first, pointing along x. It breaks into these very lines. */
export const HULL: readonly Point[] = [
  [22, 0],
  [-4, 9],
  [-16, 16],
  [-10, 0],
  [-16, -16],
  [-4, -9],
];

/** A dark plate with a bright outline. */
export function solid(
  context: CanvasRenderingContext2D,
  path: Path2D,
  color: string,
  width?: number,
): void {
  fillPath(context, path, palette.space);
  fillPath(context, path, `${color}38`);
  neon(context, path, color, width);
}

/** By player: the colour of a ship's lines, and the shades of its hull and of its bullets' tails. */
const LIVERIES = [
  { dark: '#0a3a5c', mid: '#2aa9cf', light: '#c9fbff90', tail: '#2b7fff00' },
  { dark: '#5c320a', mid: '#d98a1a', light: '#fff0c990', tail: '#ff5a1f00' },
  { dark: '#174d12', mid: '#4fbf2f', light: '#e4ffc990', tail: '#14c96a00' },
  { dark: '#3d4060', mid: '#b4b8d6', light: '#ffffffb0', tail: '#a0a8ff00' },
].map((shades, player) => ({ ...shades, color: playerColor(player) }));

export const ships = LIVERIES.map(({ color, dark, mid, light }) =>
  drawn({ width: 84, height: 84, detail: 1.3 }, (context) => {
    glow(context, [0, 0], 42, color, 0.4);
    fillPath(context, polygonPath(HULL), dark);
    fillPath(context, 'M22 0L-4-9-16-16-10 0z', mid);
    fillPath(context, 'M22 0L-4-9-10 0-4 9z', light);
    fillPath(context, 'M-4-9L-16-16-12-6zM-4 9L-16 16-12 6z', palette.flame);
    neon(context, polygonPath(HULL), color, 2);
    fillPath(context, 'M11 0L1 3.4-4 0 1-3.4z', palette.space);
    strokePath(context, 'M6-.4L1-1.6', '#fff', 1);
  }),
);

/** By player: the line that a shot would take. On a phone a ship is too small to show its heading. */
export const sights = LIVERIES.map(({ color }) =>
  drawn({ width: 170, height: 8, anchor: { x: 0, y: 0.5 } }, (context) => {
    const fading = context.createLinearGradient(-85, 0, 85, 0);
    fading.addColorStop(0, `${color}c0`);
    fading.addColorStop(1, `${color}00`);
    context.setLineDash([9, 8]);
    strokePath(context, 'M-82 0H85', fading, 2.4);
  }),
);

export const flame = drawn({ width: 56, height: 40, anchor: { x: 0.76, y: 0.5 } }, (context) => {
  glow(context, [6, 0], 20, '#ff7a29', 0.8);
  neon(
    context,
    polygonPath(
      [
        [12, -6],
        [-2, -3],
        [-16, 0],
        [-2, 3],
        [12, 6],
      ],
      { isClosed: false },
    ),
    palette.flame,
    2,
  );
  neon(
    context,
    polygonPath(
      [
        [13, 0],
        [1, 0],
      ],
      { isClosed: false },
    ),
    '#fff1c2',
    2,
  );
});

export const shields = LIVERIES.map(({ color }) =>
  drawn({ width: 96, height: 96 }, (context) => {
    context.setLineDash([14, 9.5]);
    neon(context, ellipsePath(0, 0, 30, 30), color, 1.6);
  }),
);

export const sprayer = drawn({ width: 96, height: 80 }, (context) => {
  solid(context, new Path2D('M-15-5a15 18 0 0 1 30 0'), palette.sprayer, 2);
  solid(
    context,
    polygonPath([
      [-33, 4],
      [-17, -5],
      [17, -5],
      [33, 4],
      [17, 14],
      [-17, 14],
    ]),
    palette.sprayer,
  );
  context.fillStyle = '#fff';
  for (const x of [-18, -6, 6, 18]) context.fill(ellipsePath(x, 4.5, 2.2, 2.2));
  for (const x of [-5.5, 5.5]) context.fill(ellipsePath(x, -13, 4.2, 4.6));
});

export const sniper = drawn({ width: 84, height: 72 }, (context) => {
  const spikes: Point[] = [
    [-27, -9],
    [-11, -7],
    [0, -19],
    [11, -7],
    [27, -9],
    [17, 8],
    [7, 10],
    [0, 19],
    [-7, 10],
    [-17, 8],
  ];
  solid(context, polygonPath(spikes), palette.sniper);
  context.fillStyle = '#fff';
  context.fill(new Path2D('M-10-2L0 -1 10-2Q0 15-10-2'));
});

export const pupil = drawn({ width: 6, height: 6, detail: 4 }, (context) => {
  context.fillStyle = palette.space;
  context.fill(ellipsePath(0, 0, 2.3, 2.6));
});

export const bullets = LIVERIES.map(({ color, tail: faded }) =>
  drawn({ width: 76, height: 32, anchor: { x: 0.78, y: 0.5 } }, (context) => {
    const tail = context.createLinearGradient(-38, 0, 20, 0);
    tail.addColorStop(0, faded);
    tail.addColorStop(1, color);
    fillPath(context, 'M-38 0L20-6V6z', tail);
    glow(context, [21, 0], 16, color);
    fillPath(context, 'M-8 0L22-4a4 4 0 0 1 0 8z', '#fff');
  }),
);

export const saucerBullet = drawn({ width: 44, height: 44 }, (context) => {
  glow(context, [0, 0], 22, '#ff3b2b');
  // The dark rim keeps it clear against a bright sky or a blast.
  strokePath(context, starPath(4, 11, 4.6), '#1a0208', 4.5);
  fillPath(context, starPath(4, 11, 4.6), palette.enemyFire);
  fillPath(context, ellipsePath(0, 0, 3.2), '#fff');
});
