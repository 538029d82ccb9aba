import { expect, test } from 'vitest';
import { level } from '../../test/level';
import { launch } from '../index';

const SHAFT = Array(20).fill('#...#');
const LADDER = ['', '', '##H##', '..H..', '..H..', '..H..', '#####'];

test('steering against a wall slows a fall to wallSlideSpeed, and letting go ends that', () => {
  const { hold } = level({ lines: SHAFT, x: 56, feet: 30, moves: { wallSlideSpeed: 30 } });
  const path = hold({ move: 1 }, 41);
  expect(path[40]).toMatchObject({ isWallSliding: true, wallSide: 1 });
  expect(path[40].y - path[10].y).toBeCloseTo(15, 5);
  expect(hold({}, 10).at(-1)).toMatchObject({ isWallSliding: false });
  expect(hold({})[0].speedY).toBeGreaterThan(150);
});

test('wall jumps climb a shaft, each to its height, and spend no air jump', () => {
  const moves = { wallJumpHeight: 40, wallSlideSpeed: 30 };
  const { hold } = level({ lines: SHAFT, x: 58, feet: 300, moves });
  let { feet } = hold({ move: 1 }, 2).at(-1);
  for (const side of [1, -1, 1]) {
    const away = hold({ move: side, jump: true }, 5).at(-1);
    expect(away).toMatchObject({ speedX: -120 * side, facing: -side });
    const top = hold({ move: -side, jump: true }, 14).at(-1);
    expect(feet - top.feet).toBeCloseTo(40, 0);
    ({ feet } = hold({ move: -side }).at(-1));
  }
});

test.each([
  [3, true],
  [14, false],
])('a jump %i ticks after steering off a wall counts: %s', (late, counts) => {
  const { hold } = level({ lines: SHAFT, x: 58, feet: 30, moves: { wallJumpHeight: 40 } });
  hold({ move: 1 }, 2);
  hold({ move: -1 }, late);
  expect(hold({ jump: true })[0].speedY < 0).toBe(counts);
});

test('a ladder is climbed through a hole, stood on, and climbed down to the floor', () => {
  const { hold } = level({ lines: LADDER, x: 34, feet: 96 });
  hold({ climb: -1 }, 20);
  const hanging = hold({}, 20);
  expect(hanging.at(-1)).toMatchObject({ isClimbing: true, x: 40, y: hanging[0].y });
  for (const [climb, feet] of [
    [-1, 32],
    [1, 96],
  ]) {
    expect(hold({ climb }, 70).at(-1)).toMatchObject({ feet, isGrounded: true, isClimbing: false });
  }
});

test('a ladder is left by a jump, by its side or by a launch', () => {
  const climbing = () => {
    const scene = level({ lines: LADDER, x: 40, feet: 96 });
    scene.hold({ climb: -1 }, 8);
    return scene;
  };
  expect(climbing().hold({ climb: -1, jump: true }, 3).at(-1).speedY).toBeLessThan(-200);
  expect(climbing().hold({ move: 1 }, 20).at(-1)).toMatchObject({ isClimbing: false, feet: 96 });
  const { world, hero, hold } = climbing();
  launch(world, hero, { height: 10 });
  expect(hold({}, 40).at(-1).feet).toBe(96);
});

test('a character with no climbSpeed passes a ladder by', () => {
  const { hold } = level({ lines: LADDER, x: 10, feet: 96, moves: { climbSpeed: 0 } });
  expect(hold({ move: 1, climb: -1 }, 30).every(({ feet }) => feet === 96)).toBe(true);
});
