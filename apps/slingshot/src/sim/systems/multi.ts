import { atan2, hypot, Position, polar, Velocity, type World } from '@playhead/core';
import { actions } from '../actions';
import { InFlight, Splits } from '../components';
import { Split } from '../events';
import { stars } from '../prefabs';
import { Tuning } from '../tuning';

export function splitStars(world: World): void {
  if (!world.input.pressed(actions.special)) return;
  const { spread } = world.tuning(Tuning).multi;
  for (const star of world.query(Splits, InFlight)) {
    const at = world.get(star, Position);
    const { x, y } = world.get(star, Velocity);
    world.remove(star, Splits);
    for (const turn of [-spread, spread]) {
      const velocity = polar(atan2(y, x) + turn, hypot(x, y));
      world.remove(world.spawn(stars.multi, Position(at), Velocity(velocity)), Splits);
    }
    world.emit(Split, { at });
  }
}
