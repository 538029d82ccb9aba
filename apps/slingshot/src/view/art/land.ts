import { createRandom, type Random, type Rectangle, type Vector } from '@playhead/core';
import { ellipsePath, polygonPath, strokePath } from '@playhead/render';
import type { Soil } from './looks';
import { type Context, glue, type Mural, mural, type Picture, placed, within } from './paper';

/** Grass grows on edges that are less steep than this, in radians. */
const STEEPEST_TURF = 0.95;
/** Room round a piece of land for its plants, vines and shadow. */
const MARGIN = 44;

export const GROUND_DEPTH = 480;
const GROUND_HEIGHT = MARGIN + GROUND_DEPTH;
/** How far down each of the ground's deep layers starts. */
const DEEPS = [46, 150, 260, 380];

function scatterPebbles(context: Context, area: Rectangle, random: Random): void {
  for (let i = (area.width * area.height) / 2200; i > 0; i--) {
    const x = area.x + random.range(8, area.width - 8);
    const y = area.y + random.range(0, area.height);
    const size = random.range(2, 6.5);
    glue(context, ellipsePath(x, y, size, size * 0.65), random.pick(['#ffd9b030', '#2a154038']));
  }
}

/** A scalloped strip of turf along x, from 0 to `length`. */
function layTurf(context: Context, length: number, { turf, plant }: Soil, random: Random): void {
  const [under, over, rim] = turf;
  for (let x = 16; x < length - 14; x += random.range(22, 70)) {
    placed(context, { x, y: 0 }, () => plant(context, random, under));
  }
  for (const [depth, size, color] of [
    [13, 25, under],
    [6, 16, over],
  ] as const) {
    const count = Math.max(1, Math.round(length / size));
    const step = (length + 6) / count;
    const scallops = `q${-step / 2} ${size / 2} ${-step} 0`.repeat(count);
    glue(context, `M0-1H${length}q3 0 3 4V${depth}${scallops}V3q0-4 3-4Z`, color, 1.5);
  }
  strokePath(context, `M1 0H${length - 1}`, rim, 2.4);
}

function hang(context: Context, from: Vector, { hanging }: Soil, random: Random): void {
  const length = random.range(18, 34);
  placed(context, from, () => {
    if (hanging === 'icicles') {
      glue(
        context,
        `M-11-12l3 ${length * 0.8} 4-14 4 ${length * 0.7} 4-${length * 0.7} 3 8 4-${length * 0.8 - 6}Z`,
        '#d4e6ffd0',
      );
      return;
    }
    const hasLeaves = hanging === 'vines';
    strokePath(
      context,
      `M0-8q5 ${length / 2} 0 ${length + 8}`,
      hasLeaves ? '#3f7d68' : '#6e3524',
      2,
    );
    for (let y = 6; hasLeaves && y <= length; y += 8)
      glue(context, ellipsePath(y % 16 > 8 ? -1 : 5, y, 3.6, 2.4), '#6aa56a');
  });
}

function paintLand(context: Context, land: readonly Vector[], area: Rectangle, soil: Soil): void {
  const { strata, edge: rims } = soil;
  const random = createRandom(Math.round(area.width + area.height));
  const outline = polygonPath(land);
  for (const corner of land.slice(2)) if (corner.y < 0) hang(context, corner, soil, random);
  glue(context, outline, strata[0], 9);
  within(context, outline, () => {
    for (let y = area.y + MARGIN + 34, i = 1; y < 0; y += 36, i++) {
      const waves = `q30 ${random.range(-12, 12)} 60 0${'t60 0'.repeat(area.width / 60)}`;
      glue(context, `M${area.x} ${y}${waves}V9H${area.x}Z`, strata[i % strata.length], 2);
    }
    scatterPebbles(context, area, random);
    strokePath(context, outline, rims[0], 9);
    strokePath(context, outline, rims[1], 4);
  });
  const edges = land.map((from, i) => {
    const { x, y } = land[(i + 1) % land.length];
    const length = Math.hypot(x - from.x, y - from.y);
    return { ...from, length, angle: Math.atan2(y - from.y, x - from.x) };
  });
  // The flat top is laid last, over its slopes.
  for (const edge of edges.reverse()) {
    if (Math.abs(edge.angle) > STEEPEST_TURF) continue;
    placed(context, edge, () => layTurf(context, edge.length, soil, random));
  }
}

export function landMural(corners: readonly Vector[], soil: Soil): Mural {
  const picture: Mural = mural(corners, MARGIN, (context) => {
    const { x, y, width, height } = picture;
    paintLand(context, corners, { x: x - width / 2, y: y - height / 2, width, height }, soil);
  });
  return picture;
}

function paintGround(context: Context, width: number, height: number, soil: Soil): void {
  const random = createRandom(8);
  context.translate(-width / 2, MARGIN - height / 2);
  glue(context, `M-9 0H${width + 9}V${DEEPS[0] + 20}H-9Z`, soil.strata[2]);
  for (const [i, y] of DEEPS.entries()) {
    const waves = `q50 ${i % 2 ? 22 : -16} 100 0${'t100 0'.repeat(11)}`;
    // A shadow costs by the area, so each layer ends just under the next one's waves.
    const bottom = (DEEPS[i + 1] ?? height) + 20;
    glue(context, `M${-100 - i * 25} ${y}${waves}V${bottom}H-200Z`, soil.deeps[i % 3], 4);
  }
  scatterPebbles(context, { x: 0, y: 24, width, height: GROUND_DEPTH - 60 }, random);
  layTurf(context, width, soil, random);
}

/** A repeating slice of the ground, placed by its surface. */
export function groundOf(soil: Soil): Picture {
  const [width, height] = [800, GROUND_HEIGHT];
  const anchor = { x: 0.5, y: MARGIN / height };
  return { width, height, anchor, paint: (context) => paintGround(context, width, height, soil) };
}
