// How one room is shaped and made safe.

import { createRandom, tileAt } from '@playhead/core';
import { expect, test } from 'vitest';
import { AIR, fill, frameOf, GROUND_ROW, ROCK } from '../src/sim/cave/frame';
import { ROOM } from '../src/sim/cave/layout';
import { proveRoom } from '../src/sim/cave/proof';
import { limitsOf } from '../src/sim/cave/reach';
import { makeRoom } from '../src/sim/cave/room';
import { addIslands, fillCracks, growRock } from '../src/sim/cave/shape';
import { Tuning } from '../src/sim/tuning';

const { defaults } = Tuning;
const LIMITS = limitsOf(defaults);
const LOW = { sill: 0, height: 5 };
const HIGH = { sill: 5, height: 5 };
const THROUGH = { role: 'path', left: LOW, right: LOW, onward: 'right' };

const at = (column, row) => row * ROOM.columns + column;
const rockIn = ({ tiles }) => Array.from(tiles).filter((tile) => tile === ROCK).length;

/** A room with no rock but its frame's and these blocks: each a left, a top, a width and a height. */
function roomWith(plan, blocks = [], limits = LIMITS) {
  const frame = frameOf(plan, limits);
  const grid = growRock(frame, 0, 0, createRandom(1));
  for (const block of blocks) fill(grid, ROCK, ...block);
  return { frame, grid, prove: () => proveRoom(grid, frame, plan, limits) };
}

/** How many tiles of rock stand on the room's floor in each of some columns. */
function groundOf(grid, columns) {
  return columns.map((column) => {
    let height = 0;
    while (height < 9 && tileAt(grid, column, GROUND_ROW - height)) height++;
    return height;
  });
}

test.each([
  [4, [5, 5, 3, 3, 1, 1, 0]],
  [2, [5, 5, 3, 3, 1, 1, 0]],
  [1, [5, 5, 4, 3, 2, 1, 0]],
])('for a beagle that climbs %i tiles, the stairs to a high doorway are %j', (rise, stairs) => {
  const { grid } = roomWith({ ...THROUGH, left: HIGH, right: HIGH }, [], { ...LIMITS, rise });
  expect(groundOf(grid, [0, 1, 2, 3, 4, 5, 6])).toEqual(stairs);
  expect(groundOf(grid, [23, 22, 21, 20, 19, 18, 17])).toEqual(stairs);
});

test.each([{ hasSpawn: true }, { onward: 'door' }])(
  'however full the room, one with %j has a raised pad with six rows of air over it',
  (direction) => {
    const frame = frameOf({ ...THROUGH, ...direction }, LIMITS);
    expect(groundOf(growRock(frame, 0, 0, createRandom(1)), [8, 9, 15, 16])).toEqual([0, 2, 2, 0]);
    const full = growRock(frame, 100, 0, createRandom(1));
    const over = [2, 7, 8].flatMap((up) =>
      [8, 16].map((column) => tileAt(full, column, GROUND_ROW - up)),
    );
    expect(over).toEqual([AIR, AIR, AIR, AIR, ROCK, ROCK]);
  },
);

test('a room with a wall too high to climb is given up, and one with a low wall is not', () => {
  const wall = (height) => roomWith(THROUGH, [[11, GROUND_ROW - height + 1, 2, height]]).prove();
  expect(wall(5)).toBeUndefined();
  expect(wall(4)).toContain(at(23, GROUND_ROW));
});

test('a room whose doorway is walled off is given up', () => {
  expect(roomWith(THROUGH, [[11, 0, 2, ROOM.rows]]).prove()).toBeUndefined();
});

test('a room that leads on, but not back to its other doorway, is given up', () => {
  const cliff = [0, GROUND_ROW - 4, 10, 5];
  expect(roomWith({ ...THROUGH, left: HIGH }, [cliff]).prove()).toBeUndefined();
});

test('a pit is filled just until the beagle can jump out', () => {
  const banks = [
    [0, GROUND_ROW - 4, 11, 5],
    [13, GROUND_ROW - 4, 11, 5],
  ];
  const { grid, prove } = roomWith({ ...THROUGH, left: HIGH, right: HIGH }, banks);
  expect(prove()).toContain(at(11, GROUND_ROW - 1));
  expect(groundOf(grid, [11, 12])).toEqual([1, 1]);
});

test('a pocket of air is filled', () => {
  const { grid, prove } = roomWith(THROUGH, [[8, 2, 6, 5]]);
  fill(grid, AIR, 10, 3, 2, 3);
  expect(prove()).toBeDefined();
  expect(tileAt(grid, 10, 3)).toBe(ROCK);
});

test.each([
  [{ ...THROUGH }, false],
  [{ ...THROUGH, top: 10 }, true],
])('a high ledge counts as reached only if the beagle drops in on it: %j', (plan, isReached) => {
  expect(
    roomWith(plan, [[9, 8, 5, 1]])
      .prove()
      .has(at(11, 7)),
  ).toBe(isReached);
});

test.each([
  [1, 3, ROCK],
  [2, 2, ROCK],
  [2, 3, AIR],
])(
  'only air of 2 by 3 tiles is left open: a crack of %i by %i becomes %i',
  (width, height, tile) => {
    const { grid } = roomWith(THROUGH, [[6, 2, 10, 9]]);
    fill(grid, AIR, 9, 4, width, height);
    fillCracks(grid);
    expect(tileAt(grid, 9, 4)).toBe(tile);
  },
);

test('islands hang in open air, with room to stand on each and to walk beneath', () => {
  for (let seed = 1; seed <= 10; seed++) {
    const { grid, frame } = roomWith(THROUGH);
    const bare = Array.from(grid.tiles);
    addIslands(grid, frame, 40, createRandom(seed));
    const added = [...bare.keys()].filter((cell) => grid.tiles[cell] !== bare[cell]);
    const isClear = (cell, rows) =>
      rows.every((down) => grid.tiles[cell + down * ROOM.columns] === AIR);
    const tops = added.filter((cell) => !added.includes(cell - ROOM.columns));
    const bottoms = added.filter((cell) => !added.includes(cell + ROOM.columns));
    expect(tops.length).toBeGreaterThanOrEqual(3);
    expect(tops.filter((cell) => !isClear(cell, [-1, -2]))).toEqual([]);
    expect(bottoms.filter((cell) => !isClear(cell, [1, 2]))).toEqual([]);
  }
});

test('a sealed room is mostly rock, and holds nothing', () => {
  const [sealed, open] = [{ role: 'sealed' }, THROUGH].map((plan) =>
    makeRoom(1, 1, { size: 1, plans: [plan] }, 0, defaults),
  );
  expect(sealed).toMatchObject({ items: [], enemies: [] });
  expect(rockIn(sealed)).toBeGreaterThan(0.75 * sealed.tiles.length);
  expect(rockIn(open)).toBeLessThan(0.75 * open.tiles.length);
});

test('a room that the beagle could not cross even bare is refused, with the cure', () => {
  const tuning = { ...defaults, moves: { ...defaults.moves, runSpeed: 1 } };
  const plan = { ...THROUGH, bottom: 10, onward: 'bottom' };
  expect(() => makeRoom(1, 1, { size: 1, plans: [plan] }, 0, tuning)).toThrow('raise tuning.moves');
});

test('a doorway that a retune has put out of reach is refused, not built for ever', () => {
  const tuning = { ...defaults, cave: { ...defaults.cave, caution: 0 } };
  const plan = { ...THROUGH, right: { sill: 3, height: 5 } };
  expect(() => makeRoom(1, 1, { size: 1, plans: [plan] }, 0, tuning)).toThrow('raise tuning.moves');
});
