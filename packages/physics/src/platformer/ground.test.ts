import { Position } from '@playhead/core';
import { expect, test } from 'vitest';
import { isAlwaysGrounded, level } from '../../test/level';
import { BoxShape, characterOf, OneWay, Platformer, stepCharacter } from '../index';

const gradientOf = (degrees) => Math.tan((degrees * Math.PI) / 180);

/** A floor at 0, and a hill whose sides start at x = 20 and end 60 further on. */
function hill(degrees, moves = {}) {
  const scene = level({ moves });
  const top = -60 * gradientOf(degrees);
  scene.block(-100, 0, 600, 20);
  scene.polygon([20, 0], [80, top], [100, top], [160, 0]);
  scene.hold({}, 2);
  return { ...scene, top };
}

test.each([5, 20, 45])('a hill of %i degrees is crossed on foot, at full pace', (degrees) => {
  const { hold, top } = hill(degrees);
  const path = hold({ move: 1 }, 95);
  expect(isAlwaysGrounded(path)).toBe(true);
  expect(Math.min(...path.map(({ feet }) => feet))).toBeCloseTo(top, 5);
  expect(path.at(-1).x - path[14].x).toBeCloseTo(160, 5);
  expect(path.at(-1).feet).toBeCloseTo(0, 5);
});

test.each([5, 20, 45])('a character stays where it stops on a slope of %i degrees', (degrees) => {
  const { hold } = hill(degrees);
  hold({ move: 1 }, 25);
  const { x, y } = hold({}, 10).at(-1);
  const later = hold({}, 60).at(-1);
  expect(Math.hypot(later.x - x, later.y - y)).toBeLessThan(1e-9);
});

test('a slope past maxSlope is not climbed, even by jumping, and is slid down', () => {
  const { world, hero, hold } = hill(60);
  expect(hold({ move: 1 }, 40).at(-1)).toMatchObject({ isGrounded: true, feet: 0 });
  const jumps = [1, 2].flatMap(() => [...hold({ move: 1, jump: true }, 60), ...hold({ move: 1 })]);
  expect(Math.min(...jumps.map(({ feet }) => feet))).toBeGreaterThan(-52.5);
  world.add(hero, Position({ x: 60, y: -100 }));
  expect(hold({}, 60).at(-1).feet).toBeCloseTo(0, 5);
  expect(hill(60, { maxSlope: 1.1 }).hold({ move: 1 }, 50).at(-1).feet).toBeLessThan(-100);
});

test('a character that falls between two steep faces can jump out', () => {
  const { hold, polygon } = level({ feet: -30 });
  polygon([-20, -40], [0, 20], [-20, 20]);
  polygon([20, -40], [20, 20], [0, 20]);
  expect(hold({}, 40).at(-1).isGrounded).toBe(true);
  expect(hold({ jump: true }, 20).at(-1).feet).toBeLessThan(-40);
});

test.each([4, 8, 16])('a ramp body %i high leads on to the tile beside it', (rise) => {
  const { hold, block, polygon } = level({ lines: ['...###'], x: 10, feet: rise });
  block(0, rise, 48, 8);
  polygon([32, rise], [48, 0], [48, rise]);
  expect(hold({ move: 1 }, 35).at(-1)).toMatchObject({ feet: expect.closeTo(0, 5), speedX: 120 });
});

test('sloping tiles are walked and dashed over, just as stepCharacter says', () => {
  const lines = ['..../`......', '.../##`.....', '############'];
  const { world, hero, hold, terrain } = level({
    lines,
    x: 10,
    feet: 32,
    moves: { dashDistance: 60 },
  });
  hold({}, 2);
  const copy = characterOf(world, hero);
  for (const [intent, ticks] of [
    [{ move: 1 }, 75],
    [{ move: -1 }, 15],
    [{ move: -1, dash: true }, 30],
  ]) {
    for (const { x, y, isGrounded } of hold(intent, ticks)) {
      stepCharacter(copy, world.get(hero, Platformer), intent, terrain);
      expect([x, y, isGrounded]).toEqual([copy.x, copy.y, true]);
    }
  }
  expect(copy.x).toBeLessThan(48);
});

test('a low tunnel that slopes is passed both ways', () => {
  const { hold, block, polygon } = level();
  block(-50, 0, 300, 20);
  polygon([20, 0], [100, -40], [200, -40], [200, 0]);
  polygon([20, -27], [20, -80], [100, -80], [100, -67]);
  expect(hold({ move: 1 }, 70).at(-1).x).toBeGreaterThan(130);
  expect(hold({ move: -1 }, 80).at(-1).x).toBeLessThan(5);
});

test.each([20, 40, 75, 240])('flush boxes never slow a walk at %i a second', (runSpeed) => {
  const { hold, block } = level({ moves: { runSpeed }, x: 8.3 });
  for (let i = 0; i < 20; i++) block(16 * i, 0, 16, 16);
  const speeds = hold({ move: 1 }, 70).map(({ speedX }) => speedX);
  expect(new Set(speeds.slice(10))).toEqual(new Set([runSpeed]));
});

test.each([
  [4, {}, true],
  [4, { runSpeed: 20 }, true],
  [4.1, { runSpeed: 400 }, false],
  [8, { stepHeight: 8 }, true],
  [1, { stepHeight: 0 }, false],
])('a ledge %f high, with %j, is a step up and down: %s', (height, moves, isStep) => {
  const { hold, block } = level({ moves });
  block(-50, 0, 900, 20);
  block(8, -height, 4, height);
  const path = hold({ move: 1 }, 70);
  expect(path.at(-1).x > 18).toBe(isStep);
  expect(isAlwaysGrounded(path)).toBe(true);
});

test('a slow walk gets over a low ledge with a steep side', () => {
  const { hold, block, polygon } = level({ moves: { runSpeed: 15 } });
  block(-50, 0, 200, 20);
  polygon([8, 0], [9, -3], [60, -3], [60, 0]);
  expect(hold({ move: 1 }, 40).at(-1).feet).toBeCloseTo(-3, 5);
});

test('a whole tile is no step, however high stepHeight is', () => {
  const { hold } = level({ lines: ['..#', '###'], x: 10, feet: 16, moves: { stepHeight: 40 } });
  expect(hold({ move: 1 }, 30).at(-1).x).toBe(26);
});

test.each([
  ['a hair in a floor', ['####'], 24, 0.01, 24, 0],
  ['deep in a floor', ['####', '####'], 24, 18, 24, 0],
  ['in a floor and a wall', ['#...', '#...', '####'], 20, 35, 22, 32],
  ['in a slope', ['./#'], 24, 5, 24, 2],
  ['a hair in a one-way tile', ['===='], 24, 0.01, 24, 0],
])('a character placed %s is pushed out', (_, lines, x, feet, endX, endFeet) => {
  expect(level({ lines, x, feet }).hold({}, 10).at(-1)).toMatchObject({
    x: expect.closeTo(endX, 5),
    feet: expect.closeTo(endFeet, 5),
    isGrounded: true,
    isCrushed: false,
  });
});

test.each(['####', '===='])('a character that grows on %s stays on top', (line) => {
  const { world, hero, hold } = level({ lines: [line], x: 24 });
  hold({}, 2);
  world.add(hero, BoxShape({ height: 32 }));
  expect(hold({}, 10).at(-1)).toMatchObject({ feet: expect.closeTo(0, 5), isGrounded: true });
});

test('a character that grows with no room is crushed, and stays until it shrinks', () => {
  const { world, hero, hold } = level({ lines: ['#####', '', '', '#####'], x: 40, feet: 48 });
  world.add(hero, BoxShape({ height: 40 }));
  expect(hold({ jump: true }, 20).at(-1)).toMatchObject({ y: 38, isCrushed: true });
  world.add(hero, BoxShape({ height: 20 }));
  expect(hold({}, 2).at(-1)).toMatchObject({ feet: 48, isCrushed: false });
});

test('a one-way body is passed from below, stood on, and dropped through', () => {
  const { hold, block } = level();
  block(-50, 0, 100, 20);
  block(-50, -40, 100, 6, undefined, OneWay);
  hold({}, 2);
  expect(hold({ jump: true }, 50).at(-1).feet).toBeCloseTo(-40, 5);
  expect(hold({ drop: true }, 30).at(-1).feet).toBeCloseTo(0, 5);
});

test('a jump that clips the corner of a body slides round it', () => {
  const { hold, block } = level();
  block(-50, 0, 100, 20);
  block(3, -50, 40, 16);
  hold({}, 2);
  expect(hold({ jump: true }, 22).at(-1)).toMatchObject({ x: -3, feet: expect.closeTo(-52, 0) });
});
