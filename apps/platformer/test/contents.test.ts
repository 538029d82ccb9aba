// What goes on a room's ledges, given the ledges.

import { createRandom } from '@playhead/core';
import { expect, test } from 'vitest';
import { ledgesOf, placeEnemies, placeItems } from '../src/sim/cave/contents';
import { createRoomGrid, fill, ROCK } from '../src/sim/cave/frame';
import { ROOM } from '../src/sim/cave/layout';
import { Tuning } from '../src/sim/tuning';

const { defaults } = Tuning;
const PATH = { role: 'path', onward: 'right' };

/** The places in a row from one column to another, both included. */
const ledge = (y, from, to) =>
  Array.from({ length: to - from + 1 }, (_, i) => ({ x: from + i, y }));
const placesOf = (things) => things.map(({ x, y }) => ({ x, y }));
const itemsOn = (ledges, plan = PATH) => placeItems(ledges, plan, defaults, createRandom(1));

function enemiesOn(ledges, { plan = PATH, level = 50, grid = createRoomGrid(), seed = 1 } = {}) {
  return placeEnemies(grid, ledges, plan, level, defaults, createRandom(seed));
}

test("ledges are unbroken stretches of one row, highest first, and a shaft's foot is none", () => {
  const ledges = [ledge(0, 1, 2), ledge(5, 3, 5), ledge(5, 7, 23), ledge(6, 0, 1)];
  const places = [...ledges.flat(), ...ledge(ROOM.rows - 1, 8, 10)].reverse();
  expect(ledgesOf(places.map(({ x, y }) => y * ROOM.columns + x))).toEqual(ledges);
});

test.each([
  ['path', 2],
  ['side', 4],
])(
  'a %s room has prizes in the middle of its %i highest ledges, and two trails below',
  (role, prizes) => {
    const items = itemsOn(
      [2, 3, 4, 5, 6, 7, 8].map((y) => ledge(y, 3, 11)),
      { role },
    );
    expect(placesOf(items.slice(0, prizes))).toEqual(
      [2, 3, 4, 5].slice(0, prizes).map((y) => ({ x: 7, y })),
    );
    expect(items.slice(prizes)).toMatchObject(
      [5, 6, 7, 8, 5, 6, 7, 8].map((x) => ({ x, kind: 'biscuit' })),
    );
  },
);

test('a trail needs a ledge of two tiles', () => {
  const ledges = [ledge(2, 3, 3), ledge(3, 3, 3), ledge(4, 3, 3), ledge(5, 3, 4)];
  expect(placesOf(itemsOn(ledges).slice(2))).toEqual(ledge(5, 3, 4));
});

test.each([
  ['in a doorway', PATH, [0, 23], [1, 22]],
  ['by the spawn', { ...PATH, hasSpawn: true }, [9, 15], [8, 16]],
  ['by the door', { role: 'path', onward: 'door' }, [9, 15], [8, 16]],
])('no treasure lies %s', (_, plan, barred, allowed) => {
  const ledges = [...barred, ...allowed].map((x) => ledge(9, x, x));
  expect(itemsOn(ledges, plan).map(({ x }) => x)).toEqual(allowed);
});

test.each([
  [2, 0],
  [3, 1],
  [6, 1],
  [7, 2],
])('a ledge of %i tiles holds up to %i enemies', (length, count) => {
  expect(enemiesOn([ledge(9, 1, length)])).toHaveLength(count);
});

test.each([
  ['into the left doorway', PATH, [0, 2], [1, 3]],
  ['into the right doorway', PATH, [21, 23], [20, 22]],
  ['near the spawn', { ...PATH, hasSpawn: true }, [2, 4], [1, 3]],
  ['under the left of a shaft', { ...PATH, top: 10 }, [8, 10], [7, 9]],
  ['under the right of a shaft', { ...PATH, top: 10 }, [12, 14], [13, 15]],
])('no enemy can walk %s', (_, plan, barred, allowed) => {
  const counts = [barred, allowed].map((ends) => enemiesOn([ledge(9, ...ends)], { plan }).length);
  expect(counts).toEqual([0, 1]);
});

test('an enemy has room overhead for the beagle to jump it', () => {
  const counts = [7, 6].map((ceiling) => {
    const grid = createRoomGrid();
    fill(grid, ROCK, 5, ceiling, 1, 1);
    return enemiesOn([ledge(9, 4, 6)], { grid }).length;
  });
  expect(counts).toEqual([0, 1]);
});

test.each([
  [1, [1, 2]],
  [6, [2, 3]],
])(
  'a room of level %i with ledges to spare has one of %j enemies, of three species',
  (level, counts) => {
    const ledges = [3, 6, 9, 12].map((y) => ledge(y, 4, 8));
    const rooms = Array.from({ length: 20 }, (_, seed) => enemiesOn(ledges, { level, seed }));
    expect(new Set(rooms.map((enemies) => enemies.length))).toEqual(new Set(counts));
    expect(new Set(rooms.flat().map(({ species }) => species))).toEqual(new Set([0, 1, 2]));
  },
);
