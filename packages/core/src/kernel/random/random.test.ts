import { expect, test } from 'vitest';
import { createRandom, createWorld } from '../..';

const draws = (count, draw) => Array.from({ length: count }, draw);
const sample = (random) => draws(5, () => random.range(0, 1));

test('a seed and a name decide a stream', () => {
  expect(sample(createRandom(7, 'a'))).toEqual(sample(createRandom(7, 'a')));
  expect(sample(createRandom(7, 'a'))).not.toEqual(sample(createRandom(8, 'a')));
  expect(sample(createRandom(7, 'a'))).not.toEqual(sample(createRandom(7, 'b')));
});

test('drawing from one stream leaves another as it was', () => {
  const [quiet, busy] = [createWorld(), createWorld()];
  sample(busy.random('effects'));
  expect(sample(busy.random('loot'))).toEqual(sample(quiet.random('loot')));
});

test('the first numbers of neighbouring seeds are spread evenly', () => {
  const tenths = Array(10).fill(0);
  for (let seed = 0; seed < 2000; seed++) tenths[createRandom(seed).integer(0, 9)]++;
  for (const count of tenths) expect(Math.abs(count - 200)).toBeLessThan(50);
});

test('integer includes both ends', () => {
  const random = createRandom(1);
  expect(new Set(draws(100, () => random.integer(-1, 1)))).toEqual(new Set([-1, 0, 1]));
  expect(() => random.integer(2, 1)).toThrow('in order');
});

test('a weighted table is drawn by weight, and never at weight 0', () => {
  const random = createRandom(1);
  const table = [
    ['coin', 9],
    ['none', 0],
    ['gem', 1],
  ];
  const loot = draws(5000, () => random.weighted(table));
  expect(loot).not.toContain('none');
  expect(loot.filter((item) => item === 'gem').length / 5000).toBeCloseTo(0.1, 1);
  expect(() => random.weighted([['none', 0]])).toThrow('weight above 0');
});

test('shuffled reaches every order, and pick every item', () => {
  const random = createRandom(1);
  expect(new Set(draws(100, () => random.shuffled([1, 2, 3]).join())).size).toBe(6);
  expect(new Set(draws(100, () => random.pick([1, 2, 3]))).size).toBe(3);
});

test('integer needs whole numbers, which may be the same, and pick needs an item', () => {
  const random = createRandom(1);
  expect(random.integer(3, 3)).toBe(3);
  expect(() => random.integer(0.5, 2)).toThrow('not 0.5 and 2');
  expect(() => random.integer(0, 2.5)).toThrow('not 0 and 2.5');
  expect(() => random.pick([])).toThrow('at least one item');
});

test('range and angle fill their spans, and chance and sign keep their odds', () => {
  const random = createRandom(1);
  const mean = (draw) => draws(2000, draw).reduce((sum, value) => sum + value, 0) / 2000;
  expect(mean(() => random.range(10, 11))).toBeCloseTo(10.5, 1);
  expect(mean(() => random.angle() / Math.PI / 2)).toBeCloseTo(0.5, 1);
  expect(mean(() => random.chance(0.2))).toBeCloseTo(0.2, 1);
  expect(mean(() => random.sign() / 2)).toBeCloseTo(0, 1);
});

// Stored replays depend on what each call gives, and on how many numbers it uses up.
test('a seed gives the draws that it always has', () => {
  const random = createWorld({ seed: 7 }).random();
  const table = [1, 2, 3].map((weight) => [weight, weight]);
  expect(random.shuffled([1, 2, 3, 4, 5]).join('')).toBe('31452');
  expect(draws(12, () => random.weighted(table)).join('')).toBe('132323222332');
  expect(draws(4, () => random.sign()).join()).toBe('-1,-1,1,1');
  expect(String(random.range(0, 1))).toBe('0.8854973916554717');
});
