import { easeInOut, lerp, modulo, Position, Velocity, type World } from '@playhead/core';
import { characterOf, launch } from '@playhead/physics';
import { caveOf, exploringBeagles, Lift, playerOf, Spring } from '../components';
import { Sprang } from '../events';
import { hazardAt, isOnSpring } from '../hazards';
import { Tuning } from '../tuning';
import { hurt } from './harm';

/** Each lift rests, glides to its other end, rests, and glides back. */
export function moveLifts(world: World): void {
  const { liftSpeed, liftRest } = world.tuning(Tuning).features;
  for (const lift of world.query(Lift)) {
    const { x, y, across, down, clock: before } = world.get(lift, Lift);
    const trip = (Math.abs(across) + Math.abs(down)) / liftSpeed;
    const leg = liftRest + trip;
    const clock = modulo(before + world.dt, 2 * leg);
    const done = easeInOut(Math.max(0, (clock % leg) - liftRest) / trip);
    const share = clock < leg ? done : 1 - done;
    const now = world.get(lift, Position);
    const velocity = Velocity({
      x: (lerp(x, x + across, share) - now.x) / world.dt,
      y: (lerp(y, y + down, share) - now.y) / world.dt,
    });
    world.add(lift, Lift({ clock }), velocity);
  }
}

export function bounceOffSprings(world: World): void {
  for (const beagle of exploringBeagles(world)) {
    const character = characterOf(world, beagle);
    for (const spring of world.query(Spring)) {
      const at = world.get(spring, Position);
      if (!isOnSpring(character, at)) continue;
      launch(world, beagle, {
        height: world.tuning(Tuning).features.springHeight,
        recharges: true,
      });
      world.add(spring, Spring({ sprungAt: world.time }));
      world.emit(Sprang, { at, player: playerOf(world, beagle) });
    }
  }
}

export function touchHazards(world: World): void {
  const { level, grid } = caveOf(world);
  if (!level.features) return;
  for (const beagle of exploringBeagles(world)) {
    const at = hazardAt(grid, characterOf(world, beagle), world.time, world.tuning(Tuning));
    if (at) hurt(world, beagle, at);
  }
}
