import type { Outline, ReadonlyWorld } from '@playhead/core';
import { Body } from '../body/body';
import { Joint } from '../joint/components';
import { geometryOf, poseOf } from '../shape/geometry';
import { toOuter } from '../shape/polygon';

/** Each body's pieces, and a line for each joint. */
export function* outlines(world: ReadonlyWorld): Generator<Outline> {
  for (const entity of world.query(Body)) {
    const { radius, pieces } = geometryOf(world, entity);
    const pose = poseOf(world, entity);
    for (const piece of pieces) {
      yield radius > 0
        ? { entity, radius, points: [{ x: pose.x, y: pose.y }] }
        : { entity, points: piece.map((corner) => toOuter(corner, pose)) };
    }
  }
  for (const entity of world.query(Joint)) {
    const { a, b, ax, ay, bx, by } = world.get(entity, Joint);
    const ends = [
      { body: world.deref(a), point: { x: ax, y: ay } },
      { body: world.deref(b), point: { x: bx, y: by } },
    ];
    const points = ends.map(({ body, point }) =>
      body === undefined ? point : toOuter(point, poseOf(world, body)),
    );
    yield { entity, points };
  }
}
