import { createRandom } from '@playhead/core';
import { expect, test } from 'vitest';
import { YOrder } from './y-order';

function sorted(places) {
  const order = new YOrder();
  for (const { x, y } of places) order.add(x, y);
  order.sort();
  return places.map((_, rank) => places[order.indexAt(rank)]);
}

test('thousands of places sort by y, on both sides of zero and far from it', () => {
  const random = createRandom(1, 'order');
  const places = Array.from({ length: 3000 }, () => ({
    x: random.range(-900, 900),
    y: Math.fround(random.range(-1, 1) * 10 ** random.integer(-2, 8)),
  }));
  expect(sorted(places).map(({ y }) => y)).toEqual(places.map(({ y }) => y).sort((a, b) => a - b));
});

test('level places keep one order however they are added, and twins stay as added', () => {
  const row = [-20, -3, 4, 30].map((x) => ({ x, y: x < 0 ? -0 : 0 }));
  expect(sorted(row.toReversed())).toEqual(sorted(row));
  const twins = ['sprite', 'flash'].map((name) => ({ name, x: 1, y: 1 }));
  expect(sorted(twins)).toEqual(twins);
});
