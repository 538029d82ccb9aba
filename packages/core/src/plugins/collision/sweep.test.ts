import { expect, test } from 'vitest';
import {
  Collider,
  ContactBegan,
  castRay,
  collision,
  countContacts,
  createRandom,
  createWorld,
  movement,
  Position,
  Swept,
  Velocity,
  Wraps,
  wrapAround,
} from '../..';

const arena = (...plugins) =>
  createWorld({ capacity: 200, plugins: [movement(), ...plugins, collision()] });
const put = (world, x, y, shape, ...parts) =>
  world.spawn(Position({ x, y }), Collider(shape), ...parts);
const perTick = (x, y = 0) => Velocity({ x: x * 60, y: y * 60 });
const begun = (world) => world.events(ContactBegan).map(({ a, b }) => [a, b]);

test.each([
  [[Swept], 1],
  [[], 0],
])('a fast bullet hits a thin target only if it is Swept', (parts, count) => {
  const world = arena();
  put(world, 20, 50, { width: 0.5, height: 30 });
  put(world, 0, 50, { radius: 1 }, perTick(40), ...parts);
  world.step();
  expect(countContacts(world)).toBe(count);
});

test('a bullet that is no longer Swept passes through again', () => {
  const world = arena();
  put(world, 0, 0, { radius: 1 });
  const bullet = put(world, -90, 28, { radius: 30 }, perTick(60), Swept);
  world.step();
  world.remove(bullet, Swept);
  world.step();
  expect(countContacts(world)).toBe(0);
});

test('swept hits come earliest first, and then the other contacts', () => {
  const world = arena();
  const resting = [0, 1].map((x) => put(world, x, -50, { radius: 2 }));
  const [far, near, middle] = [30, 10, 20].map((x) => put(world, x, 0, { radius: 2 }));
  const bullet = put(world, 0, 0, { radius: 1 }, perTick(40), Swept);
  world.step();
  expect(begun(world)).toEqual([[near, bullet], [middle, bullet], [far, bullet], resting]);
});

test('a swept hit of an earlier tick has no say in the order of later contacts', () => {
  const world = arena();
  const resting = [0, 99].map((x) => put(world, x, -50, { radius: 2 }));
  const target = put(world, 10, 0, { radius: 2 });
  const bullet = put(world, 0, 0, { radius: 1 }, perTick(40), Swept);
  world.step(2);
  world.remove(bullet, Swept);
  world.add(bullet, Position({ x: 10 }), perTick(0));
  world.add(resting[1], Position({ x: 1 }));
  world.step();
  expect(begun(world)).toEqual([resting, [target, bullet]]);
});

test('a bullet hits what it passed before it wrapped', () => {
  const world = arena(wrapAround({ x: 0, y: 0, width: 100, height: 100 }));
  put(world, 95, 50, { radius: 1 }, Wraps);
  put(world, 80, 50, { radius: 1 }, perTick(40), Swept, Wraps);
  world.step();
  expect(countContacts(world)).toBe(1);
});

test('the last id of a full world is swept like any other', () => {
  const world = createWorld({ capacity: 20, plugins: [movement(), collision()] });
  for (let i = 0; i < 19; i++) put(world, i * 10, 0, { radius: 1 });
  put(world, 0, -20, { radius: 1 }, perTick(0, 40), Swept);
  world.step();
  expect(begun(world)).toEqual([[1, 20]]);
});

/** How far a point is outside a box round the origin, padded by a radius; negative inside. */
function clearance({ width, height, radius }, x, y) {
  const [across, down] = [Math.abs(x) - width / 2, Math.abs(y) - height / 2];
  const outside = Math.hypot(Math.max(across, 0), Math.max(down, 0));
  return outside + Math.min(Math.max(across, down), 0) - radius;
}

/** The clearance along a line has one dip, so narrowing by thirds finds its bottom. */
function leastClearance(shape, from, to) {
  const at = (t) => clearance(shape, from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * t);
  let [low, high] = [0, 1];
  while (high - low > 1e-5) {
    const third = (high - low) / 3;
    if (at(low + third) < at(high - third)) high -= third;
    else low += third;
  }
  return at(low);
}

const anyPlace = (random, extent) => ({
  x: random.range(-extent, extent),
  y: random.range(-extent, extent),
});

function anyShape(random) {
  const size = () => (random.chance(0.3) ? 0 : random.range(1, 10));
  return { width: size(), height: size(), radius: size() / 2 || 0.1 };
}

test.each([1, 2, 3])('in a crowd, two touch if their ways ever overlap (seed %i)', (seed) => {
  const random = createRandom(seed);
  const world = arena();
  const things = Array.from({ length: 50 }, () => {
    const [start, shape, isSwept] = [anyPlace(random, 70), anyShape(random), random.chance(0.5)];
    const way = { x: random.pick([0, 3, -25, 70]), y: random.pick([0, -3, 25, -70]) };
    const id = put(world, start.x, start.y, shape, perTick(way.x, way.y));
    if (isSwept) world.add(id, Swept);
    const to = { x: start.x + way.x, y: start.y + way.y };
    // What isn't Swept counts as standing where it ended.
    return { id, ...shape, from: isSwept ? start : to, to };
  });
  world.step();
  const minus = (one, other) => ({ x: one.x - other.x, y: one.y - other.y });
  function meet(a, b) {
    const [width, height, radius] = ['width', 'height', 'radius'].map((key) => a[key] + b[key]);
    return leastClearance({ width, height, radius }, minus(a.from, b.from), minus(a.to, b.to)) < 0;
  }
  const expected = things.flatMap((a) =>
    things.filter((b) => a.id < b.id && meet(a, b)).map((b) => `${a.id},${b.id}`),
  );
  expect(begun(world).map(String).sort()).toEqual(expected.sort());
});

test('a ray stops where it first meets the edge of any shape, or at once inside it', () => {
  const random = createRandom(1);
  const world = arena();
  const entity = put(world, 0, 0, {});
  for (let i = 0; i < 600; i++) {
    const [shape, from, to] = [anyShape(random), anyPlace(random, 12), anyPlace(random, 12)];
    world.add(entity, Collider(shape));
    const hit = castRay(world, from, to);
    expect(hit !== undefined).toBe(leastClearance(shape, from, to) < 0);
    if (!hit) continue;
    const { x, y } = hit.point;
    expect(hit.distance).toBeCloseTo(Math.hypot(x - from.x, y - from.y));
    if (clearance(shape, from.x, from.y) < 0) expect(hit.distance).toBe(0);
    else expect(leastClearance(shape, from, hit.point)).toBeCloseTo(0);
  }
});

const box = { width: 8, height: 8 };
const ball = { radius: 4 };

test.each([
  ['runs along the side of a box', box, [-8, 4], [8, 4], undefined],
  ['ends on a box', box, [-8, 0], [-4, 0], undefined],
  ['leaves from the side of a box', box, [4, 0], [8, 0], undefined],
  ['enters from the side of a box', box, [4, 0], [0, 0], 0],
  ['crosses a box of no thickness', { height: 8 }, [-8, 0], [8, 0], 8],
  ['grazes a circle', ball, [-8, 4], [8, 4], undefined],
  ['ends on a circle', ball, [-8, 0], [-4, 0], undefined],
  ['leaves from the edge of a circle', ball, [4, 0], [8, 0], undefined],
  ['has no length, inside a circle', ball, [1, 0], [1, 0], 0],
])('a ray that %s hits only if it gets inside', (_, shape, [x, y], [endX, endY], distance) => {
  const world = arena();
  put(world, 0, 0, shape);
  expect(castRay(world, { x, y }, { x: endX, y: endY })?.distance).toBe(distance);
});
