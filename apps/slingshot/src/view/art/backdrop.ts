import { clamp, createRandom, TAU } from '@playhead/core';
import { ellipsePath, polygonPath, starPath, strokePath, verticalGradient } from '@playhead/render';
import { palette } from '../palette';
import type { Look, Ridge, Soil } from './looks';
import { type Context, glow, glue, type Picture, placed, square, stamp, within } from './paper';

/** Every band repeats after this many units. */
const TILE = 1600;
/** Room above a band's crest for what grows there. */
const HEADROOM = 130;
const BY_ITS_FOOT = { x: 0.5, y: 1 };

/** How high a band's crest is at most, how far it dips, and how many waves and plants it has. */
interface Swell {
  readonly crest: number;
  readonly dip: number;
  readonly waves: readonly [number, number];
  readonly plants: number;
}

const SWELLS: readonly Swell[] = [
  { crest: 280, dip: 124, waves: [3, 7], plants: 30 },
  { crest: 185, dip: 84, waves: [2, 5], plants: 26 },
  { crest: 102, dip: 56, waves: [3, 4], plants: 20 },
];

/** Each gives a wave between -1 and 1, from two that differ in length. */
const PROFILES = {
  hills: (slow: number, quick: number) => 0.65 * Math.sin(slow) + 0.35 * Math.sin(quick),
  peaks: (slow: number, quick: number) =>
    0.36 * Math.asin(Math.sin(slow)) + 0.28 * Math.asin(Math.sin(quick)),
  mesas: (slow: number, quick: number) =>
    0.7 * clamp(7 * Math.sin(slow), -1, 1) + 0.3 * clamp(9 * Math.sin(quick), -1, 1),
};
/** Mountains are this much taller than hills. */
const STEEPNESS = { hills: 0, peaks: 1.2, mesas: 0.4 };

/** A strip of paper with a cut top edge, placed by its bottom edge. */
function band({ color, rim, profile, snow, plant }: Ridge, swell: Swell): Picture {
  const shape = profile ?? 'hills';
  const dip = swell.dip * (1 + STEEPNESS[shape]);
  const height = swell.crest - swell.dip + dip + (plant ? HEADROOM : 20);
  const lowest = height / 2 - swell.crest + swell.dip;
  const [slow, quick] = swell.waves.map((count) => (TAU * count) / TILE);
  const crest = (x: number): number =>
    lowest - (dip / 2) * (1 - PROFILES[shape](x * slow + swell.crest + 70, x * quick));
  function paint(context: Context): void {
    const random = createRandom(swell.crest);
    for (let i = 0; plant && i < swell.plants; i++) {
      const x = random.range(60 - TILE / 2, TILE / 2 - 60);
      const spot = { x, y: crest(x) + 3, scale: random.range(0.6, 1) };
      const isOnCliff = Math.abs(crest(x + 8) - crest(x - 8)) > 14;
      if (!isOnCliff) placed(context, spot, () => plant(context, random, color));
    }
    const top = Array.from({ length: 209 }, (_, i) => ({
      x: (i - 104) * 8,
      y: crest((i - 104) * 8),
    }));
    const outline = polygonPath([...top, { x: TILE, y: height }, { x: -TILE, y: height }]);
    glue(context, outline, color, 9);
    within(context, outline, () => {
      const snowline = `M-832 ${lowest - dip * 0.5}${'l14 22 16-26 12 12 22-8'.repeat(26)}V-999H-832Z`;
      if (snow) glue(context, snowline, snow);
      for (let y = lowest - dip + 34; profile === 'mesas' && y < height; y += 38) {
        strokePath(context, `M-${TILE} ${y}H${TILE}`, `${rim}38`, 11);
      }
      strokePath(context, outline, rim, 5);
      context.setLineDash([8, 12]);
      placed(context, { x: 0, y: 16 }, () => strokePath(context, outline, `${rim}80`, 2));
    });
  }
  return { width: TILE, height, anchor: BY_ITS_FOOT, paint };
}

function paintMoon(context: Context): void {
  glow(context, 190, '#ffe9c4', 'a0');
  glue(context, ellipsePath(0, 0, 84), '#fff3d91c');
  const face = ellipsePath(0, 0, 64);
  glue(context, face, '#f3dcb4', 4);
  within(context, face, () => glue(context, ellipsePath(-9, -7, 64), palette.cream));
  for (const [x, y, size] of [
    [-24, -38, 9],
    [30, -32, 6],
    [8, -48, 4],
    [24, 42, 6],
  ]) {
    glue(context, ellipsePath(x, y, size), '#f0d9b0');
  }
  for (const x of [-36, 28]) glue(context, ellipsePath(x, 14, 9, 6), '#ffc2b0');
  strokePath(context, 'M-34-4q10 11 20 0M8-4q10 11 20 0M-11 20q8 8 16 0', '#a5738c', 3);
}

function paintSun(context: Context): void {
  glow(context, 190, '#fff3c4', 'e0');
  glue(context, starPath(14, 112, 80), '#ffd98a90');
  glue(context, starPath(14, 92, 70), '#ffbe55', 3);
  glue(context, ellipsePath(0, 0, 64), '#ffe98f', 4);
  for (const x of [-34, 34]) glue(context, ellipsePath(x, 14, 9, 6), '#ffab8a');
  strokePath(context, 'M-32 0q10-13 20 0M12 0q10-13 20 0M-14 18q14 16 28 0', '#c9761c', 3.4);
}

function paintClouds(context: Context, color: string): void {
  const puff =
    'M-110 0A22 22 0 0 1-84-28 34 34 0 0 1-26-44 42 42 0 0 1 50-34 28 28 0 0 1 92-20 16 16 0 0 1 104 0Z';
  for (const [x, y, scale] of [
    [-560, 50, 1],
    [-440, 72, 0.6],
    [40, -20, 0.75],
    [520, 70, 0.9],
  ]) {
    placed(context, { x, y, scale }, () => glue(context, puff, `${color}50`, 2));
  }
}

/** Curtains of upright streaks, bright at the hem. */
function paintAurora(context: Context, colors: readonly string[]): void {
  for (const [i, color] of colors.entries()) {
    for (let x = -TILE / 2; x < TILE / 2; x += 10) {
      const phase = (x * TAU) / TILE + i * 2.2;
      const hem = 110 - i * 70 + 46 * Math.sin(phase * 2) + 18 * Math.sin(phase * 5);
      const top = hem - 130 - 22 * Math.sin(phase * 13);
      context.globalAlpha = 0.42 + 0.2 * Math.sin(phase * 3) + 0.08 * Math.sin(phase * 29);
      const fade = [
        [0, `${color}00`],
        [0.86, color],
        [1, `${color}00`],
      ] as const;
      glue(context, `M${x} ${top}h10V${hem}h-10Z`, verticalGradient(context, top, hem, fade));
    }
  }
}

function paintStarfield(context: Context): void {
  const random = createRandom(5);
  for (let i = 0; i < 70; i++) {
    const spot = { x: random.range(-390, 390), y: random.range(-290, 290) };
    context.globalAlpha = random.range(0.3, 0.9);
    placed(context, { ...spot, scale: random.range(0.5, 1.1) }, () =>
      glue(context, i % 6 ? ellipsePath(0, 0, 1.7) : starPath(4, 8, 2.2), palette.cream),
    );
  }
}

export const STARFIELD: Picture = { width: 800, height: 600, paint: paintStarfield };

/** A thin strip, to be stretched across the view. */
export function skyOf({ sky }: Look, width = 4, height = 512): Picture {
  const stops = [0, 0.24, 0.44, 0.58, 0.7].map((share, i) => [share, sky[i]] as const);
  function paint(context: Context): void {
    context.fillStyle = verticalGradient(context, -height / 2, height / 2, stops);
    context.fillRect(-width / 2, -height / 2, width, height);
  }
  return { width, height, anchor: { x: 0, y: 0 }, paint };
}

export function moonOrSunOf({ hasSun }: Look): Picture {
  return square(380, hasSun ? paintSun : paintMoon, 1.7);
}

/** What drifts across the sky. */
export function weatherOf({ aurora, clouds = '#ffffff' }: Look): Picture {
  return aurora
    ? { width: TILE, height: 380, paint: (context) => paintAurora(context, aurora) }
    : { width: TILE, height: 190, paint: (context) => paintClouds(context, clouds) };
}

export function ridgesOf({ ridges }: Look): Picture[] {
  return ridges.map((ridge, i) => band(ridge, SWELLS[i]));
}

export function meadowsOf({ meadows }: Soil): Picture[] {
  const swell = (i: number): Swell => ({ crest: 160 + i, dip: 24, waves: [3, 7], plants: 36 });
  return meadows.map((ridge, i) => ({ ...band(ridge, swell(i)), detail: 2 }));
}

export function foregroundOf({ foreground }: Soil): Picture {
  return band(foreground, { crest: 80, dip: 26, waves: [4, 9], plants: 17 });
}

/** Paints a whole backdrop that stands on y = 0, for a page that has no stage. */
export function paintBackdrop(context: Context, look: Look, width: number, height: number): void {
  stamp(context, skyOf(look, width, height), { x: 0, y: -height });
  for (let x = TILE / 2; x - TILE / 2 < width; x += TILE) {
    stamp(context, weatherOf(look), { x, y: -Math.min(420, height * 0.75) });
    for (const ridge of ridgesOf(look)) stamp(context, ridge, { x, y: 8 });
  }
}
