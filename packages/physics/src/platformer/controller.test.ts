import {
  cellsWithin,
  createRandom,
  createWorld,
  Landed,
  Position,
  parseTileGrid,
  Velocity,
} from '@playhead/core';
import { expect, test } from 'vitest';
import {
  Body,
  BoxShape,
  characterOf,
  Jumped,
  launch,
  Platformer,
  PlatformerIntent,
  PlatformerState,
  platformerPhysics,
  stepCharacter,
} from '../index';

const OPEN = Array(12).fill('.'.repeat(40));

/** A character 14 by 18 in a walled picture of 16-unit tiles. It starts at the `@`, or in a corner. */
function scene(lines = OPEN, moves = {}) {
  const grid = parseTileGrid(lines, { '#': 1, '=': 2, '@': 0 }, { tileWidth: 16, outside: 1 });
  const terrain = { grid, isOneWay: (tile) => tile === 2 };
  const world = createWorld({ plugins: [platformerPhysics({ terrain: () => terrain })] });
  const row = lines.findIndex((line) => line.includes('@'));
  const start =
    row < 0
      ? { x: 24, y: lines.length * 16 - 9 }
      : { x: lines[row].indexOf('@') * 16 + 8, y: row * 16 + 7 };
  const hero = world.spawn(Platformer(moves), BoxShape({ width: 14, height: 18 }), Position(start));
  world.step();
  const now = () => characterOf(world, hero);
  const jumps = [];
  function hold(intent, ticks = 1) {
    world.add(
      hero,
      PlatformerIntent({ move: 0, jump: false, dash: false, drop: false, ...intent }),
    );
    return Array.from({ length: ticks }, () => {
      world.step();
      jumps.push(...world.events(Jumped).map(({ isAirJump }) => (isAirJump ? 'air' : 'ground')));
      return now();
    });
  }
  const peak = (path) => start.y - Math.min(...path.map(({ y }) => y));
  return { world, hero, terrain, start, now, hold, peak, jumps };
}

test.each([
  [30, 0.25],
  [52, 0.36],
  [120, 0.5],
])('a held jump tuned to %i high in %f s does that', (jumpHeight, riseTime) => {
  const { hold, peak } = scene(OPEN, { jumpHeight, riseTime });
  const path = hold({ jump: true }, 70);
  expect(peak(path)).toBeCloseTo(jumpHeight, 0);
  expect(Math.abs(path.findIndex(({ speedY }) => speedY >= 0) + 1 - riseTime * 60)).toBeLessThan(
    1.01,
  );
});

test('a jump is higher the longer that it is held', () => {
  const heights = [1, 5, 10, 30].map((ticks) => {
    const { hold, peak } = scene();
    return peak([...hold({ jump: true }, ticks), ...hold({}, 30)]);
  });
  expect(heights).toEqual(heights.toSorted((a, b) => a - b));
  expect(heights[0]).toBeGreaterThan(16);
  expect(heights[0]).toBeLessThan(21);
});

test('the top of a held jump floats', () => {
  const airTicks = (floatTime) =>
    scene(OPEN, { floatTime })
      .hold({ jump: true }, 70)
      .findIndex(({ isGrounded }) => isGrounded);
  expect(airTicks(0.1)).toBeGreaterThan(airTicks(0) + 2);
});

test.each([
  [5, ['ground']],
  [7, []],
])('a jump %i ticks after a ledge gives %j', (late, expected) => {
  const { hold, now, jumps } = scene(['....', '....', '@...', '#...', ...OPEN]);
  while (now().isGrounded) hold({ move: 1 });
  hold({}, late);
  hold({ jump: true });
  expect(jumps).toEqual(expected);
});

test.each([
  [6, 0, ['ground']],
  [9, 0, []],
  [3, 1, ['ground']],
  [12, 1, ['air']],
])('a press %i ticks before landing, with %i air jumps, gives %j', (early, airJumps, expected) => {
  const high = ['', '@', ...OPEN];
  const landing = scene(high)
    .hold({}, 90)
    .findIndex(({ isGrounded }) => isGrounded);
  const { world, hero, hold, jumps } = scene(high, { airJumps });
  world.add(hero, PlatformerState({ airJumpsLeft: airJumps }));
  hold({}, landing + 1 - early);
  hold({ jump: true }, 20);
  expect(jumps).toEqual(expected);
});

test('air jumps run out, and come back on landing', () => {
  const { hold, jumps } = scene(OPEN, { airJumps: 1 });
  for (const wait of [5, 5, 90, 5, 5]) {
    hold({ jump: true }, 8);
    hold({}, wait);
  }
  expect(jumps).toEqual(['ground', 'air', 'ground', 'air']);
});

test('a dash goes its distance, level, and once in each flight', () => {
  const { hold, start } = scene(OPEN, { dashDistance: 60, dashTime: 0.1, dashCooldown: 0 });
  const before = hold({ jump: true }, 15).at(-1);
  const after = hold({ dash: true }, 6).at(-1);
  expect(after.x - start.x).toBeCloseTo(60);
  expect(after.y).toBe(before.y);
  hold({});
  expect(hold({ dash: true })[0].dashLeft).toBe(0);
});

test('a run along tiles never snags, and a fall against a wall never slows', () => {
  const { hold } = scene();
  expect(
    new Set(
      hold({ move: 1 }, 200)
        .slice(10)
        .map(({ speedX }) => speedX),
    ),
  ).toEqual(new Set([120]));
  const fall = (move) =>
    scene(['', '@', ...OPEN])
      .hold({ move }, 50)
      .map(({ y }) => y);
  expect(fall(-1)).toEqual(fall(0));
});

test('a wall cannot be climbed', () => {
  const { hold, peak } = scene();
  const path = Array.from({ length: 20 }, () => [
    ...hold({ move: -1, jump: true }, 22),
    ...hold({ move: -1 }),
  ]);
  expect(peak(path.flat())).toBeLessThan(52.5);
});

test.each([
  [3, true],
  [9, false],
])('a jump that clips a corner by %i slides round it: %s', (overlap, slides) => {
  const { world, hero, hold, peak } = scene(['....', '....', '....', '#...', '....', '.@..']);
  world.add(hero, Position({ x: 23 - overlap }));
  expect(peak(hold({ jump: true }, 30)) > 50).toBe(slides);
});

test('a dash that clips a ledge slides on to it', () => {
  const { world, hero, hold } = scene(['......', '......', '@.####'], { dashDistance: 50 });
  world.add(hero, Position({ y: 26 }));
  expect(hold({ dash: true }, 9).at(-1)).toMatchObject({ y: 23, isGrounded: true });
});

test('a one-way tile is passed from below, stood on, and dropped through', () => {
  const { hold, start } = scene(['...', '...', '...', '===', '.@.']);
  expect(hold({ jump: true }, 60).at(-1)).toMatchObject({ y: 39, isGrounded: true });
  expect(hold({ drop: true }, 30).at(-1).y).toBe(start.y);
});

test('a launch reaches its height, stuns, and ends in one landing', () => {
  const { world, hero, hold, peak, now, start } = scene();
  launch(world, hero, { height: 40, speedX: 50, stun: 1 });
  const path = [];
  while (world.events(Landed).length === 0 || path.length === 0) path.push(...hold({ move: -1 }));
  expect(peak(path)).toBeCloseTo(40, 0);
  expect(now().x).toBeGreaterThan(start.x + 20);
});

test('a character stands on a moving body, is carried by it, and jumps off it', () => {
  const { world, hold, start, jumps } = scene(['', '', '', '', '.@', ...OPEN]);
  world.spawn(
    Body({ kind: 'moving' }),
    BoxShape({ width: 60, height: 10 }),
    Position({ x: 30, y: 88 }),
    Velocity({ x: 40, y: 20 }),
  );
  hold({}, 20);
  const path = hold({}, 60);
  expect(path.every(({ isGrounded }) => isGrounded)).toBe(true);
  expect(path.at(-1).x - start.x).toBeGreaterThan(45);
  hold({ jump: true });
  expect(jumps).toEqual(['ground']);
});

test('a character pushes a crate along the tiles, and is stopped by a static body', () => {
  const { world, hold } = scene();
  const crate = world.spawn(
    Body({ density: 0.3, fixedRotation: true }),
    BoxShape({ width: 16, height: 16 }),
    Position({ x: 60, y: 184 }),
  );
  world.spawn(
    Body({ kind: 'static' }),
    BoxShape({ width: 20, height: 60 }),
    Position({ x: 160, y: 162 }),
  );
  const { x } = hold({ move: 1 }, 240).at(-1);
  expect(world.get(crate, Position).x).toBeCloseTo(142, -0.5);
  expect(x).toBeCloseTo(127, -0.7);
});

test('under random input a character stays out of tiles, just where stepCharacter says', () => {
  const lines = ['........', '..#..=..', '.....#..', '#.......', '...##...', '.@....#.'];
  const { world, hero, hold, now, terrain } = scene(lines, { airJumps: 1, dashDistance: 50 });
  const random = createRandom(1);
  const copy = now();
  for (let turn = 0; turn < 300; turn++) {
    const intent = {
      move: random.integer(-1, 1),
      jump: random.chance(0.5),
      dash: random.chance(0.2),
    };
    for (const real of hold(intent, random.integer(1, 12))) {
      stepCharacter(copy, world.get(hero, Platformer), intent, terrain);
      expect([real.x, real.y]).toEqual([copy.x, copy.y]);
      const inner = { x: real.x - 6.99, y: real.y - 8.99, width: 13.98, height: 17.98 };
      expect(cellsWithin(terrain.grid, inner, (tile) => tile === 1)).toEqual([]);
    }
  }
});
