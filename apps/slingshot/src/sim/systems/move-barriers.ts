import { easeInOut, Position, tweenPath, Velocity, type World } from '@playhead/core';
import { Barrier } from '../components';
import { levelOf } from '../levels/levels';

/** Gives each barrier the velocity that takes it to its next place, so that it bats what it meets. */
export function moveBarriers(world: World): void {
  const { barriers = [] } = levelOf(world);
  for (const barrier of world.query(Barrier)) {
    const { points, seconds } = barriers[world.get(barrier, Barrier).index];
    const next = tweenPath({ points, seconds, ease: easeInOut, repeat: 'pingPong' }, world.time);
    const { x, y } = world.get(barrier, Position);
    world.add(barrier, Velocity({ x: (next.x - x) / world.dt, y: (next.y - y) / world.dt }));
  }
}
