import { createRandom } from '@playhead/core';
import { ellipsePath, fillPath, fillRadial, strokePath } from '@playhead/render';
import { palette } from '../palette';
import { glow } from './neon';

const RADIUS = 190;
const TILT = -0.36;
/** How flat the rings and the belts look from here. */
const FLATNESS = 0.22;
const RINGS = { inner: 1.28 * RADIUS, outer: 2.1 * RADIUS, gap: 1.76 * RADIUS };
const DAYLIGHT = '#7fdcff';

/** Paints the half of the rings that is nearer than the planet, or the half behind it. */
function paintRings(context: CanvasRenderingContext2D, half: 'near' | 'far'): void {
  const random = createRandom(5, 'rings');
  context.save();
  context.scale(1, half === 'near' ? FLATNESS : -FLATNESS);
  const light = context.createLinearGradient(-RINGS.outer, 0, RINGS.outer, 0);
  light.addColorStop(0, DAYLIGHT);
  light.addColorStop(0.45, '#3f7fe0');
  light.addColorStop(1, '#1c2478');
  context.strokeStyle = light;
  for (let radius = RINGS.inner; radius < RINGS.outer; radius += 6) {
    if (Math.abs(radius - RINGS.gap) < 9) continue;
    context.globalAlpha = random.range(0.14, 0.46);
    context.lineWidth = random.range(3, 7);
    context.beginPath();
    context.arc(0, 0, radius, 0, Math.PI);
    context.stroke();
  }
  context.restore();
}

/** Shades a globe that is lit from the top left, and gives it a thin, bright edge on that side. */
export function shade(
  context: CanvasRenderingContext2D,
  radius: number,
  daylight = DAYLIGHT,
): void {
  const disc = ellipsePath(0, 0, radius);
  const dusk = [
    [0.2, `${palette.space}00`],
    [0.62, `${palette.space}a8`],
    [0.9, `${palette.space}f4`],
  ] as const;
  fillRadial(context, 1.75 * radius, dusk, { x: -0.5 * radius, y: -0.85 * radius, path: disc });
  const air = context.createLinearGradient(-0.5 * radius, -radius, 0.2 * radius, 0.4 * radius);
  air.addColorStop(0, daylight);
  air.addColorStop(1, `${daylight}00`);
  for (const width of [22, 13, 7, 3, 1.5]) {
    context.globalAlpha = 0.9 / width;
    strokePath(context, disc, air, width * Math.sqrt(radius / RADIUS));
  }
  context.globalAlpha = 1;
}

function paintBelts(context: CanvasRenderingContext2D): void {
  const random = createRandom(3, 'belts');
  const disc = ellipsePath(0, 0, RADIUS);
  context.save();
  fillPath(context, disc, '#1b4fb4');
  context.clip(disc);
  for (let y = -1.25 * RADIUS; y < RADIUS; y += random.range(5, 15)) {
    const color = random.pick(['#56c4f0', '#2b7fe0', '#10287c', '#3d2fa8']);
    const belt = `M${-RADIUS} ${y}q${RADIUS} ${2 * FLATNESS * RADIUS} ${2 * RADIUS} 0`;
    strokePath(context, belt, `${color}70`, random.range(3, 18));
  }
  context.restore();
}

/** Paints a ringed giant. It has no outline, so that nobody takes it for something to shoot. */
export function paintPlanet(context: CanvasRenderingContext2D): void {
  context.save();
  context.rotate(TILT);
  glow(context, [-30, -50], 1.9 * RADIUS, '#2457ff', 0.6);
  paintRings(context, 'far');
  paintBelts(context);
  shade(context, RADIUS);
  paintRings(context, 'near');
  context.restore();
}
