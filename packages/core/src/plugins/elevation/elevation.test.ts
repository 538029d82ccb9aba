import { expect, test } from 'vitest';
import {
  Climb,
  Collider,
  ContactBegan,
  collision,
  countContacts,
  createWorld,
  definePrefab,
  Elevation,
  isAirborne,
  Landed,
  movement,
  Position,
  pooling,
  Swept,
  timedSpawning,
  Velocity,
} from '../../index';

const worldWithHeights = () => createWorld({ plugins: [movement(), collision()] });

test('a jump peaks at speed squared over twice gravity, lands once, and stays down', () => {
  const world = worldWithHeights();
  const entity = world.spawn(Climb({ speed: 10, gravity: 20 }));
  expect(isAirborne(world, entity)).toBe(true);
  world.step(30);
  expect(world.get(entity, Elevation).z).toBeCloseTo(2.5, 9);
  const landings = [];
  for (let i = 0; i < 90; i++) {
    world.step();
    landings.push(...world.events(Landed));
  }
  expect(landings).toHaveLength(1);
  expect(Math.abs(landings[0].speed - 10)).toBeLessThan(0.34);
  expect(world.get(entity, Elevation).z).toBe(0);
  expect(isAirborne(world, entity)).toBe(false);
});

test.each([
  ['overlapping heights touch', { z: 0.9, height: 1 }, 1],
  ['one that rests on the top does not touch', { z: 1, height: 1 }, 0],
  ['one that passes overhead does not touch', { z: 3, height: 1 }, 0],
  ['a flat thing touches what stands on it', { z: 0, height: 0 }, 1],
])('%s', (_, elevation, contacts) => {
  for (const pair of [
    [elevation, { height: 1 }],
    [{ height: 1 }, elevation],
  ]) {
    const world = worldWithHeights();
    for (const values of pair) world.spawn(Collider({ radius: 1 }), Elevation(values));
    world.step();
    expect(countContacts(world)).toBe(contacts);
  }
});

test('a collider with no Elevation reaches every height', () => {
  const world = worldWithHeights();
  world.spawn(Collider({ radius: 1 }));
  world.spawn(Collider({ radius: 1 }), Elevation({ z: 500 }));
  world.spawn(Collider({ radius: 1 }));
  world.step();
  expect(countContacts(world)).toBe(3);
});

test('a swept fall hits a thin shelf that it passes within the tick in which it lands', () => {
  const world = worldWithHeights();
  world.spawn(Collider({ radius: 1 }), Elevation({ z: 5, height: 0.01 }));
  world.spawn(
    Collider({ radius: 1 }),
    Swept,
    Velocity,
    Elevation({ z: 9 }),
    Climb({ speed: -6000 }),
  );
  world.step();
  expect(countContacts(world)).toBe(1);
});

test.each([
  [1, 1],
  [9, 0],
])('a swept climb is tested at the height that it had at the wall (wall at %d)', (x, contacts) => {
  const world = worldWithHeights();
  world.spawn(Position({ x }), Collider({ width: 0.1, height: 5 }), Elevation({ height: 2 }));
  world.spawn(Collider({ radius: 0.1 }), Swept, Velocity({ x: 600 }), Climb({ speed: 600 }));
  world.step();
  expect(countContacts(world)).toBe(contacts);
});

test('an entity from a pool starts at the height that its prefab gives', () => {
  const Drop = definePrefab('Drop', [Elevation({ z: 4 }), Climb({ gravity: 50 })]);
  const rain = timedSpawning({ name: 'rain', every: 1, spawn: (world) => void world.spawn(Drop) });
  const world = createWorld({ plugins: [pooling([[Drop, 1]]), rain, movement()] });
  world.step(60);
  const [first] = world.query(Climb);
  const atBirth = [world.get(first, Elevation), world.get(first, Climb)];
  world.step(50);
  expect(world.get(first, Elevation).z).toBe(0);
  world.despawn(first);
  world.step(10);
  expect(world.query(Climb)).toEqual([first]);
  expect([world.get(first, Elevation), world.get(first, Climb)]).toEqual(atBirth);
});

test('a thing is airborne by its own height or climb, not by those that it lost', () => {
  const world = worldWithHeights();
  const [kite, rocket] = [world.spawn(Elevation({ z: 1 })), world.spawn(Climb({ speed: 1 }))];
  expect(isAirborne(world, kite)).toBe(true);
  world.remove(kite, Elevation);
  world.remove(rocket, Climb);
  expect([isAirborne(world, kite), isAirborne(world, rocket)]).toEqual([false, false]);
});

test.each([
  ['rises through it', 0, 10, [Swept], 1],
  ['falls through it', 10, -8, [Swept], 1],
  ['stops short below it', 0, 2, [Swept], 0],
  ['stops short above it', 10, -3, [Swept], 0],
  ['just reaches it', 0, 3, [Swept], 1],
  ['leaves from its top', 6, 4, [Swept], 0],
  ['rises through it, but is not Swept', 0, 10, [], 0],
])('a shelf is hit only by a swept climb that meets it: one %s', (_, z, rise, parts, contacts) => {
  const shelf = [Elevation({ z: 4, height: 2 })];
  const lift = [Elevation({ z, height: 1 }), Climb({ speed: rise * 60 }), Velocity, ...parts];
  for (const pair of [
    [shelf, lift],
    [lift, shelf],
  ]) {
    const world = worldWithHeights();
    for (const own of pair) world.spawn(Collider({ radius: 1 }), ...own);
    world.step();
    expect(countContacts(world)).toBe(contacts);
  }
});

test.each(['x', 'y'])('a slanting shot along %s hits what is on its line, in order', (axis) => {
  const world = worldWithHeights();
  const post = (along, z, height) =>
    world.spawn(Position({ [axis]: along }), Collider({ radius: 0.1 }), Elevation({ z, height }));
  const [far, near, middle] = [post(8, 7.5, 1), post(3, 0, 10), post(5, 4, 4)];
  const tall = post(5.5, 0, 10);
  for (const along of [3.5, 6.5]) post(along, 4, 2);
  world.spawn(Collider({ radius: 0.1 }), Swept, Velocity({ [axis]: 600 }), Climb({ speed: 600 }));
  world.step();
  expect(world.events(ContactBegan).map(({ a }) => a)).toEqual([near, middle, tall, far]);
});
