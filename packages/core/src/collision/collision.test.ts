import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  Collider,
  ContactBegan,
  ContactEnded,
  castRay,
  collision,
  contacts,
  countContacts,
  createRandom,
  createWorld,
  defineComponent,
  defineLayers,
  entitiesAt,
  entitiesWithin,
  movement,
  newContacts,
  Position,
  Swept,
  Velocity,
  Wraps,
  wrapAround,
} from '..';

const ring = wrapAround({ x: 0, y: 0, width: 100, height: 100 });
const arena = (...plugins) => createWorld({ plugins: [movement(), ...plugins, collision()] });
const put = (world, x, y, shape, ...parts) =>
  world.spawn(Position({ x, y }), Collider(shape), ...parts);
const circle = { radius: 5 };
const box = { width: 10, height: 10 };

test.each([
  ['circles overlap', circle, circle, 9.9, 0, 1],
  ['circles only kiss', circle, circle, 10, 0, 0],
  ['circles miss on the diagonal', circle, circle, 8, 8, 0],
  ['boxes overlap at a corner', box, box, 9, 9, 1],
  ['boxes only abut', box, box, 10, 0, 0],
  ['a circle meets a side', box, circle, 0, 9.9, 1],
  ['a circle meets a corner', box, circle, 8, 8, 1],
  ['a circle misses a corner', box, circle, 9, 9, 0],
])('%s', (_, first, second, x, y, count) => {
  const world = arena();
  put(world, 0, 0, first);
  put(world, x, y, second);
  world.step();
  expect(countContacts(world)).toBe(count);
});

test("two touch only if each one's mask has the other's layer", () => {
  const { ship, rock, ghost } = defineLayers('ship', 'rock', 'ghost');
  const world = arena();
  const a = put(world, 0, 0, { ...circle, layer: ship, mask: rock | ghost });
  const b = put(world, 0, 0, { ...circle, layer: rock, mask: ship });
  put(world, 0, 0, { ...circle, layer: ghost, mask: rock });
  world.step();
  expect(world.events(ContactBegan)).toEqual([{ a, b }]);
});

test('a contact begins once, lasts, and ends once', () => {
  const world = arena();
  put(world, 0, 0, circle);
  put(world, -12.5, 0, circle, Velocity({ x: 60 }));
  const log = [];
  for (let i = 0; i < 40; i++) {
    world.step();
    for (const type of [ContactBegan, ContactEnded]) {
      log.push(...world.events(type).map(() => `${type.name} ${world.tick}`));
    }
  }
  expect(log).toEqual(['ContactBegan 3', 'ContactEnded 23']);
});

test('a newcomer with a reused id makes a contact of its own', () => {
  const respawn = (world) => world.query(Collider).length === 1 && put(world, 0, 0, circle);
  const world = createWorld({ plugins: [collision()], systems: { control: [respawn] } });
  const a = put(world, 0, 0, circle);
  const b = put(world, 0, 0, circle);
  world.step();
  const ended = { a: world.ref(a), b: world.ref(b) };
  world.despawn(b);
  world.step();
  expect([world.events(ContactBegan), world.events(ContactEnded)]).toEqual([[{ a, b }], [ended]]);
});

test('contacts come in the order asked for, and pass over the despawned', () => {
  const Coin = defineComponent('Coin');
  const world = arena();
  const players = [put(world, -6, 0, circle), put(world, 6, 0, circle)];
  const coin = put(world, 0, 0, circle, Coin);
  world.step(2);
  expect([...newContacts(world, Coin, Collider)]).toEqual([]);
  const taken = [];
  for (const pair of contacts(world, Coin, Collider)) {
    taken.push(pair);
    world.despawn(coin);
  }
  expect(taken).toEqual([[coin, players[0]]]);
});

describe('a fast bullet', () => {
  const shoot = (world, x, ...parts) =>
    put(world, x, 50, { radius: 1 }, Velocity({ x: 2400 }), ...parts);

  test.each([
    [[Swept], 1],
    [[], 0],
  ])('hits a thin target only if it is Swept', (parts, count) => {
    const world = arena();
    put(world, 20, 50, { width: 0.5, height: 30 });
    shoot(world, 0, ...parts);
    world.step();
    expect(countContacts(world)).toBe(count);
  });

  test('hits the nearer of two targets first', () => {
    const world = arena();
    const [far, near] = [30, 10].map((x) => put(world, x, 50, { radius: 2 }));
    shoot(world, 0, Swept);
    world.step();
    expect(world.events(ContactBegan).map(({ a }) => a)).toEqual([near, far]);
  });

  test('hits what it passed before it wrapped', () => {
    const world = arena(ring);
    put(world, 95, 50, { radius: 1 }, Wraps);
    shoot(world, 80, Swept, Wraps);
    world.step();
    expect(countContacts(world)).toBe(1);
  });
});

test.each([
  [[Wraps], 1],
  [[], 0],
])('two touch across the seam only if they wrap', (parts, count) => {
  const world = arena(ring);
  put(world, 1, 1, circle, ...parts);
  put(world, 98, 98, circle, ...parts);
  world.step();
  expect(countContacts(world)).toBe(count);
});

test('the grid finds just the pairs that testing all against all finds', () => {
  const side = fc.integer({ min: 20, max: 900 });
  const scene = fc.record({
    seed: fc.nat(),
    count: fc.nat(250),
    width: side,
    height: side,
    wraps: fc.boolean(),
  });
  const check = ({ seed, count, width, height, wraps }) => {
    const random = createRandom(seed);
    const world = arena(...(wraps ? [wrapAround({ x: -7, y: 3, width, height })] : []));
    const things = Array.from({ length: count }, () => {
      const radius =
        random.weighted([
          [3, 30],
          [0, 1],
          [20, 3],
          [150, 0.5],
        ]) * random.range(0.5, 1);
      const x = random.range(0, width) + (random.chance(0.02) ? -1e6 : 0);
      return put(world, x, random.range(0, height), { radius }, Wraps);
    });
    world.step();
    const { x, y } = world.store(Position);
    const { radius } = world.store(Collider);
    const gap = (from, to, period) =>
      Math.min(Math.abs(from - to), wraps ? period - Math.abs(from - to) : 1e9);
    const expected = things.flatMap((a) =>
      things
        .filter(
          (b) =>
            a < b &&
            Math.hypot(gap(x[a], x[b], width), gap(y[a], y[b], height)) < radius[a] + radius[b],
        )
        .map((b) => `${a} ${b}`),
    );
    expect(
      world
        .events(ContactBegan)
        .map(({ a, b }) => `${a} ${b}`)
        .join(),
    ).toBe(expected.join());
  };
  fc.assert(fc.property(scene, check), { seed: 1, numRuns: 200 });
  // Enough for several of the grid's batches.
  check({ seed: 1, count: 1500, width: 1400, height: 700, wraps: true });
});

test('a collider with no finite place or size hides no other contact', () => {
  const world = arena();
  for (let i = 0; i < 20; i++) put(world, i * 9, 0, circle);
  put(world, Number.NaN, Infinity, circle);
  put(world, 0, 500, { radius: Number.NaN });
  world.step();
  expect(countContacts(world)).toBe(19);
});

describe('queries', () => {
  function scene() {
    const world = arena(ring);
    const wall = put(world, 50, 50, { width: 10, height: 40, layer: 2 });
    const ball = put(world, 2, 50, circle, Wraps);
    return { world, wall, ball };
  }

  test('find what covers a point or reaches into a circle, across the seam too', () => {
    const { world, wall, ball } = scene();
    expect(entitiesAt(world, { x: 54, y: 69 })).toEqual([wall]);
    expect(entitiesAt(world, { x: 99, y: 50 })).toEqual([ball]);
    expect(entitiesWithin(world, { x: 25, y: 50 }, 19)).toEqual([ball]);
    expect(entitiesWithin(world, { x: 25, y: 50 }, 21, { mask: 2 })).toEqual([wall]);
  });

  test('a ray stops at the first collider in its mask', () => {
    const { world, wall, ball } = scene();
    const [from, left] = [
      { x: 70, y: 50 },
      { x: -30, y: 50 },
    ];
    expect(castRay(world, from, left)).toEqual({
      entity: wall,
      point: { x: 55, y: 50 },
      distance: 15,
    });
    expect(castRay(world, from, left, { mask: 1 })).toMatchObject({ entity: ball, distance: 63 });
    expect(castRay(world, from, { x: 120, y: 50 })).toMatchObject({ entity: ball, distance: 27 });
    expect(castRay(world, from, { x: 70, y: 0 })).toBeUndefined();
  });
});
