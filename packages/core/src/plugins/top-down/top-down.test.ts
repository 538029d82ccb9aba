import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  Collider,
  cellArea,
  createRandom,
  createSim,
  createTileGrid,
  createWorld,
  defineGame,
  loadSim,
  Mover,
  movement,
  Position,
  parseTileGrid,
  Solid,
  setTile,
  tileAt,
  topDownMovement,
  Velocity,
} from '../..';

const drawn = (...lines) => parseTileGrid(lines, { '#': 1 }, { tileWidth: 16, outside: 1 });
const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

function among(grid, control = []) {
  const plugins = [movement(), topDownMovement({ terrain: () => grid && { grid } })];
  return createWorld({ plugins, systems: { control } });
}

function walk(world, entity, velocity, ticks) {
  for (let i = 0; i < ticks; i++) {
    world.add(entity, Velocity(velocity));
    world.step();
  }
  return world.get(entity, Position);
}

test('a mover slides along a tiled wall at its full pace, and stops in the corner', () => {
  const world = among(drawn('..........', '..........'));
  const hero = world.spawn(Mover({ radius: 6 }), Position({ x: 8, y: 20 }));
  expect(walk(world, hero, { x: 60, y: 90 }, 100)).toEqual(near(108, 26));
  expect(world.get(hero, Mover)).toMatchObject({ wallX: 0, wallY: -1 });
  expect(world.get(hero, Velocity)).toEqual({ x: 60, y: 0 });
  expect(walk(world, hero, { x: 60, y: 90 }, 100)).toEqual(near(154, 26));
  walk(world, hero, { x: -60, y: -60 }, 1);
  expect(world.get(hero, Mover)).toMatchObject({ wallX: 0, wallY: 0 });
});

test.each([
  [7, true],
  [8, true],
  [8.5, false],
])('a mover of radius %d, a little off a doorway of 16, gets through: %s', (radius, passes) => {
  const world = among(drawn('..#..', '.....', '..#..'));
  const hero = world.spawn(Mover({ radius }), Position({ x: 10, y: 21 }));
  expect(walk(world, hero, { x: 90, y: 0 }, 120).x > 48).toBe(passes);
});

test('solids stop the movers whose mask has their layer, however thin they are', () => {
  const world = among(undefined);
  world.spawn(Solid, Position({ x: 100 }), Collider({ height: 1e7, layer: 2 }));
  world.spawn(Solid, Position({ x: 50, y: 200 }), Collider({ radius: 10 }));
  const [dart, ghost, walker] = [
    [0, -1],
    [100, 1],
    [200, -1],
  ].map(([y, mask]) =>
    world.spawn(Mover({ radius: 2, mask }), Position({ y }), Velocity({ x: 6000 })),
  );
  world.step(2);
  const places = [dart, ghost, walker].map((entity) => world.get(entity, Position));
  expect(places).toEqual([near(98, 0), near(200, 100), near(38, 200)]);
});

test('a moving solid shoves a mover, and one that is walled in gets out', () => {
  const grid = drawn('......', '......');
  const world = among(grid);
  const hero = world.spawn(Mover({ radius: 6 }), Position({ x: 30, y: 8 }));
  const door = world.spawn(
    Solid,
    Collider({ width: 10, height: 32 }),
    Position({ y: 16 }),
    Velocity({ x: 60 }),
  );
  world.step(45);
  expect(world.get(hero, Position)).toEqual(near(56, 8));
  world.despawn(door);
  for (const column of [2, 3]) for (const row of [0, 1]) setTile(grid, column, row, 1);
  world.step();
  expect(world.get(hero, Position)).toEqual(near(72, 8));
});

function deepestOverlap(world) {
  const all = world
    .query(Mover)
    .map((e) => ({ ...world.get(e, Position), ...world.get(e, Mover) }));
  let deepest = 0;
  for (const [i, a] of all.entries()) {
    for (const b of all.slice(0, i)) {
      deepest = Math.max(deepest, 1 - Math.hypot(a.x - b.x, a.y - b.y) / (a.radius + b.radius));
    }
  }
  return deepest;
}

test('movers of any sizes, anywhere, part until none overlap', () => {
  const property = fc.property(fc.nat(), (seed) => {
    const random = createRandom(seed);
    const world = among(undefined);
    const origin = random.pick([0, -5000, 1e9]);
    for (let i = random.integer(2, 40); i > 0; i--) {
      const place = { x: origin + 9 * random.integer(-4, 4), y: 9 * random.integer(-4, 4) };
      world.spawn(
        Mover({
          radius: random.weighted([
            [3, 6],
            [6, 6],
            [20, 2],
            [90, 1],
          ]),
        }),
        Position(place),
      );
    }
    world.step(300);
    expect(deepestOverlap(world)).toBeLessThan(0.02);
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test('a crowd that starts on one spot and presses towards it keeps its room', () => {
  function pressIn(world) {
    for (const entity of world.query(Mover)) {
      const { x, y } = world.get(entity, Position);
      const scale = -90 / (Math.hypot(x, y) || 1);
      world.add(entity, Velocity({ x: x * scale, y: y * scale }));
    }
  }
  const world = among(undefined, [pressIn]);
  for (let i = 0; i < 200; i++) world.spawn(Mover({ radius: 6 }));
  world.step(240);
  expect(deepestOverlap(world)).toBeLessThan(0.35);
});

test('the lighter gives more way, and one that is out of the crowd gives none', () => {
  const world = among(undefined);
  const movers = [{ mass: 9 }, {}, { isInCrowd: false }].map((values, i) =>
    world.spawn(Mover(values), Position({ x: 6 * i })),
  );
  world.step(60);
  const [heavy, light, ghost] = movers.map((entity) => world.get(entity, Position).x);
  expect([light - heavy, ghost]).toEqual([expect.closeTo(16), 12]);
  expect(heavy).toBeGreaterThan(-1.5);
});

function randomCave(random) {
  const grid = createTileGrid({
    columns: 8,
    rows: 8,
    tileWidth: 16,
    tileHeight: 12,
    x: -40,
    outside: 1,
  });
  for (let i = 9; i < 64; i++) grid.tiles[i] = Number(random.chance(0.25));
  return grid;
}

function wander(world) {
  const random = world.random();
  for (const entity of world.query(Mover)) {
    const speed = random.pick([50, 300, 5000]);
    const velocity = { x: random.range(-speed, speed), y: random.range(-speed, speed) };
    if (random.chance(0.2)) world.add(entity, Velocity(velocity));
  }
}

function wanderers(seed) {
  const random = createRandom(seed);
  const grid = randomCave(random);
  const game = defineGame({
    id: 'wanderers',
    plugins: [topDownMovement({ terrain: () => ({ grid }) })],
    setup(world) {
      for (let i = 0; i < 12; i++) {
        const radius = world.random().range(1, 6);
        world.spawn(Mover({ radius }), Position({ x: -32 + 8 * i, y: 6 }));
      }
    },
    systems: { control: [wander] },
  });
  return { grid, game, sim: createSim(game, { seed }) };
}

test('at any speed, and however they are shoved, no mover ends a tick in a wall', () => {
  const property = fc.property(fc.nat(), (seed) => {
    const { grid, sim } = wanderers(seed);
    const walls = [];
    for (let i = 0; i < 100; i++) {
      const [column, row] = [(i % 10) - 1, Math.floor(i / 10) - 1];
      if (tileAt(grid, column, row)) walls.push(cellArea(grid, column, row));
    }
    let deepest = 0;
    while (sim.tick < 60) {
      sim.step();
      for (const entity of sim.world.query(Mover)) {
        const { x, y } = sim.world.get(entity, Position);
        const gaps = walls.map((wall) =>
          Math.hypot(
            Math.max(wall.x - x, 0, x - wall.x - 16),
            Math.max(wall.y - y, 0, y - wall.y - 12),
          ),
        );
        deepest = Math.max(deepest, sim.world.get(entity, Mover).radius - Math.min(...gaps));
      }
    }
    expect(deepest).toBeLessThan(1e-6);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('a crowd goes on from a save to the same hash', () => {
  const { game, sim } = wanderers(5);
  while (sim.tick < 30) sim.step();
  const loaded = loadSim(game, sim.save());
  for (const each of [sim, loaded]) while (each.tick < 90) each.step();
  expect(loaded.hash()).toBe(sim.hash());
});

test.each([
  [Mover({ radius: 0 }), 'Entity 1 needs a finite Mover radius and mass above 0'],
  [Mover({ mass: Infinity }), 'Entity 1 needs a finite Mover radius and mass above 0'],
  [Velocity({ x: Number.NaN }), 'Entity 1 has a Position or Velocity that is not finite'],
])('a mover that makes no sense is named, case %#', (part, message) => {
  const world = among(undefined);
  world.spawn(Mover, part);
  expect(() => world.step()).toThrow(message);
});
