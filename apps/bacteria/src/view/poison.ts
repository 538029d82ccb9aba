import { Lifetime, modulo, ownerOf, Position, TAU, type Vector } from '@playhead/core';
import { bindView, createParticles, createSketch, motion } from '@playhead/render';
import { Poison } from '../sim/components';
import { DISH_RADIUS } from '../sim/tuning';
import { arcPoints } from './arc-points';
import type { Stage } from './art/art';
import { doseColor, palette } from './palette';

/** The front, and the fainter ripples that follow it. */
const WAVES = [
  { behind: 0, width: 4.5, alpha: 1 },
  { behind: 1, width: 13, alpha: 0.3 },
  { behind: 10, width: 20, alpha: 0.1 },
  { behind: 16, width: 1.5, alpha: 0.35 },
  { behind: 30, width: 1, alpha: 0.18 },
];

/** Seconds in which a ring fades as it runs out. Only a rival's does so inside the dish. */
const FADE_TIME = 0.6;

/** The steps round a whole ring. */
const STEPS = 160;

/** One step round a ring: which way it lies from the ring's middle, and how far its ripple is out. */
interface Spoke extends Vector {
  readonly ripple: number;
}

/** The spokes that all of a dose's waves share. They start outside the dish, so that those inside are one run. */
function spokesOf(origin: Vector, time: number): Spoke[] {
  const outward = Math.atan2(origin.y, origin.x);
  const spokes: Spoke[] = [];
  for (let step = 0; step <= STEPS; step++) {
    const turn = (step / STEPS) * TAU;
    const ripple = Math.sin(turn * 14 + time * 3) + 0.6 * Math.sin(turn * 9 - time * 2);
    spokes.push({ x: Math.cos(outward + turn), y: Math.sin(outward + turn), ripple });
  }
  return spokes;
}

/** The part of a rippling circle that is in the dish. */
function front(origin: Vector, radius: number, spokes: readonly Spoke[]): Vector[] {
  const height = Math.min(2.2, radius / 25);
  const points: Vector[] = [];
  for (const spoke of spokes) {
    const reach = radius + spoke.ripple * height;
    const x = origin.x + spoke.x * reach;
    const y = origin.y + spoke.y * reach;
    if (x * x + y * y < DISH_RADIUS ** 2) points.push({ x, y });
  }
  return points;
}

/** All that a front has passed over: it is closed along the rim, behind the ring's origin. */
function wake(points: readonly Vector[]): readonly Vector[] {
  if (points.length > STEPS) return points;
  const [first, last] = [points[0], points[points.length - 1]];
  const from = Math.atan2(last.y, last.x);
  // Where the two ends meet, rounding must not turn no arc into a whole circle.
  const arc = modulo(Math.atan2(first.y, first.x) - from + 1e-6, TAU);
  return [...points, ...arcPoints(from, arc, DISH_RADIUS)];
}

/** Draws each dose as a rippling ring, with bubbles fizzing along it. */
export function showPoison(stage: Stage): void {
  const radiusOf = stage.track(Poison, 'radius');
  const fizz = createParticles(stage, {
    layer: 'poison',
    texture: stage.textures.specks.bubble,
    tint: palette.poison,
    seconds: [0.6, 1.6],
    speed: [0, 8],
    size: [0.2, 0.5],
    scale: [0.5, 1.2],
    radius: 5,
  });

  bindView(stage, Poison, {
    layer: 'poison',
    follow: false,
    create: createSketch,
    update(ring, poison, world, { time, dt }) {
      const origin = world.get(poison, Position);
      const color = doseColor(ownerOf(world, poison));
      ring.clear();
      ring.alpha = Math.min(1, world.get(poison, Lifetime).seconds / FADE_TIME);
      const spokes = spokesOf(origin, motion(stage, time));
      for (const { behind, width, alpha } of WAVES) {
        const radius = radiusOf(poison) - behind;
        const points = front(origin, radius, spokes);
        if (radius <= 0 || points.length < 2) continue;
        if (behind === 0) {
          ring.fill(wake(points), { color, alpha: 0.12 });
          fizz.burst({ ...stage.random.pick(points), count: 20 * dt, tint: color });
        }
        ring.line(points, { color, width, alpha });
      }
    },
  });
}
