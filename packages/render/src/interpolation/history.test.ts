import {
  createSim,
  createWorld,
  defineComponent,
  defineGame,
  definePrefab,
  f64,
  flag,
  movement,
  Position,
  Rotation,
  TAU,
  teleport,
  Velocity,
  Wraps,
  wrapAround,
} from '@playhead/core';
import { expect, test } from 'vitest';
import { History } from './history';

const Fuel = defineComponent('Fuel', { litres: f64(), isLit: flag() });

/** A world and its history. `tick` runs a change as a system, then records. */
function watch(plugins = [movement()], capacity = 100) {
  let change = () => {};
  const world = createWorld({ plugins, capacity, systems: { react: [() => change()] } });
  const history = new History();
  history.restart(world);
  return {
    world,
    history,
    tick(next = () => {}) {
      change = next;
      world.step();
      history.record(world);
    },
    at(entity, alpha) {
      history.lag = 1 - alpha;
      return history.placeOf(entity, {});
    },
  };
}

test('a moving entity is drawn between its last two places', () => {
  const { world, tick, at } = watch();
  const ship = world.spawn(Velocity({ x: 600, y: -60 }));
  tick();
  tick();
  expect([0, 0.25, 1].map((alpha) => at(ship, alpha).x)).toEqual([10, 12.5, 20]);
  expect(at(ship, 0.5).y).toBe(-1.5);
});

test('an angle turns the short way round', () => {
  const { world, tick, at } = watch();
  const ship = world.spawn(Position, Rotation({ angle: TAU - 0.1 }));
  tick();
  tick(() => world.add(ship, Rotation({ angle: 0.3 })));
  expect(at(ship, 0.5).angle).toBeCloseTo(0.1);
});

test('wrapping round an edge draws no streak', () => {
  const { world, tick, at } = watch([
    movement(),
    wrapAround({ x: 0, y: 0, width: 100, height: 50 }),
  ]);
  const ship = world.spawn(Wraps, Position({ x: 88, y: 12 }), Velocity({ x: 600, y: -600 }));
  tick();
  tick();
  expect(at(ship, 0.5)).toEqual({ x: 3, y: 47, angle: 0 });
});

test('a teleport draws no streak, and the next tick is smooth again', () => {
  const { world, tick, at } = watch();
  const ship = world.spawn(Velocity({ x: 600 }));
  tick();
  tick(() => teleport(world, ship, { x: 500, y: 0 }));
  expect(at(ship, 0).x).toBe(500);
  tick();
  expect(at(ship, 0.5).x).toBe(505);
});

test.each(['during', 'between'])(
  'a pooled id, freed %s ticks and reused, draws no streak',
  (when) => {
    const Bullet = definePrefab('Bullet', () => [Position]);
    const { world, tick, at } = watch();
    world.reserve(Bullet, 1);
    const first = world.spawn(Bullet);
    tick();
    if (when === 'during') tick(() => world.despawn(first));
    else world.despawn(first);
    tick(() => expect(world.spawn(Bullet, Position({ x: 300 }))).toBe(first));
    expect(at(first, 0).x).toBe(300);
  },
);

test('a reused id does not keep the angle of its last owner', () => {
  const { world, tick, at } = watch();
  const first = world.spawn(Position, Rotation({ angle: 1 }));
  tick(() => world.despawn(first));
  tick(() => expect(world.spawn(Position)).toBe(first));
  expect(at(first, 1).angle).toBe(0);
});

test('places in bulk are the same as one by one', () => {
  const { world, history, tick, at } = watch();
  const entities = [
    world.spawn(Velocity({ x: 60, y: 120 })),
    world.spawn(Position, Rotation({ angle: 1 })),
    world.spawn(Position, Rotation({ angle: 2 })),
  ];
  tick();
  tick(() => world.remove(entities[2], Rotation));
  const expected = entities.map((entity) => at(entity, 0.5));
  const { x, y, angle } = history.placesOf(entities);
  expect(entities.map((id) => ({ x: x[id], y: y[id], angle: angle[id] }))).toEqual(expected);
});

test('an entity that was moved in its sleep wakes without a streak', () => {
  const { world, tick, at } = watch();
  const bat = world.spawn(Position);
  tick();
  tick(() => world.setAsleep(bat, true));
  tick(() => {
    world.add(bat, Position({ x: 90 }));
    world.setAsleep(bat, false);
  });
  expect(at(bat, 0).x).toBe(90);
});

test('an entity that died in this tick is where it died', () => {
  const { world, tick, at } = watch();
  const ship = world.spawn(Velocity({ x: 600 }), Rotation({ angle: 1 }));
  tick();
  tick(() => world.despawn(ship));
  expect(at(ship, 0)).toEqual({ x: 20, y: 0, angle: 1 });
});

test('any numeric field can be tracked, even from mid-run', () => {
  const { world, history, tick } = watch();
  const ship = world.spawn(Fuel({ litres: 10 }));
  tick();
  const litres = history.track(Fuel, 'litres');
  expect(litres.at(ship, 1)).toBe(10);
  tick(() => world.add(ship, Fuel({ litres: 20 })));
  expect(litres.at(ship, 0.5)).toBe(15);
  expect(() => history.track(Fuel, 'isLit')).toThrow("Fuel.isLit can't be tracked");
});

test('after ticks that it never saw, everything is drawn where it is', () => {
  const { world, tick, at } = watch();
  const ship = world.spawn(Velocity({ x: 600 }));
  tick();
  world.step(8);
  tick();
  expect(at(ship, 0).x).toBe(100);
});

test('tracks follow another world, whatever its capacity', () => {
  const { history, tick, at } = watch([], 1);
  tick();
  const other = createWorld({ plugins: [movement()] });
  const ships = [1, 2, 3].map((x) => other.spawn(Position({ x }), Velocity({ x: 600 })));
  history.restart(other);
  expect(ships.map((ship) => at(ship, 0).x)).toEqual([1, 2, 3]);
  other.step();
  history.record(other);
  expect(ships.map((ship) => at(ship, 0.5).x)).toEqual([6, 7, 8]);
});

test('a run restored under new definitions of its components is tracked, and its hash untouched', () => {
  function load(Tank) {
    const burn = (world) => world.store(Tank).litres[1]--;
    const setup = (world) => world.spawn(Tank);
    return createSim(defineGame({ id: 'tank', setup, systems: { move: [burn] } }));
  }
  const old = load(defineComponent('Tank', { litres: f64(9) }));
  old.step();
  const Tank = defineComponent('Tank', { litres: f64(50) });
  const fresh = load(Tank);
  const history = new History();
  const litres = history.track(Tank, 'litres');
  history.restart(fresh.world);
  fresh.restore(old.snapshot());
  history.restart(fresh.world);
  expect(litres.at(1, 1)).toBe(8);
  fresh.step();
  history.record(fresh.world);
  old.step();
  expect(litres.at(1, 0.5)).toBe(7.5);
  expect(fresh.hash()).toBe(old.hash());
});

test('after a rollback an entity glides to its true place, unless that is far off', () => {
  const { world, history, tick, at } = watch();
  const [near, far] = [0, 1].map(() => world.spawn(Position, Velocity({ x: 60 }), Rotation));
  history.restart(world);
  tick();
  world.add(near, Position({ x: 11 }), Rotation({ angle: TAU - 0.4 }));
  world.add(far, Position({ x: 501 }));
  const born = world.spawn(Position({ x: 7 }));
  history.correct(world, 50);
  expect(at(near, 1)).toEqual({ x: 1, y: 0, angle: expect.closeTo(TAU) });
  expect([at(far, 0).x, at(far, 1).x, at(born, 0).x]).toEqual([500, 501, 7]);
  tick();
  expect([at(near, 0).x, at(near, 1).x]).toEqual([1, 12 - 7.5]);
  expect(history.placesOf([near]).x[near]).toBe(12 - 7.5);
  for (let i = 0; i < 30; i++) tick();
  expect(at(near, 1).x).toBe(42);
});
