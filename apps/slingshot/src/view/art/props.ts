import { drawn, ellipsePath, starPath, strokePath, type TextureSource } from '@playhead/render';
import type { Material } from '../../sim/kinds';
import { SLING_HEIGHT } from '../../sim/sling';
import { palette } from '../palette';
import { materialColors, paintBoulder } from './blocks';
import { BOLT, GATES, KNOT, paintRope } from './fixtures';
import { type Context, card, glow, glue, type Picture, sourceOf, square } from './paper';

/** Where the bands are tied, from the sling's mouth. */
export const PRONGS = { back: { x: 24, y: -6 }, front: { x: -20, y: -2 } };

const SLING = { width: 110, height: 2 * SLING_HEIGHT + 20, detail: 5 };

function bough(context: Context, path: string, color: string): void {
  strokePath(context, path, materialColors.wood.edge, 17);
  strokePath(context, path, color, 12.5);
}

function binding(context: Context, x: number, y: number): void {
  for (const offset of [-4, 0, 4])
    strokePath(context, `M${x - 8} ${y + offset}h16`, '#8e1f55', 5.5);
  for (const offset of [-4, 0, 4])
    strokePath(context, `M${x - 8} ${y + offset}h16`, '#ff6f8f', 2.6);
}

function paintFork(context: Context): void {
  glue(context, 'M31 22Q48 2 53 8 53 24 31 22', palette.grass, 1.5);
  bough(context, 'M2 62Q32 44 24-18', materialColors.wood.dark);
  binding(context, PRONGS.back.x + 1, PRONGS.back.y);
}

function paintTrunk(context: Context): void {
  bough(context, `M-20-14Q-28 42 1 64Q5 100 0 ${SLING_HEIGHT - 4}`, materialColors.wood.face);
  strokePath(context, 'M-23 14q1 18 8 30M3 96q1 12-1 24', materialColors.wood.dark, 1.6);
  strokePath(context, 'M-1 100q0 8-2 16', materialColors.wood.light, 2);
  binding(context, PRONGS.front.x - 1, PRONGS.front.y);
  for (const y of [70, 75, 80]) strokePath(context, `M-6 ${y + 1}l16-2`, palette.cream, 3.4);
  glue(
    context,
    `M-22 ${SLING_HEIGHT + 5}l-2-16 10 8 4-13 8 12 8-11 4 12 11-8-2 16Z`,
    palette.grass,
    1,
  );
}

function paintDot(context: Context): void {
  glue(context, ellipsePath(0, 0, 6.2), palette.ink);
  glue(context, ellipsePath(0, 0, 4.4), palette.cream);
}

/** A pointing glove, with its fingertip at the origin. */
function paintHand(context: Context): void {
  const glove =
    'M-5 4a5 5 0 0 1 10 0V17a5 5 0 0 1 9 2a5 5 0 0 1 9 2a4.5 4.5 0 0 1 8 3V35Q31 44 25 49H3L-15 31a5 5 0 0 1 7-7L-5 27Z';
  context.rotate(-0.35);
  glue(context, glove, '#fff', 3);
  strokePath(context, glove, palette.ink, 2);
  strokePath(context, 'M5 17v8M14 19v7M23 21v6', palette.ink, 1.5);
  strokePath(context, 'M4 51H24', palette.ink, 10);
  strokePath(context, 'M4 51H24', '#ff6f8f', 6);
}

function shards(material: Material, shapes: readonly string[]): TextureSource[] {
  const { face, light, edge } = materialColors[material];
  return shapes.map((shape, i) =>
    drawn({ width: 30, height: 30 }, (context) => {
      glue(context, shape, i % 2 ? light : face);
      strokePath(context, shape, edge, 1.4);
    }),
  );
}

function tile(size: number, paint: (context: Context) => void, detail = 1): TextureSource {
  return sourceOf(square(size, paint, detail));
}

/** The whole sling with no bands, placed by its mouth. */
export const SLING_PICTURE: Picture = {
  ...SLING,
  paint(context): void {
    paintFork(context);
    paintTrunk(context);
  },
};

export const propTextures = {
  fork: drawn(SLING, paintFork),
  trunk: drawn(SLING, paintTrunk),
  hand: tile(124, paintHand, 5),
  boulder: tile(134, paintBoulder),
  shards: {
    wood: shards('wood', ['M-13-3 13-4 8 0 12 3-11 3Z', 'M-10-2 12 0-9 4-6 1Z']),
    stone: shards('stone', ['M-7-6 4-8 9 1 3 8-8 5Z', 'M-5-4 5-5 6 4-3 6Z']),
    keg: shards('keg', ['M-12-4 12-3 10 3-11 4Z', 'M-6-5 7-2-2 6Z']),
    ice: shards('ice', ['M0-13 6 7-6 9Z', 'M-9 0 0-5 11 0 0 5Z']),
  },
  rope: drawn({ width: 64, height: 8, detail: 2, anchor: { x: 0, y: 0.5 } }, (context) =>
    paintRope(context, 'M-40 0H40'),
  ),
  bolt: sourceOf(BOLT),
  knot: sourceOf(KNOT),
  gates: GATES.map(sourceOf),
  flake: tile(12, (context) => glue(context, ellipsePath(0, 0, 3.4), '#fff'), 2),
  dot: tile(14, paintDot, 3),
  spark: tile(24, (context) => glue(context, starPath(4, 11, 3), '#fff'), 2),
  confetti: tile(20, (context) => glue(context, starPath(5, 9, 4.4), '#fff'), 2),
  glow: tile(96, (context) => glow(context, 48, '#ffe9a8', 'c0')),
  firefly: tile(40, (context) => {
    glow(context, 20, '#e8ff8a');
    glue(context, ellipsePath(0, 0, 2.2), '#fdffd9');
  }),
  puff: tile(
    64,
    (context) => {
      const cloud =
        'M-20-10A13 13 0 0 1 2-21 13 13 0 0 1 22-4 13 13 0 0 1 11 19 13 13 0 0 1-13 18 15 15 0 0 1-20-10';
      glue(context, cloud, '#fff');
      strokePath(context, 'M-6 6a8 8 0 1 1 12-4', '#d9cbe8', 2.4);
    },
    2,
  ),
  ring: tile(200, (context) => strokePath(context, ellipsePath(0, 0, 96), '#fff', 6)),
  blast: tile(
    220,
    (context) => {
      glue(context, starPath(11, 104, 68), '#f0503c');
      glue(context, starPath(9, 78, 48), '#ffa23f', 3);
      glue(context, starPath(7, 50, 30), '#fff3a8', 3);
    },
    2,
  ),
  beam: drawn({ width: 100, height: 22, anchor: { x: 0, y: 0.5 } }, (context) => {
    glue(context, card(100, 18, 9), '#e879ff50');
    glue(context, card(100, 9, 4), '#f08cff');
    glue(context, card(98, 3.5, 2), '#fff');
  }),
  reticle: tile(96, (context) => {
    context.setLineDash([40, 22.8]);
    strokePath(context, ellipsePath(0, 0, 40), palette.ink, 8);
    strokePath(context, ellipsePath(0, 0, 40), '#c6ff7a', 4);
  }),
  pointer: tile(30, (context) => glue(context, 'M0-11 12 8 0 3-12 8Z', palette.cream, 1.5), 2),
};
