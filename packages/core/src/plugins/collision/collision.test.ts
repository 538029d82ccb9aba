import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  Collider,
  ContactBegan,
  ContactEnded,
  collision,
  contacts,
  countContacts,
  createRandom,
  createWorld,
  defineComponent,
  defineLayers,
  movement,
  newContacts,
  Position,
  Velocity,
  Wraps,
  wrapAround,
} from '../..';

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
  ['boxes are only stacked', box, box, 0, 10, 0],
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

test('each of 32 layers has a bit of its own, and a 33rd is refused', () => {
  const names = Array.from({ length: 32 }, (_, i) => `layer${i}`);
  expect(Object.values(defineLayers(...names)).reduce((all, bit) => all ^ bit)).toBe(-1);
  expect(() => defineLayers(...names, 'extra')).toThrow('32 layers at most, not 33');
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

test('in a moving crowd, the events are just what changed since the last tick', () => {
  const random = createRandom(1);
  const world = arena(ring);
  for (let i = 0; i < 40; i++) {
    const velocity = Velocity({ x: random.range(-200, 200), y: random.range(-200, 200) });
    put(world, random.range(0, 100), random.range(0, 100), { radius: 8 }, velocity, Wraps);
  }
  const lacking = (these, those) => these.filter((pair) => !those.includes(pair));
  const named = (type, idOf) => world.events(type).map(({ a, b }) => `${idOf(a)},${idOf(b)}`);
  let before = [];
  for (let i = 0; i < 20; i++) {
    world.step();
    const now = [...contacts(world, Collider, Collider)].map(String);
    expect(now).toHaveLength(countContacts(world));
    expect(named(ContactBegan, Number)).toEqual(lacking(now, before));
    expect(named(ContactEnded, (ref) => world.deref(ref))).toEqual(lacking(before, now));
    before = now;
  }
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

test.each([0, 1])('a pair is passed over once either of it is despawned (%i)', (which) => {
  const world = arena();
  const pair = [put(world, 0, 0, circle), put(world, 0, 0, circle)];
  world.step();
  world.despawn(pair[which]);
  expect([...newContacts(world, Collider, Collider)]).toEqual([]);
});

test.each([0, 1])('a reused id does not inherit a contact before the next check (%i)', (which) => {
  const seen = [];
  function replace(world) {
    if (world.tick === 2)
      seen.push(put(world, 50, 0, circle), ...contacts(world, Collider, Collider));
  }
  const world = createWorld({ plugins: [collision()], systems: { control: [replace] } });
  const pair = [put(world, 0, 0, circle), put(world, 0, 0, circle)];
  world.step();
  world.despawn(pair[which]);
  world.step();
  expect(seen).toEqual([pair[which]]);
});

test('a pair is a contact between two kinds only if it has one of each', () => {
  const [Ship, Coin] = [defineComponent('Ship'), defineComponent('Coin')];
  const world = arena();
  const [ship, coin, , other] = [Ship, Coin, Position, Ship].map((tag) =>
    put(world, 0, 0, circle, tag),
  );
  world.step();
  expect([...newContacts(world, Ship, Coin)]).toEqual([
    [ship, coin],
    [other, coin],
  ]);
});

test.each([
  [[Wraps], [Wraps], 1],
  [[Wraps], [], 1],
  [[], [Wraps], 1],
  [[], [], 0],
])('two touch across a seam only if one of them wraps (%#)', (first, second, count) => {
  for (const [x, y] of [
    [98, 1],
    [1, 98],
    [98, 98],
  ]) {
    const world = arena(ring);
    put(world, 1, 1, circle, ...first);
    put(world, x, y, circle, ...second);
    world.step();
    expect(countContacts(world)).toBe(count);
  }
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

test('the grid finds tall boxes, wide boxes and points', () => {
  const world = arena();
  for (let i = 0; i < 20; i++) {
    put(world, i * 200, 0, i % 2 ? { width: 2, height: 80 } : { width: 80, height: 2 });
    put(world, i * 200 + (i % 2 ? 0 : 39), i % 2 ? 39 : 0, {});
  }
  world.step();
  expect(countContacts(world)).toBe(20);
});

test('a collider of endless size touches every other', () => {
  const world = arena();
  for (let i = 0; i < 20; i++) put(world, i * 100, 0, circle);
  put(world, 0, 500, { radius: Infinity });
  world.step();
  expect(countContacts(world)).toBe(20);
});

test('a circle is outlined as a circle, and anything else by the box round it', () => {
  const world = arena();
  const shapes = [circle, { width: 4, height: 6, radius: 1 }, { width: 2 }, { height: 2 }];
  const [ball, pill] = shapes.map((shape) => put(world, 10, 20, shape));
  const [round, square, ...lines] = collision().outlines(world);
  expect(round).toEqual({ entity: ball, points: [{ x: 10, y: 20 }], radius: 5 });
  expect(square).toEqual({
    entity: pill,
    points: [
      { x: 7, y: 16 },
      { x: 13, y: 16 },
      { x: 13, y: 24 },
      { x: 7, y: 24 },
    ],
  });
  expect(lines.map(({ points }) => points.length)).toEqual([4, 4]);
});
