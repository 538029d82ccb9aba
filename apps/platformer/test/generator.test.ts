import { floodFill, tileAt } from '@playhead/core';
import { expect, test } from 'vitest';
import { generateLevel } from '../src';
import { ROOM } from '../src/sim/cave/layout';
import { gridOf, THEMES, TRACKS } from '../src/sim/cave/level';
import { TREASURE_KINDS, Tuning } from '../src/sim/tuning';
import { decorationAt } from '../src/view/decorations';

const levels = Array.from({ length: 24 }, (_, seed) => generateLevel(seed, 1 + (seed % 3)));
const roomOf = (level, { x, y }) =>
  Math.floor(y / ROOM.rows) * level.rooms.columns + Math.floor(x / ROOM.columns);
const withCave = (cave) =>
  generateLevel(1, 2, { ...Tuning.defaults, cave: { ...Tuning.defaults.cave, ...cave } });
const count = (solid, test) => Array.from(solid).filter(test).length;

test('level 1 has 3 by 3 rooms, and each level after one more each way', () => {
  for (const { number, rooms, width, height, solid } of levels) {
    expect(rooms).toEqual({ columns: number + 2, rows: number + 2 });
    expect(solid.length).toBe(width * height);
    expect(new Set(solid)).toEqual(new Set([0, 1]));
  }
});

test('a bad seed or level is refused by name', () => {
  expect(() => generateLevel(1.5, 1)).toThrow('"seed"');
  for (const level of [0, 2.5, 1e6]) expect(() => generateLevel(1, level)).toThrow('"level"');
});

test('more fill gives more rock, and more smoothness fewer edges', () => {
  const rock = (fillPercent) => count(withCave({ fillPercent }).solid, (tile) => tile === 1);
  expect(rock(50)).toBeGreaterThan(rock(30) * 1.1);
  const edges = (smoothness) =>
    count(withCave({ smoothness }).solid, (tile, at, all) => tile !== all[at + 1]);
  expect(edges(8)).toBeLessThan(edges(1));
});

test("a room's sides are open just where its direction says", () => {
  for (const level of levels) {
    const grid = gridOf(level);
    for (const [index, plan] of level.plans.entries()) {
      const left = (index % level.rooms.columns) * ROOM.columns;
      const top = Math.floor(index / level.rooms.columns) * ROOM.rows;
      const isOpen = (length, at) =>
        Array.from({ length }, (_, step) => tileAt(grid, ...at(step))).includes(0);
      expect([
        isOpen(ROOM.rows, (step) => [left, top + step]),
        isOpen(ROOM.rows, (step) => [left + ROOM.columns - 1, top + step]),
        isOpen(ROOM.columns, (step) => [left + step, top]),
        isOpen(ROOM.columns, (step) => [left + step, top + ROOM.rows - 1]),
      ]).toEqual([plan.left, plan.right, plan.top, plan.bottom].map((side) => side !== undefined));
    }
  }
});

test('the path goes left, right and down from the top row to the bottom, and side rooms lead back to it', () => {
  for (const level of levels) {
    const { plans, rooms, spawn, exit } = level;
    const steps = { left: -1, right: 1, bottom: rooms.columns };
    expect(roomOf(level, spawn)).toBeLessThan(rooms.columns);
    expect(roomOf(level, exit)).toBeGreaterThanOrEqual(plans.length - rooms.columns);
    for (const [start, { role }] of plans.entries()) {
      if (role === 'sealed') continue;
      let room = start;
      for (let left = plans.length; left > 0 && plans[room].onward !== 'door'; left--)
        room += steps[plans[room].onward];
      expect(room).toBe(roomOf(level, exit));
    }
  }
});

test('no air joins a sealed room to the path', () => {
  for (const level of levels) {
    const steps = floodFill(gridOf(level), { column: level.spawn.x, row: level.spawn.y });
    const roles = new Set();
    steps.forEach((step, at) => {
      if (step >= 0)
        roles.add(level.plans[roomOf(level, { x: at % level.width, y: at / level.width })].role);
    });
    expect(roles).not.toContain('sealed');
  }
});

test('background, tile set and music are each picked at random, and change from level to level', () => {
  for (const [name, choices] of [
    ['background', THEMES],
    ['tileSet', THEMES],
    ['track', TRACKS],
  ]) {
    expect(new Set(levels.map((level) => level[name]))).toEqual(new Set(choices));
    expect(generateLevel(0, 2)[name]).not.toBe(levels[0][name]);
  }
});

test('a level is plain data, whose rock is an array that survives JSON', () => {
  expect(JSON.parse(JSON.stringify(levels[0])).solid).toEqual(levels[0].solid);
  expect(new Set(levels[0].solid)).toEqual(new Set([0, 1]));
});

test('decorations stand in the air on top of ground tiles', () => {
  const [level] = levels;
  const cells = Array.from(level.solid.keys()).filter(
    (at) =>
      decorationAt(level, at % level.width, Math.floor(at / level.width), (at * 37) % 256) !==
      undefined,
  );
  expect(cells.length).toBeGreaterThan(30);
  expect(
    cells.filter((at) => level.solid[at] !== 0 || level.solid[at + level.width] !== 1),
  ).toEqual([]);
});

test('enemies stand on ground with room to walk, away from the spawn, in every colour', () => {
  for (const level of levels) {
    const grid = gridOf(level);
    const isGround = (x, y) =>
      !tileAt(grid, x, y) && !tileAt(grid, x, y - 1) && tileAt(grid, x, y + 1) === 1;
    expect(level.enemies.length).toBeGreaterThan(0);
    for (const { x, y } of level.enemies) {
      expect(isGround(x, y) && (isGround(x - 1, y) || isGround(x + 1, y))).toBe(true);
      expect(Math.hypot(x - level.spawn.x, y - level.spawn.y)).toBeGreaterThan(8);
    }
  }
  expect(new Set(levels.flatMap(({ enemies }) => enemies.map(({ colour }) => colour))).size).toBe(
    6,
  );
});

test('of four kinds of collectable, the rarer is worth more', () => {
  const items = levels.flatMap((level) => level.items);
  const kinds = TREASURE_KINDS.map((kind) => ({
    found: items.filter((item) => item.kind === kind).length,
    points: Tuning.defaults.treasure[kind].points,
  }));
  for (const [index, rarer] of kinds.slice(1).entries()) {
    expect(rarer.found).toBeGreaterThan(0);
    expect(rarer.found).toBeLessThan(kinds[index].found);
    expect(rarer.points).toBeGreaterThan(kinds[index].points);
  }
});
