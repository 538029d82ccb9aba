import { describe, expect, test } from 'vitest';
import {
  choice,
  createWorld,
  defineComponent,
  definePrefab,
  defineResource,
  defineTimer,
  f64,
  flag,
  i32,
  NOBODY,
  pooling,
  ref,
  without,
} from '../..';

const Fuel = defineComponent('Fuel', { litres: f64(100) });
const Crew = defineComponent('Crew', {
  rank: choice('cadet', 'captain'),
  isAwake: flag(true),
  friend: ref(),
});
const Docked = defineComponent('Docked');
const Tanker = definePrefab('Tanker', [Fuel({ litres: 500 }), Crew]);
const many = (world, count, part) => Array.from({ length: count }, () => world.spawn(part));

describe('stores', () => {
  test('two worlds share nothing', () => {
    const [one, other] = [createWorld(), createWorld()];
    const [a, b] = [one.spawn(Fuel), other.spawn(Fuel)];
    one.store(Fuel).litres[a] = 1;
    expect([a, other.get(b, Fuel)]).toEqual([b, { litres: 100 }]);
  });

  test('spawn lays values over the prefab, and the prefab over the defaults', () => {
    const world = createWorld();
    const tanker = world.spawn(Tanker, Crew({ rank: 'captain' }));
    expect(world.get(tanker, Fuel)).toEqual({ litres: 500 });
    expect(world.get(tanker, Crew)).toEqual({ rank: 'captain', isAwake: true, friend: NOBODY });
  });

  test('adding a component again keeps its values, unless it was removed', () => {
    const world = createWorld();
    const ship = world.spawn(Fuel({ litres: 3 }));
    world.add(ship, Fuel);
    expect(world.get(ship, Fuel).litres).toBe(3);
    world.remove(ship, Fuel);
    world.add(ship, Fuel);
    expect(world.get(ship, Fuel).litres).toBe(100);
  });

  test('removing what an entity lacks is harmless', () => {
    const world = createWorld();
    const bare = world.spawn();
    world.remove(bare, Fuel);
    expect([world.isAlive(bare), world.has(bare, Fuel)]).toEqual([true, false]);
  });

  test('required components come along, without overwriting', () => {
    const Engine = defineComponent('Engine', {}, { requires: [Fuel] });
    const world = createWorld();
    const ships = [
      world.spawn(Engine),
      world.spawn(definePrefab('Tug', [Engine])),
      world.spawn(Tanker, Engine),
    ];
    expect(ships.map((ship) => world.get(ship, Fuel).litres)).toEqual([100, 100, 500]);
  });

  test('mistakes are named, with their cure', () => {
    const world = createWorld({ capacity: 2 });
    const [ship] = many(world, 2, Fuel);
    expect(() => world.spawn(Fuel)).toThrow('raise its "capacity"');
    expect(() => world.get(ship, Crew)).toThrow('Entity 1 has no Crew: add it in the prefab');
    expect(() => world.add(ship, Fuel({ liters: 1 }))).toThrow('Fuel has no field "liters"');
    expect(() => world.store(defineComponent('Fuel'))).toThrow('Two components are called Fuel');
    expect(() => world.store({ name: 'Hull' })).toThrow('made by defineComponent');
    expect(() => world.query(without(Fuel))).toThrow('at least one component');
    world.despawn(ship);
    world.step();
    expect(() => world.get(ship, Fuel)).toThrow('Entity 1 has no Fuel: the entity is dead');
    expect(() => world.add(ship, Crew)).toThrow('Entity 1 is dead: keep a world.ref');
  });

  test('a field starts at 0 or false, an i32 drops fractions, and undefined changes nothing', () => {
    const Gauge = defineComponent('Gauge', { count: i32(), level: f64(), isLit: flag() });
    const world = createWorld();
    const gauge = world.spawn(Gauge);
    expect(world.get(gauge, Gauge)).toEqual({ count: 0, level: 0, isLit: false });
    world.add(gauge, Gauge({ count: 2.5, level: 2.5, isLit: undefined }));
    expect(world.get(gauge, Gauge)).toEqual({ count: 2, level: 2.5, isLit: false });
  });

  test('the last id of a full world works like any other', () => {
    const world = createWorld({ capacity: 32 });
    const last = many(world, 32, Fuel).at(-1);
    expect([world.query(Fuel).at(-1), world.deref(world.ref(last))]).toEqual([32, 32]);
    expect(world.get(last, Fuel)).toEqual({ litres: 100 });
  });

  test('a world holds more components than one bit mask does', () => {
    const tags = Array.from({ length: 70 }, (_, i) => defineComponent(`Tag${i}`));
    const world = createWorld();
    const entities = tags.map((tag) => world.spawn(tags[0], tag));
    expect(world.query(tags[0], tags[69], without(tags[35]))).toEqual([entities[69]]);
  });
});

describe('queries', () => {
  test('come in ascending order, whatever happened before', () => {
    const world = createWorld();
    const ships = many(world, 70, Fuel);
    for (const ship of ships.toReversed()) {
      world.remove(ship, Fuel);
      world.query(Fuel);
      world.add(ship, Fuel);
    }
    expect(world.query(Fuel)).toEqual(ships);
  });

  test('`without` follows a component as it comes and goes', () => {
    const world = createWorld();
    const ship = world.spawn(Fuel);
    const free = () => world.query(Fuel, without(Docked));
    expect(free()).toEqual([ship]);
    world.add(ship, Docked);
    expect(free()).toEqual([]);
    world.remove(ship, Docked);
    expect(free()).toEqual([ship]);
  });

  test('a loop that spawns, despawns and queries visits every entity once', () => {
    const visited = [];
    function churn(world) {
      for (const ship of world.query(Fuel)) {
        visited.push(ship);
        world.despawn(ship);
        world.spawn(Fuel);
        world.query(Fuel);
      }
    }
    const world = createWorld({ systems: { control: [churn] } });
    const ships = many(world, 5, Fuel);
    world.step();
    expect(visited).toEqual(ships);
  });

  test('an array keeps its identity until its matches change', () => {
    const world = createWorld();
    world.spawn(Fuel);
    const before = world.query(Fuel);
    world.spawn(Docked);
    expect(world.query(Fuel)).toBe(before);
    expect(world.query(Fuel, without(Docked))).toBe(world.query(Fuel, without(Docked)));
    world.spawn(Fuel);
    expect([before.length, world.query(Fuel).length]).toEqual([1, 2]);
  });

  test('a sleeper is alive, and in none', () => {
    const world = createWorld();
    const ship = world.spawn(Fuel);
    world.setAsleep(ship, true);
    expect([world.query(Fuel), world.isAlive(ship), world.inspect.entities()]).toEqual([
      [],
      true,
      [ship],
    ]);
    world.setAsleep(ship, false);
    expect(world.query(Fuel)).toEqual([ship]);
  });

  test('waking raises no dead, and waking the awake changes no array', () => {
    const world = createWorld();
    const [wreck, ship] = many(world, 2, Fuel);
    world.despawn(wreck);
    const before = world.query(Fuel);
    for (const entity of [wreck, ship]) world.setAsleep(entity, false);
    expect(world.query(Fuel)).toBe(before);
    expect(world.isAlive(wreck)).toBe(false);
  });
});

describe.each([
  ['a plain prefab', []],
  ['a pooled prefab', [pooling([[Tanker, 1]])]],
])('despawning %s', (_, plugins) => {
  test('waits for the end of the phase, and twice is as once', () => {
    const counts = [];
    const count = (world) => counts.push(world.query(Fuel).length);
    function sink(world) {
      for (const ship of [...world.query(Fuel), ...world.query(Fuel)]) world.despawn(ship);
    }
    const world = createWorld({ plugins, systems: { control: [sink, count], move: [count] } });
    world.spawn(Tanker);
    world.step(2);
    expect(counts).toEqual([1, 0, 0, 0]);
    expect(new Set(many(world, 2, Tanker)).size).toBe(2);
  });

  test('leaves a kept reference dead when the id is reused, and the newcomer clean', () => {
    const world = createWorld({ plugins });
    const old = world.spawn(Tanker, Docked, Fuel({ litres: 1 }), Crew({ rank: 'captain' }));
    const kept = world.ref(old);
    expect(world.deref(kept)).toBe(old);
    world.despawn(old);
    world.step();
    expect(world.has(old, Fuel)).toBe(false);
    const fresh = world.spawn(Tanker);
    expect([fresh, world.deref(kept)]).toEqual([old, undefined]);
    expect(world.inspect.entity(fresh).components).toEqual({
      Fuel: { litres: 500 },
      Crew: { rank: 'cadet', isAwake: true, friend: NOBODY },
    });
  });

  test('gives the next owner of the id a component that the last one lost', () => {
    const world = createWorld({ plugins });
    const old = world.spawn(Tanker);
    world.remove(old, Fuel);
    world.despawn(old);
    world.step();
    expect([world.spawn(Tanker), world.query(Fuel)]).toEqual([old, [old]]);
  });

  test('leaves its components readable, and its id unused, until the next tick', () => {
    const world = createWorld({ plugins });
    const ship = world.spawn(Tanker);
    world.despawn(ship);
    expect(world.spawn(Tanker)).not.toBe(ship);
    expect([world.isAlive(ship), world.get(ship, Fuel)]).toEqual([false, { litres: 500 }]);
  });
});

test('a pool is filled at the start, grows when it runs dry, and takes all back', () => {
  const world = createWorld({ plugins: [pooling([[Tanker, 2]])] });
  expect([world.pooled(Tanker), world.query(Fuel)]).toEqual([2, []]);
  for (const ship of many(world, 3, Tanker)) world.despawn(ship);
  world.step();
  expect(world.pooled(Tanker)).toBe(3);
});

test('phases run in order, and in each the plugins run before the game', () => {
  const order = [];
  const note = (name) => () => order.push(name);
  createWorld({
    systems: { settle: [note('settle')], move: [note('game')] },
    plugins: [
      {
        name: 'p',
        setup: note('setup'),
        systems: { move: [note('plugin')], prepare: [note('prepare')] },
      },
    ],
  }).step();
  expect(order).toEqual(['setup', 'prepare', 'plugin', 'game', 'settle']);
  expect(() => createWorld({ systems: { update: [] } })).toThrow('Unknown phase "update"');
});

test('a pool keeps its ids from other prefabs, and reserving again only tops it up', () => {
  const world = createWorld();
  expect(world.pooled(Tanker)).toBe(0);
  for (const count of [2, 3, 1]) world.reserve(Tanker, count);
  expect([world.spawn(Fuel), world.pooled(Tanker)]).toEqual([4, 3]);
});

test('two resources with one name are refused', () => {
  const world = createWorld();
  world.resource(defineResource('Hold', {}));
  expect(() => world.resource(defineResource('Hold', {}))).toThrow('Two resources are called Hold');
});

test('each world has its own copy of a resource', () => {
  const Hold = defineResource('Hold', { crates: [] });
  createWorld().resource(Hold).crates.push('tea');
  expect(createWorld().resource(Hold)).toEqual({ crates: [] });
});

test('a timer ends on one tick exactly, unless it is stopped', () => {
  const Fuse = defineTimer('Fuse');
  const ended = [];
  const world = createWorld({
    systems: { control: [(w) => w.timerEnded(Fuse) && ended.push(w.tick)] },
  });
  world.startTimer(Fuse, 0.5);
  world.step(15);
  expect(world.timeLeft(Fuse)).toBe(0.25);
  world.step(45);
  world.startTimer(Fuse, 0.5);
  world.stopTimer(Fuse);
  world.step(60);
  expect(ended).toEqual([30]);
});

test('a timer runs for one tick at least, and for a finite time', () => {
  const Fuse = defineTimer('Fuse');
  const world = createWorld();
  world.startTimer(Fuse, 0);
  expect(world.timeLeft(Fuse)).toBe(world.dt);
  world.step(2);
  expect(world.timeLeft(Fuse)).toBe(0);
  expect(() => world.startTimer(Fuse, Infinity)).toThrow("Timer Fuse can't run for Infinity s");
});

test('a crowd lists exactly its members while they come and go', () => {
  const world = createWorld();
  const crowd = many(world, 300, Fuel);
  for (let round = 0; round < 300; round++) {
    world.remove(crowd[(round * 37) % 300], Fuel);
    if (round % 5 !== 0) world.add(crowd[((round - 1) * 37) % 300], Fuel);
    if (round % 20 === 0) for (const entity of crowd) world.add(entity, Fuel);
    expect(world.query(Fuel)).toEqual(crowd.filter((entity) => world.has(entity, Fuel)));
  }
});
