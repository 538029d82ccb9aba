import { expect, test } from 'vitest';
import { createWorld, Expired, Lifetime, lifetime } from '..';

test.each([0.1, 1, 7.5])('an entity with %d s lives just that many ticks', (seconds) => {
  const world = createWorld({ plugins: [lifetime()] });
  const entity = world.spawn(Lifetime({ seconds }));
  world.step(seconds * 60 - 1);
  expect(world.isAlive(entity)).toBe(true);
  world.step();
  expect([world.isAlive(entity), world.events(Expired)]).toEqual([false, [{ entity }]]);
});
