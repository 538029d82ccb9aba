import { expect, test } from 'vitest';
import { createSim, defineGame, defineTuning, ranged } from '../..';
import { changedPaths, resolveTuning } from './tuning';

const Tuning = defineTuning({
  count: ranged(5, { min: 1, max: 50, step: 1 }),
  shot: { delay: ranged(0.3, { min: 0.1, max: 2, step: 0.1, unit: 's' }) },
  sizes: ranged([3, 2, 1], { min: 0, max: 9, maxLength: 8 }),
  pair: ranged([1, 2], { min: 0, max: 9, minLength: 2 }),
  extras: ranged([], { min: 0, max: 9, maxLength: 2 }),
  waves: [{ size: ranged(2, { min: 0, max: 4 }) }],
  speed: 200,
});

test('a game reads plain values, and the ranges are listed by dotted path', () => {
  const { world } = createSim(defineGame({ id: 'ranged', tuning: Tuning }));
  expect(world.tuning(Tuning)).toEqual({
    count: 5,
    shot: { delay: 0.3 },
    sizes: [3, 2, 1],
    pair: [1, 2],
    extras: [],
    waves: [{ size: 2 }],
    speed: 200,
  });
  expect(Object.keys(Tuning.ranges).join()).toBe('count,shot.delay,sizes,pair,extras,waves.0.size');
  expect(Tuning.ranges['shot.delay']).toEqual({ min: 0.1, max: 2, step: 0.1, unit: 's' });
});

test.each([
  { count: 1, shot: { delay: 0.1 }, sizes: [], speed: -1e300 },
  { count: 50, shot: { delay: 2 }, sizes: Array(8).fill(9), extras: [0, 9] },
  { shot: { delay: 0.7 }, waves: [{ size: 0 }, { size: 4 }] },
])('tuning within the ranges, %j, is taken', (changes) => {
  expect(resolveTuning(Tuning, changes)).toEqual({ ...Tuning.defaults, ...changes });
});

test.each([
  [{ count: 51 }, 'tuning.count must be a whole number from 1 to 50, not 51'],
  [{ count: 0 }, 'not 0'],
  [{ count: 2.0000000001 }, 'not 2.0000000001'],
  [{ count: '2' }, 'not "2"'],
  [{ count: Number.NaN }, 'not NaN'],
  [{ shot: { delay: 0.25 } }, 'tuning.shot.delay must be a multiple of 0.1 from 0.1 to 2'],
  [{ sizes: [1, 1, 1, 10] }, 'tuning.sizes.3 must be a number from 0 to 9, not 10'],
  [{ sizes: Array(9).fill(1) }, 'tuning.sizes must have from 0 to 8 items, not 9'],
  [{ sizes: 3 }, 'tuning.sizes must be like a list, not 3'],
  [{ pair: [1] }, 'tuning.pair must have 2 items, not 1'],
  [{ extras: [[1]] }, 'tuning.extras.0 must be a number from 0 to 9, not a list'],
  [{ waves: [{}, { size: 5 }] }, 'tuning.waves.1.size must be a number from 0 to 4, not 5'],
])('tuning outside the ranges, %j, is refused', (changes, message) => {
  expect(() => resolveTuning(Tuning, changes, { isLenient: true })).toThrow(message);
});

test('a list that was emptied keeps its shape and range', () => {
  const base = resolveTuning(Tuning, { count: 7, waves: [] });
  expect(resolveTuning(Tuning, { waves: [{}] }, { base })).toMatchObject({
    count: 7,
    waves: [{ size: 2 }],
  });
  expect(() => resolveTuning(Tuning, { waves: [{ size: 5 }] }, { base })).toThrow('0 to 4');
});

test.each([
  [ranged(0, { min: 1, max: 2 }), 'tuning.x must be a number from 1 to 2, not 0'],
  [ranged(1, { min: 2, max: 1 }), 'The range of tuning.x'],
  [ranged(1, { min: 0, max: Number.POSITIVE_INFINITY }), 'The range of tuning.x'],
  [ranged(1, { min: 0.5, max: 2, step: 1 }), 'The range of tuning.x'],
  [ranged(1, { min: 0, max: 2, step: -1 }), 'The range of tuning.x'],
])('a definition that makes no sense, %j, is refused', (x, message) => {
  expect(() => defineTuning({ x })).toThrow(message);
});

test('changed values are named by dotted path, and a list of another length as one', () => {
  const after = resolveTuning(Tuning, { shot: { delay: 1 }, sizes: [3], pair: [1, 3] });
  expect(changedPaths(Tuning.defaults, after)).toEqual(['shot.delay', 'sizes', 'pair.1']);
  expect(changedPaths(Tuning.defaults, resolveTuning(Tuning, {}))).toEqual([]);
});
