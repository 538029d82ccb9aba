import { createRandom, type Random, type Rectangle, type Vector } from '@playhead/core';
import { ellipsePath, polygonPath, strokePath } from '@playhead/render';
import type { Land } from '../../sim/levels/level';
import { palette } from '../palette';
import { type Context, glue, placed, within } from './paper';
import { flower, toadstool, tuft } from './plants';

const STRATA = ['#8a5646', '#74453f', '#603739'];
const DEEPS = ['#553139', '#402636'];
/** Grass grows on edges that are less steep than this, in radians. */
const STEEPEST_TURF = 0.95;
/** Room round a piece of land for its plants, vines and shadow. */
const MARGIN = 44;

export const GROUND_DEPTH = 480;
const GROUND_HEIGHT = MARGIN + GROUND_DEPTH;
/** Placed by its surface. */
export const GROUND_TILE = {
  width: 800,
  height: GROUND_HEIGHT,
  anchor: { x: 0.5, y: MARGIN / GROUND_HEIGHT },
};

function scatterPebbles(context: Context, area: Rectangle, random: Random): void {
  for (let i = (area.width * area.height) / 2200; i > 0; i--) {
    const x = area.x + random.range(8, area.width - 8);
    const y = area.y + random.range(0, area.height);
    const size = random.range(2, 6.5);
    glue(context, ellipsePath(x, y, size, size * 0.65), random.pick(['#ffd9b030', '#2a154038']));
  }
}

/** A scalloped strip of turf along x, from 0 to `length`. */
function layTurf(context: Context, length: number, random: Random): void {
  for (let x = 16; x < length - 14; x += random.range(22, 70)) {
    const plant = random.weighted([
      [() => tuft(context, '#6aa56a'), 5],
      [() => flower(context, random), 3],
      [() => toadstool(context), 0.7],
    ]);
    placed(context, { x, y: 0 }, plant);
  }
  for (const [depth, size, color] of [
    [13, 25, '#3f7d68'],
    [6, 16, palette.grass],
  ] as const) {
    const count = Math.max(1, Math.round(length / size));
    const step = (length + 6) / count;
    const scallops = `q${-step / 2} ${size / 2} ${-step} 0`.repeat(count);
    glue(context, `M0-1H${length}q3 0 3 4V${depth}${scallops}V3q0-4 3-4Z`, color, 1.5);
  }
  strokePath(context, `M1 0H${length - 1}`, '#c4dd85', 2.4);
}

export function boundsOf(land: Land): Rectangle {
  const [xs, ys] = [land.map(({ x }) => x), land.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return { x, y, width: Math.max(...xs) + MARGIN - x, height: Math.max(...ys) + MARGIN - y };
}

function hangVine(context: Context, from: Vector, random: Random): void {
  const length = random.range(18, 34);
  placed(context, from, () => {
    strokePath(context, `M0-8q5 ${length / 2} 0 ${length + 8}`, '#3f7d68', 2);
    for (let y = 6; y <= length; y += 8)
      glue(context, ellipsePath(y % 16 > 8 ? -1 : 5, y, 3.6, 2.4), '#6aa56a');
  });
}

/** Paints a piece of land in world coordinates. */
export function paintLand(context: Context, land: Land): void {
  const area = boundsOf(land);
  const random = createRandom(Math.round(area.x + area.y));
  const outline = polygonPath(land);
  for (const corner of land.slice(2)) if (corner.y < 0) hangVine(context, corner, random);
  glue(context, outline, STRATA[0], 9);
  within(context, outline, () => {
    for (let y = area.y + MARGIN + 34, i = 1; y < 0; y += 36, i++) {
      const waves = `q30 ${random.range(-12, 12)} 60 0${'t60 0'.repeat(area.width / 60)}`;
      glue(context, `M${area.x} ${y}${waves}V9H${area.x}Z`, STRATA[i % STRATA.length], 2);
    }
    scatterPebbles(context, area, random);
    strokePath(context, outline, '#c98a62', 9);
    strokePath(context, outline, '#3d2130', 4);
  });
  const edges = land.map((from, i) => {
    const { x, y } = land[(i + 1) % land.length];
    const length = Math.hypot(x - from.x, y - from.y);
    return { ...from, length, angle: Math.atan2(y - from.y, x - from.x) };
  });
  // The flat top is laid last, over its slopes.
  for (const edge of edges.reverse()) {
    if (Math.abs(edge.angle) > STEEPEST_TURF) continue;
    placed(context, edge, () => layTurf(context, edge.length, random));
  }
}

/** A repeating slice of the ground, whose surface is at y = 0. */
export function paintGround(context: Context): void {
  const { width, height } = GROUND_TILE;
  const random = createRandom(8);
  context.translate(-width / 2, MARGIN - height / 2);
  glue(context, `M-9 0H${width + 9}V${height}H-9Z`, STRATA[2]);
  for (const [i, y] of [46, 150, 260, 380].entries()) {
    const waves = `q50 ${i % 2 ? 22 : -16} 100 0${'t100 0'.repeat(11)}`;
    glue(
      context,
      `M${-100 - i * 25} ${y}${waves}V${height}H-200Z`,
      i % 3 ? DEEPS[i - 1] : palette.soil,
      4,
    );
  }
  scatterPebbles(context, { x: 0, y: 24, width, height: GROUND_DEPTH - 60 }, random);
  layTurf(context, width, random);
}
