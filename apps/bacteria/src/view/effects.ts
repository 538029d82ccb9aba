import { type Entity, Position, polar, type ReadonlyWorld } from '@playhead/core';
import { createParticles, motion } from '@playhead/render';
import { Colony } from '../sim/components';
import {
  Burst,
  Cured,
  Divided,
  Escaped,
  FriendLost,
  Injected,
  Missed,
  Poisoned,
  QueenHurt,
  Rinsed,
  ShellCracked,
  Spared,
} from '../sim/events';
import { strainOf } from '../sim/strains';
import { DISH_RADIUS } from '../sim/tuning';
import { Finale } from '../sim/waves';
import type { Stage } from './art/art';
import { colorOf, lookOf } from './art/looks';
import { ripeness } from './danger';
import { doseColor, palette } from './palette';

const PETALS = ['#ffffff', '#ff9db8'];
const CONFETTI = [...PETALS, palette.prize, palette.accent, palette.glass];

function colonyColor(world: ReadonlyWorld, colony: Entity): string {
  return colorOf(
    lookOf(world, { id: world.get(colony, Colony).id, strain: strainOf(world, colony) }),
  );
}

/** Answers each of the simulation's events with particles and shakes. */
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

  stage.on(Injected, ({ colony, at, player }, world) => {
    const dose = doseColor(player);
    const ripe = ripeness(world, colony);
    const tint = [colonyColor(world, colony), dose, '#fff'];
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
  });

  stage.on(Burst, ({ colony }, world) => {
    const at = world.get(colony, Position);
    const tint = [colonyColor(world, colony), palette.alarm];
    const inward = { ...at, tint, angle: Math.atan2(-at.y, -at.x), spread: 2.6, radius: 40 };
    sparks.burst({ ...inward, count: 130, speed: [100, 1100], seconds: [0.8, 1.8] });
    drops.burst({ ...inward, count: 40, speed: [100, 800], size: [0.5, 1.2] });
    shocks.burst({ ...at, tint: palette.alarm, scale: [0.4, 4], seconds: 0.6 });
    stage.camera.shake(18, 0.55);
  });

  stage.on(ShellCracked, ({ colony }, world) => {
    const at = world.get(colony, Position);
    sparks.burst({
      ...at,
      tint: ['#fff', palette.prize],
      count: 26,
      speed: [200, 520],
      seconds: [0.2, 0.5],
    });
    stage.camera.shake(3, 0.12);
  });

  stage.on(Divided, ({ at }) => {
    drops.burst({ ...at, tint: palette.text, count: 14, speed: [40, 200] });
    shocks.burst({ ...at, tint: palette.text, scale: [0.1, 0.6] });
  });

  stage.on(Escaped, ({ colony }, world) => {
    const at = world.get(colony, Position);
    const away = { angle: Math.atan2(at.y, at.x), spread: 0.7 };
    sparks.burst({ ...at, ...away, tint: palette.prize, count: 50, speed: [200, 900] });
  });

  stage.on(QueenHurt, ({ colony, at }, world) => {
    const tint = [colonyColor(world, colony), palette.poison, '#fff'];
    sparks.burst({ ...at, tint, count: 90, speed: [80, 750] });
    shocks.burst({ ...at, tint: tint[0], scale: [0.2, 2.4] });
    stage.camera.shake(11, 0.35);
  });

  stage.on(FriendLost, ({ friend }, world) => {
    const at = world.get(friend, Position);
    drops.burst({ ...at, tint: '#9db4bf', count: 18, radius: 24, speed: [10, 60], gravity: 220 });
    shocks.burst({ ...at, tint: palette.alarm, scale: [0.7, 0.05] });
  });

  stage.on(Spared, ({ friend }, world) => {
    const at = world.get(friend, Position);
    sparks.burst({ ...at, tint: PETALS, count: 50, speed: [60, 420] });
    shocks.burst({ ...at, tint: PETALS[1], scale: [0.2, 1.2] });
  });

  stage.on(Rinsed, () => {
    const middle = { x: 0, y: 0, tint: palette.glass };
    shocks.burst({ ...middle, scale: [0.2, 3.2], seconds: 0.7 });
    drops.burst({ ...middle, count: 60, radius: DISH_RADIUS - 40, speed: [10, 80] });
  });

  stage.on(Cured, () => stage.camera.shake(14, 0.9));
  stage.onFrame(({ dt }) => {
    const { world, random } = stage;
    if (world.timeLeft(Finale) === 0 || !random.chance(Math.min(1, motion(stage, 2.5 * dt))))
      return;
    const at = polar(random.angle(), random.range(DISH_RADIUS, 1.8 * DISH_RADIUS));
    sparks.burst({
      ...at,
      tint: random.pick(CONFETTI),
      count: 80,
      speed: [60, 460],
      seconds: [0.9, 1.7],
    });
  });
}
