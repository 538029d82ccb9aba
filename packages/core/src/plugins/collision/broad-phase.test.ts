import { expect, test } from 'vitest';
import {
  Collider,
  collision,
  contacts,
  createRandom,
  createWorld,
  Position,
  Swept,
  Velocity,
  Wraps,
  wrapAround,
} from '../..';
import { BroadPhase } from './broad-phase';

const SEEDS = Number(process.env.PLAYHEAD_SEEDS ?? 60);

const SHAPES = [
  (size) => ({ radius: size }),
  (size) => ({ width: size, height: size }),
  (size) => ({ width: 40 * size, height: size / 4 }),
  (size) => ({ width: size / 4, height: 40 * size }),
  (size) => ({ width: 2 * size, height: size, radius: size / 2 }),
  (size) => ({ width: 5 * size }),
  () => ({}),
];

/** Each seed has its own few kinds of collider, some common and some rare, in its own space. */
function sceneOf(seed) {
  const random = createRandom(seed);
  const scale = random.pick([1e-3, 1, 1, 1e4]);
  const lap = () => scale * random.pick([30, 400, 1000, 1e6, 1e11]);
  const wrap = random.chance(0.6) && { x: -7 * scale, y: 3 * scale, width: lap(), height: lap() };
  const kinds = Array.from({ length: random.integer(1, 5) }, () => {
    const filter = random.chance(0.5) && {
      layer: 1 << random.integer(28, 31),
      mask: random.integer(0, 15) << 28,
    };
    const kind = {
      shape: random.pick(SHAPES),
      size: scale * random.pick([0.5, 4, 4, 20, 150]),
      spread: scale * random.pick([0, 30, 500, 500, 2000]),
      speed: scale * random.pick([0, 0, 0, 3000]),
      wraps: random.chance(0.7),
      filter,
    };
    return [kind, random.pick([1, 10, 100])];
  });
  const things = Array.from({ length: seed % 20 ? random.integer(13, 150) : 600 }, () => {
    const { shape, size, spread, speed, wraps, filter } = random.weighted(kinds);
    const within = (most) => ({ x: random.range(-most, most), y: random.range(-most, most) });
    const plain = { radius: 0, width: 0, height: 0, layer: 1, mask: -1 };
    const collider = { ...plain, ...shape(size * random.range(0.5, 1)), ...filter };
    return { place: within(spread), velocity: speed && within(speed), collider, wraps };
  });
  return { wrap, things };
}

/** The distance from the origin to a box round (x, y), which is negative inside it. */
function distanceToBox(x, y, halfWidth, halfHeight) {
  const [across, down] = [Math.abs(x) - halfWidth, Math.abs(y) - halfHeight];
  return across > 0 && down > 0 ? Math.sqrt(across ** 2 + down ** 2) : Math.max(across, down);
}

/** Worked out apart from the plugin's own geometry. Undefined where rounding could decide it. */
function doTouch(a, b, wrap) {
  const [one, other] = [a.collider, b.collider];
  if (!(one.layer & other.mask && other.layer & one.mask)) return false;
  let [x, y] = [a.place.x - b.place.x, a.place.y - b.place.y];
  if (wrap && (a.wraps || b.wraps)) {
    x -= wrap.width * Math.round(x / wrap.width);
    y -= wrap.height * Math.round(y / wrap.height);
  }
  const wayX = ((a.velocity.x ?? 0) - (b.velocity.x ?? 0)) / 60;
  const wayY = ((a.velocity.y ?? 0) - (b.velocity.y ?? 0)) / 60;
  const [width, height] = [(one.width + other.width) / 2, (one.height + other.height) / 2];
  const gap = (back) =>
    distanceToBox(x - wayX * back, y - wayY * back, width, height) - one.radius - other.radius;
  const way = Math.abs(wayX) + Math.abs(wayY);
  if (way === 0 || gap(0) > way) return gap(0) < 0;
  // The gap along a straight way has one least value, so thirds of the way can be ruled out.
  let [from, to] = [0, 1];
  while (to - from > 1e-9) {
    const third = (to - from) / 3;
    if (gap(from + third) < gap(to - third)) to -= third;
    else from += third;
  }
  return Math.abs(gap(from)) < 1e-8 * way ? undefined : gap(from) < 0;
}

test('contacts are those of a brute-force search, for any shapes, sizes, masks and wrap area', () => {
  let found = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const { wrap, things } = sceneOf(seed);
    const plugins = [...(wrap ? [wrapAround(wrap)] : []), collision()];
    const world = createWorld({ plugins, capacity: things.length });
    const entities = things.map(({ place, collider, velocity, wraps }) => {
      const parts = [...(velocity ? [Swept, Velocity(velocity)] : []), ...(wraps ? [Wraps] : [])];
      return world.spawn(Position(place), Collider(collider), ...parts);
    });
    world.step();
    for (const [i, thing] of things.entries()) thing.place = world.get(entities[i], Position);
    const counts = new Uint8Array(1 << 20);
    for (const [a, b] of contacts(world, Collider, Collider)) counts[(a << 10) | b]++;
    const wrong = [];
    for (let j = 1; j < things.length; j++) {
      for (let i = 0; i < j; i++) {
        const expected = doTouch(things[i], things[j], wrap);
        const count = counts[(entities[i] << 10) | entities[j]];
        if (expected !== undefined && count !== Number(expected)) wrong.push([i, j]);
        found += count;
      }
    }
    expect(wrong.slice(0, 3), `seed ${seed}`).toEqual([]);
  }
  expect(found).toBeGreaterThan(SEEDS * 100);
});

const spread = (random) => ({ x: random.range(0, 4000), y: random.range(0, 4000) });

// Time can't be tested, so this counts how often the search reads a place.
test.each([
  ['spread out', 0, spread],
  ['in a huge wrap area', 1e6, spread],
  ['in two far-flung clusters', 0, (random, i) => ({ x: random.range(0, 4e5) + (i % 2) * 1e9 })],
  ['long bars', 0, (_, i) => ({ y: 4 * i, reachX: 2e4, reachY: 0.5 })],
  [
    'tall bars beside long ones',
    0,
    (_, i) => (i % 2 ? { y: 9 * i, reachX: 2e4 } : { x: 1e5 + 9 * i, reachY: 2e4 }),
  ],
  ['on one spot, masked', 0, () => ({ layer: 1, mask: 2 })],
  ['on one spot, masked but for one', 0, (_, i) => (i ? { layer: 1, mask: 2 } : { layer: 2 })],
  [
    'on one spot, on 16 layers that want each other in vain',
    0,
    (_, i) => ({ layer: 1 << (i % 16), mask: 1 << ((i + 1) % 16) }),
  ],
  [
    'spread out, but for an endless one',
    0,
    (random, i) => (i ? spread(random) : { reachX: Infinity, reachY: Infinity }),
  ],
])('10,000 colliders are not tested all against all: %s', (_, lap, make) => {
  const count = 10_000;
  const random = createRandom(1);
  const plain = { x: 0, y: 0, reachX: 4, reachY: 4, layer: 1, mask: -1 };
  const things = [
    plain,
    ...Array.from({ length: count }, (_, i) => ({ ...plain, ...make(random, i) })),
  ];
  const column = (name) => things.map((thing) => thing[name]);
  let reads = 0;
  const x = new Proxy(column('x'), { get: (places, id) => ++reads && places[id] });
  const filters = { layer: column('layer'), mask: column('mask') };
  const search = new BroadPhase(count, { x, y: column('y') }, filters);
  search.groups.items.set(Array.from({ length: count }, (_, i) => i + 1));
  search.groups.reachX.set(column('reachX'));
  search.groups.reachY.set(column('reachY'));
  search.findPairs(search.groups.measure(0, count), { x: 0, y: 0, width: lap, height: lap });
  expect(reads / count).toBeLessThan(50);
  expect(search.pairs.count / count).toBeLessThan(5);
});
