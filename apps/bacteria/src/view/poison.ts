import { Lifetime, ownerOf, Position, polar, TAU, type Vector } from '@playhead/core';
import { bindView, createParticles, motion } from '@playhead/render';
import { Graphics } from 'pixi.js';
import { onRim } from '../sim/colonies';
import { Poison } from '../sim/components';
import { DISH_RADIUS } from '../sim/tuning';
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

/** A rippling circle. It starts outside the dish, so that the part inside is one run of points. */
function front(origin: Vector, radius: number, time: number): Vector[] {
  const outward = Math.atan2(origin.y, origin.x);
  const steps = 160;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const turn = (step / steps) * TAU;
    const ripple = Math.sin(turn * 14 + time * 3) + 0.6 * Math.sin(turn * 9 - time * 2);
    const { x, y } = polar(outward + turn, radius + ripple * Math.min(2.2, radius / 25));
    return { x: origin.x + x, y: origin.y + y };
  });
}

function isInDish({ x, y }: Vector): boolean {
  return Math.hypot(x, y) < DISH_RADIUS;
}

function keptInDish(point: Vector): Vector {
  return isInDish(point) ? point : onRim(Math.atan2(point.y, point.x));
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
    create: () => new Graphics(),
    update(ring, poison, world, { time, dt }) {
      const origin = world.get(poison, Position);
      const color = doseColor(ownerOf(world, poison));
      ring.clear();
      ring.alpha = Math.min(1, world.get(poison, Lifetime).seconds / FADE_TIME);
      for (const { behind, width, alpha } of WAVES) {
        const radius = radiusOf(poison) - behind;
        const circle = front(origin, radius, motion(stage, time));
        const points = circle.filter(isInDish);
        if (radius <= 0 || points.length < 2) continue;
        if (behind === 0) {
          ring.poly(circle.map(keptInDish)).fill({ color, alpha: 0.12 });
          fizz.burst({ ...stage.random.pick(points), count: 20 * dt, tint: color });
        }
        ring.poly(points, false).stroke({ color, width, alpha, join: 'bevel' });
      }
    },
  });
}
