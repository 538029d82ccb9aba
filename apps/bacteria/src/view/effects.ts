import { Position, polar, type Vector } from '@playhead/core';
import { createFloatingText, createParticles, showScores } from '@playhead/render';
import { Colony } from '../sim/components';
import { Burst, Injected, Missed, Poisoned } from '../sim/events';
import type { Stage } from './art/art';
import { strainColor, strainOf } from './art/strains';
import { ripeness } from './danger';
import { doseColor, FONT, palette } from './palette';

/** Points from which a hit counts as a daring one. */
const DARING = 75;

/** Labels stay this near the centre, so that they never float off the screen. */
function inDish({ x, y }: Vector): Vector {
  return polar(Math.atan2(y, x), Math.min(Math.hypot(x, y), 190));
}

/** Answers each of the simulation's events with particles, words and shakes. */
export function showEffects(stage: Stage): void {
  const { spark, bubble, shock } = stage.textures.specks;
  const layer = 'effects';
  const spray = { layer, seconds: [0.5, 1.1], drag: 3.5, scale: [1.2, 0.2] } as const;
  const sparks = createParticles(stage, {
    ...spray,
    texture: spark,
    blend: 'add',
    size: [0.4, 1.2],
  });
  const drops = createParticles(stage, { ...spray, texture: bubble, size: [0.25, 0.7] });
  const shocks = createParticles(stage, { layer, texture: shock, seconds: 0.45, blend: 'add' });
  const labels = createFloatingText(stage, {
    layer: 'labels',
    font: FONT,
    weight: 600,
    seconds: 1.2,
    rise: 34,
  });

  stage.on(Injected, ({ colony, at, player }, world) => {
    const dose = doseColor(player);
    const ripe = ripeness(world, colony);
    const tint = [strainColor(strainOf(world.get(colony, Colony).id)), dose, '#fff'];
    sparks.burst({ ...at, tint, count: 16 + 50 * ripe, speed: [40, 220 + 300 * ripe] });
    drops.burst({ ...at, tint: dose, count: 10, speed: [60, 240] });
    shocks.burst({ ...at, tint: dose, scale: [0.1, 0.5 + 0.8 * ripe] });
    stage.camera.shake(5 * ripe, 0.2);
  });

  stage.on(Missed, ({ at }) => {
    drops.burst({ ...at, tint: palette.glass, count: 8, speed: [30, 120] });
    shocks.burst({ ...at, tint: palette.alarm, scale: [0.35, 0.05], seconds: 0.3 });
  });

  stage.on(Poisoned, ({ colony }, world) => {
    const at = world.get(colony, Position);
    drops.burst({ ...at, tint: palette.poison, count: 12, radius: 25, speed: [10, 70] });
    labels.show('+0', { ...inDish(at), color: '#9db4bf', size: 24 });
  });

  stage.on(Burst, ({ colony }, world) => {
    const at = world.get(colony, Position);
    const tint = [strainColor(strainOf(world.get(colony, Colony).id)), palette.alarm];
    const inward = { ...at, tint, angle: Math.atan2(-at.y, -at.x), spread: 2.6, radius: 40 };
    sparks.burst({ ...inward, count: 130, speed: [100, 1100], seconds: [0.8, 1.8] });
    drops.burst({ ...inward, count: 40, speed: [100, 800], size: [0.5, 1.2] });
    shocks.burst({ ...at, tint: palette.alarm, scale: [0.4, 4], seconds: 0.6 });
    stage.camera.shake(18, 0.55);
  });

  showScores(stage, labels, {
    label(points, at, player) {
      if (points < 0) return { ...inDish(at), color: palette.alarm, size: 36 };
      const plain = points >= DARING ? palette.prize : palette.text;
      const color = player === undefined ? plain : doseColor(player);
      return { ...inDish(at), color, size: 34 + points * 0.3 };
    },
  });
}
