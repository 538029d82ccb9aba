import { expect, test } from 'vitest';
import { createWorld, Expired, Lifetime, lifetime } from '../..';

test.each([0.1, 1, 7.5])('an entity with %d s lives just that many ticks', (seconds) => {
  const world = createWorld({ plugins: [lifetime()] });
  const entity = world.spawn(Lifetime({ seconds }));
  world.step(seconds * 60 - 1);
  expect(world.isAlive(entity)).toBe(true);
  world.step();
  expect([world.isAlive(entity), world.events(Expired)]).toEqual([false, [{ entity }]]);
});

test('all that run out in one tick expire, but not one that was despawned first', () => {
  const cull = {
    name: 'cull',
    systems: { prepare: [(world) => world.despawn(world.first(Lifetime))] },
  };
  const world = createWorld({ plugins: [cull, lifetime()] });
  const [, second, lasting, last] = [0, 0, 1, 0].map((seconds) =>
    world.spawn(Lifetime({ seconds })),
  );
  world.step();
  expect(world.events(Expired)).toEqual([{ entity: second }, { entity: last }]);
  expect(world.get(lasting, Lifetime).seconds).toBe(1 - world.dt);
});
