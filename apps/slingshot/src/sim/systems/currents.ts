// Wind and gates act on projectiles alone.

import { hypot, Position, polar, teleport, Velocity, type World } from '@playhead/core';
import { Projectile } from '../components';
import { Warped } from '../events';
import { GATE_RADIUS, headingOf, nearestOn, WIND_WIDTH } from '../format/geometry';
import { piecesOf } from '../format/pieces';
import { levelOf } from '../levels/levels';
import { Tuning } from '../tuning';

export function blowWind(world: World): void {
  const { push } = world.tuning(Tuning).wind;
  const { x, y } = world.store(Velocity);
  for (const { points } of piecesOf(levelOf(world), 'wind')) {
    const gust = polar(headingOf(points), push * world.dt);
    for (const star of world.query(Projectile)) {
      const at = world.get(star, Position);
      const nearest = nearestOn(points, at);
      if (hypot(nearest.x - at.x, nearest.y - at.y) > WIND_WIDTH / 2) continue;
      x[star] += gust.x;
      y[star] += gust.y;
    }
  }
}

/** What flies into the first gate comes out of the second, as fast and the same way. */
export function passGates(world: World): void {
  const gates = piecesOf(levelOf(world), 'gates');
  for (const star of world.query(Projectile)) {
    const { x, y } = world.get(star, Position);
    const entered = gates.find(({ points: [from] }) => hypot(from.x - x, from.y - y) < GATE_RADIUS);
    if (!entered) continue;
    const [from, to] = entered.points;
    teleport(world, star, to);
    world.emit(Warped, { from, to });
  }
}
