import { createWorld, Position, Velocity } from '@playhead/core';
import { Body, BoxShape, CircleShape, physics } from '../src';

/** A world with a floor whose top is at y = 0. */
export function yard(options = {}) {
  const world = createWorld({ plugins: [physics(options)], capacity: 512 });
  const floor = box(world, 0, 50, { kind: 'static' }, 8000, 100);
  return { world, floor };
}

export function space(options = {}) {
  return createWorld({ plugins: [physics({ gravity: { x: 0, y: 0 }, ...options })], capacity: 64 });
}

export function box(world, x, y, body = {}, width = 40, height = 40) {
  return world.spawn(Body(body), BoxShape({ width, height }), Position({ x, y }));
}

export function ball(world, x, y, velocity = {}, body = {}, radius = 10) {
  return world.spawn(Body(body), CircleShape({ radius }), Position({ x, y }), Velocity(velocity));
}

/** Boxes of 40, each 2 out of line with the one below. */
export function tower(world, count, x = 0) {
  return Array.from({ length: count }, (_, i) => box(world, x + (i % 2) * 2, -20 - 40 * i));
}

/** Steps, and gives every event of one kind on the way. */
export function collect(world, type, ticks) {
  return Array.from({ length: ticks }).flatMap(() => {
    world.step();
    return [...world.events(type)];
  });
}
