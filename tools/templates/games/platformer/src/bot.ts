import { type Bot, castGridRay, hypot, Position, Velocity } from '@playhead/core';
import { PlatformerState } from '@playhead/physics';
import { actions } from './sim/actions';
import { Hero, Slime } from './sim/components';
import { terrain } from './sim/level';

/** Runs right, and jumps at walls, gaps and slimes. */
export function createBot(): Bot<typeof actions> {
  return ({ world }) => {
    const hero = world.first(Hero);
    if (!hero) return {};
    if (!world.get(hero, PlatformerState).isGrounded) {
      return { move: 1, jump: world.get(hero, Velocity).y < 0 };
    }
    const { grid, isSolid } = terrain();
    const { x, y } = world.get(hero, Position);
    const wall = castGridRay(grid, { x, y }, { x: x + 24, y }, isSolid);
    const floor = castGridRay(grid, { x: x + 4, y }, { x: x + 4, y: y + 80 }, (tile) => tile > 0);
    const slimes = world.query(Slime).map((slime) => world.get(slime, Position));
    const isInDanger = slimes.some((slime) => slime.x > x && hypot(slime.x - x, slime.y - y) < 32);
    const mustJump = Boolean(wall) || !floor || isInDanger;
    return { move: 1, jump: mustJump && !world.input.held(actions.jump) };
  };
}
