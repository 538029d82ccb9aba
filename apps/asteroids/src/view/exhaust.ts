import { Position, playerColor, polar, Rotation, SpeedControl } from '@playhead/core';
import { createParticles } from '@playhead/render';
import { Boss, Ship } from '../sim/components';
import { Fired } from '../sim/events';
import { pilotOf } from '../sim/players';
import { Tuning } from '../sim/tuning';
import type { Stage } from './art/art';
import { palette } from './palette';

/** How far behind the ship's centre its flame ends. */
const TAIL = 28;

/** What comes out of the ship: embers behind, and a flash at the muzzle. */
export function showExhaust(stage: Stage): void {
  const lights = createParticles(stage, {
    layer: 'exhaust',
    texture: stage.textures.flash,
    blend: 'add',
  });

  stage.onTick((world) => {
    for (const ship of world.query(Ship)) {
      if (world.get(ship, SpeedControl).throttle === 0) continue;
      const { x, y } = world.get(ship, Position);
      const angle = world.get(ship, Rotation).angle + Math.PI;
      const tail = polar(angle, TAIL);
      lights.burst({
        x: x + tail.x,
        y: y + tail.y,
        count: 3,
        angle,
        spread: 0.45,
        radius: 3,
        speed: [30, 130],
        seconds: [0.25, 0.65],
        scale: [0.26, 0.04],
        tint: [palette.flame, '#ff6a3d', '#ff4f9a'],
      });
    }
  });

  stage.on(Fired, ({ by }, world) => {
    const isShip = world.has(by, Ship);
    if (world.has(by, Boss)) return;
    const { x, y } = world.get(by, Position);
    const nose = polar(
      world.get(by, Rotation).angle,
      isShip ? world.tuning(Tuning).ship.length : 0,
    );
    lights.burst({
      x: x + nose.x,
      y: y + nose.y,
      count: 1,
      speed: 0,
      seconds: 0.12,
      scale: isShip ? [0.8, 0.3] : [1.2, 0.6],
      tint: isShip ? playerColor(pilotOf(world, by)) : palette.enemyFire,
    });
  });
}
