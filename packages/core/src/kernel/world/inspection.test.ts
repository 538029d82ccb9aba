import { expect, test } from 'vitest';
import { createWorld, defineEvent, definePrefab, Lives, Position, Rotation, Score } from '../..';

test('the living are listed, each with its prefab, its sleep and its own components', () => {
  const world = createWorld();
  const buoy = world.spawn(definePrefab('Buoy', [Position({ x: 1 })]));
  world.despawn(world.spawn(Position));
  const vane = world.spawn(Rotation);
  world.setAsleep(vane, true);
  expect(world.inspect.entities()).toEqual([buoy, vane]);
  expect([buoy, vane, 99].map(world.inspect.entity)).toEqual([
    { prefab: 'Buoy', isAsleep: false, components: { Position: { x: 1, y: 0 } } },
    { prefab: '', isAsleep: true, components: { Rotation: { angle: 0 } } },
    { prefab: '', isAsleep: false, components: {} },
  ]);
});

test('resources are listed by name, with their live values', () => {
  const world = createWorld();
  const [score, lives] = [world.resource(Score), world.resource(Lives)];
  expect(world.inspect.resources()).toEqual({ Score: score, Lives: lives });
  expect(world.inspect.resources().Score).toBe(score);
});

test('the kinds of event are those that this tick has, lazy ones included', () => {
  const [Old, Rang, Lazy] = ['Old', 'Rang', 'Lazy'].map((name) => defineEvent(name));
  const world = createWorld();
  world.emit(Old, {});
  world.step();
  world.emit(Rang, {});
  world.emitLazily(Lazy, () => [{}]);
  expect(world.inspect.eventTypes().map(({ name }) => name)).toEqual(['Rang', 'Lazy']);
});

test('the hashes name each part of the state that has left its start', () => {
  const world = createWorld();
  world.spawn(Position);
  world.despawn(world.spawn(Rotation));
  world.resource(Lives);
  world.resource(Score).points = 1;
  expect(Object.keys(world.inspect.hashes())).toEqual([
    'entities',
    'component Position',
    'resource Score',
  ]);
});
