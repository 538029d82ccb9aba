import { contacts, damage, Position, sin, Velocity, type World } from '@playhead/core';
import { launch } from '@playhead/physics';
import { Hero, Slime } from '../components';
import { Tuning } from '../tuning';

export function paceSlimes(world: World): void {
  const swing = sin(world.time * world.tuning(Tuning).slime.pace);
  for (const slime of world.query(Slime)) {
    const { x, range } = world.get(slime, Slime);
    world.store(Position).x[slime] = x + range * swing;
  }
}

/** Coming down on a slime squashes it. Any other touch hurts. */
export function meetSlimes(world: World): void {
  for (const [hero, slime] of contacts(world, Hero, Slime)) {
    if (world.get(hero, Velocity).y > 0) {
      damage(world, slime, 1);
      launch(world, hero, { height: world.tuning(Tuning).hero.bounce });
    } else {
      damage(world, hero, 1);
    }
  }
}
