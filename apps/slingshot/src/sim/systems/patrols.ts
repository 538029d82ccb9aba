import {
  type Entity,
  easeInOut,
  hypot,
  Position,
  tweenPath,
  type Vector,
  Velocity,
  type World,
} from '@playhead/core';
import { Barrier, Flier } from '../components';
import { PASS_SECONDS } from '../format/geometry';
import { type PieceOf, piecesOf } from '../format/pieces';
import { levelOf } from '../levels/levels';
import { Tuning } from '../tuning';

/** The velocity that takes a body to its next place between two points. */
function velocityAlong(world: World, body: Entity, points: readonly Vector[]): Vector {
  const path = { points, seconds: PASS_SECONDS, ease: easeInOut, repeat: 'pingPong' } as const;
  const next = tweenPath(path, world.time);
  const { x, y } = world.get(body, Position);
  return { x: (next.x - x) / world.dt, y: (next.y - y) / world.dt };
}

/** A barrier moves by its velocity, so that it bats what it meets. */
export function moveBarriers(world: World): void {
  for (const barrier of world.query(Barrier)) {
    const { points } = piecesOf(levelOf(world), 'bumper')[world.get(barrier, Barrier).index];
    world.add(barrier, Velocity(velocityAlong(world, barrier, points)));
  }
}

/** One that has been knocked off its path flies back, too slowly to hurt itself on the land. */
export function flyFliers(world: World): void {
  const { topSpeed } = world.tuning(Tuning).flier;
  for (const flier of world.query(Flier)) {
    const { points } = levelOf(world).pieces[world.get(flier, Flier).index] as PieceOf<'flier'>;
    const { x, y } = velocityAlong(world, flier, points);
    const speed = hypot(x, y);
    const share = speed > topSpeed ? topSpeed / speed : 1;
    world.add(flier, Velocity({ x: x * share, y: y * share }));
  }
}
