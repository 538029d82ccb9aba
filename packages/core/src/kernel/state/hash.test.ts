import { expect, test } from 'vitest';
import { brawl, Diary, Drone, play } from '../../../test/brawl';
import {
  axis,
  button,
  createSim,
  defineComponent,
  defineGame,
  definePrefab,
  defineResource,
  f64,
  Position,
  point,
  Safe,
  shared,
} from '../..';
import { Hasher } from './hasher';

function hashAfter(arrange, definition = {}) {
  const sim = createSim(defineGame({ id: 'empty', capacity: 9, ...definition }));
  arrange(sim.world, sim);
  return sim.hash();
}

const Box = defineResource('Box', { content: 'nothing' });
const hashOf = (content) => hashAfter((world) => Object.assign(world.resource(Box), { content }));

test.each([
  [
    'a field, by one bit',
    (world, e) => world.add(e, Position({ x: world.get(e, Position).x * (1 + 2 ** -52) })),
  ],
  ['a choice', (world, e) => world.add(e, Drone({ mood: 'angry' }))],
  ['a component', (world, e) => world.add(e, Safe)],
  ['sleep', (world, e) => world.setAsleep(e, true)],
  ['a resource', (world) => world.resource(Diary).hits.push(1)],
  ['a random stream', (world) => world.random('drones').angle()],
  ['a timer', (world) => world.startTimer({ name: 'Fuse' }, 1)],
])('the hash notices a change in %s', (_, change) => {
  const sim = play(createSim(brawl), 7);
  const before = sim.hash();
  change(sim.world, sim.world.first(Drone));
  expect(sim.hash()).not.toBe(before);
});

test('the hash tells apart data that differs only in type or in grouping', () => {
  const scalars = [0, -0, Number.NaN, '0', '', true, 'true', null, undefined];
  const groups = [[], {}, [[], 1], [[1]], ['ab', 'c'], ['a', 'bc'], { a: 1 }, { b: 1 }];
  const hashes = [...scalars, ...groups, shared([1]), shared([2])].map(hashOf);
  expect(new Set(hashes).size).toBe(hashes.length);
});

test('the hash is blind to the order of keys, to the kind of array, and to the bits of a NaN', () => {
  const [otherNaN] = new Float64Array(new Uint32Array([1, 0xfff80000]).buffer);
  expect(hashOf({ a: 1, b: 2 })).toBe(hashOf(Object.assign(Object.create(null), { b: 2, a: 1 })));
  expect(hashOf(new Uint8Array([1, 2]))).toBe(hashOf([1, 2]));
  expect(hashOf(otherNaN)).toBe(hashOf(Number.NaN));
});

test('numbers hash the same in bulk as one by one', () => {
  const [otherNaN] = new Float64Array(new Uint32Array([1, 0xfff80000]).buffer);
  const values = Float64Array.of(1.5, Number.NaN, -0, otherNaN, 2 ** 60, Number.NEGATIVE_INFINITY);
  const indices = Int32Array.of(5, 1, 0, 3, 2, 4);
  const [bulk, single] = [new Hasher(), new Hasher()];
  bulk.numbersAt(values, indices);
  for (const index of indices) single.number(values[index]);
  expect(bulk.digest()).toBe(single.digest());
});

test('the hash is blind to the order in which things were first used or listed', () => {
  const tags = ['B', 'C', 'A'].map((name) => defineComponent(name));
  const actions = Object.entries({ jump: button(), steer: axis() });
  const [forwards, backwards] = [(list) => list, (list) => list.toReversed()].map((order) =>
    hashAfter(
      (world, sim) => {
        world.spawn(...order(tags));
        for (const { name } of order(tags)) world.random(name).angle();
        sim.step({ jump: true, steer: 1 });
      },
      { actions: Object.fromEntries(order(actions)) },
    ),
  );
  expect(forwards).toBe(backwards);
});

test("the hash is blind to the order of a component's fields", () => {
  const [one, other] = [
    { a: f64(1), b: f64(2) },
    { b: f64(2), a: f64(1) },
  ].map((fields) => hashAfter((world) => world.spawn(defineComponent('Pair', fields))));
  expect(one).toBe(other);
});

test('the hash notices a point that has moved along one axis only', () => {
  const aimed = (x) =>
    hashAfter((_, sim) => sim.step({ aim: { x, y: 0 } }), { actions: { aim: point() } });
  expect(aimed(1)).not.toBe(aimed(2));
});

test('the hash notices which entity has a tag, and which id comes next', () => {
  const Tag = defineComponent('Tag');
  const tagged = (index) =>
    hashAfter((world) => world.add([world.spawn(), world.spawn()][index], Tag));
  const freed = (order) =>
    hashAfter((world) => {
      for (const entity of order([world.spawn(), world.spawn()])) world.despawn(entity);
    });
  const pooled = (size) => hashAfter((world) => world.reserve(definePrefab('Bolt', []), size));
  expect(tagged(0)).not.toBe(tagged(1));
  expect(freed((ids) => ids)).not.toBe(freed((ids) => ids.toReversed()));
  expect(pooled(1)).not.toBe(pooled(2));
});

test.each([
  ['Map', new Map()],
  ['DataView', new DataView(new ArrayBuffer(1))],
  ['Function', () => {}],
])('hashing a %s is refused, as it is not plain data', (kind, content) => {
  expect(() => hashOf(content)).toThrow(`A ${kind} is not plain data`);
});

// Stored replays hold such hashes: a change here needs a new HASH_VERSION or ENGINE_VERSION.
test('a run and its data hash as they always have', () => {
  const data = { list: [1.5, Number.NaN, 'a', true, null], level: shared([7]) };
  expect(hashOf(data)).toBe('b689cdb63613279b');
  expect(play(createSim(brawl, { seed: 5 }), 90).hash()).toBe('bfbedd015a4181c6');
});
