import { Landed, Position, Rotation, Spin, Velocity } from '@playhead/core';
import { expect, test } from 'vitest';
import { isAlwaysGrounded, level } from '../../test/level';
import { collect } from '../../test/yard';
import {
  Body,
  BodyContactBegan,
  BodyContactEnded,
  BoxShape,
  Crushed,
  OneWay,
  Platformer,
  PlatformerIntent,
  pin,
  touching,
} from '../index';

test.each([
  [200, []],
  [900, []],
  [200, [OneWay]],
])('feet stay on a lift that turns round at %i a second (%#)', (speed, parts) => {
  const { world, hold, block } = level();
  const lift = block(-30, 0, 60, 4, { x: 0, y: 0 }, ...parts);
  hold({}, 2);
  for (let tick = 0; tick < 60; tick++) {
    const turn = tick % 20 < 10 ? -1 : 1;
    world.add(lift, Velocity({ x: 50 * turn, y: speed * turn }));
    const [{ x, feet }] = hold({});
    const place = world.get(lift, Position);
    expect(Math.hypot(x - place.x, feet - place.y + 2)).toBeLessThan(1e-6);
    expect(world.events(Landed)).toEqual([]);
  }
});

test('a thin, fast lift catches a falling character, and adds its speed to a jump', () => {
  const { world, hold, block } = level();
  const lift = block(-30, 100, 60, 2, { y: -1800 });
  const gap = ({ feet }) => world.get(lift, Position).y - 1 - feet;
  expect(gap(hold({}, 8).at(-1))).toBeCloseTo(0, 5);
  world.add(lift, Velocity({ y: -400 }));
  expect(gap(hold({ jump: true }, 6).at(-1))).toBeGreaterThan(15);
});

test('a static body with a velocity is a conveyor, on which a character can also walk', () => {
  const { hold, block } = level();
  block(-200, 0, 400, 10, undefined, Velocity({ x: -60 }));
  hold({});
  expect(hold({}, 30).at(-1).x).toBeCloseTo(-30, 5);
  const path = hold({ move: 1 }, 41);
  expect(path[40].x - path[10].x).toBeCloseTo(30, 5);
});

test.each([0.5, -0.5])(
  'a platform that turns at %f takes its rider round, until too steep',
  (speed) => {
    const { world, hold, block } = level({ x: 50, feet: -5 });
    const platform = block(-100, -5, 200, 10, { x: 0, y: 0 });
    hold({}, 2);
    world.add(platform, Spin({ speed }));
    const path = hold({}, 80);
    expect(isAlwaysGrounded(path)).toBe(true);
    const { angle } = world.get(platform, Rotation);
    const corner = { x: path.at(-1).x - 6 * Math.sign(speed), y: path.at(-1).feet };
    expect(corner.x * Math.cos(angle) + corner.y * Math.sin(angle)).toBeCloseTo(50 - 12 * speed, 0);
    expect(isAlwaysGrounded(hold({}, 30))).toBe(false);
  },
);

test('a moving wall shoves a character along, and crushes it once against another', () => {
  const { world, now, block } = level({ lines: ['....#', '....#', '#####'], x: 20, feet: 32 });
  const wall = block(-20, -20, 30, 52, { x: 60 });
  expect(collect(world, Crushed, 30)).toEqual([]);
  expect(now().x).toBeCloseTo(46, 5);
  expect(collect(world, Crushed, 22)).toHaveLength(1);
  expect(now()).toMatchObject({ x: 58, feet: 32, isCrushed: true });
  world.add(wall, Velocity({ x: -60 }));
  world.step(15);
  expect(now()).toMatchObject({ x: 58, feet: 32, isCrushed: false });
});

test.each([
  ['a lift and a ceiling', 0, -40],
  ['a press and a floor', -60, 0],
])('a character between %s is crushed, and goes through neither', (_, movingTop, fixedTop) => {
  const { world, now, block } = level();
  block(-40, movingTop, 80, 10, { y: movingTop < 0 ? 60 : -20 });
  block(-40, fixedTop, 80, 10);
  expect(collect(world, Crushed, 38)).toHaveLength(1);
  expect(now()).toMatchObject({ x: 0, feet: expect.closeTo(movingTop < 0 ? 0 : -10, 5) });
});

test('a press that only clips a character squeezes it aside', () => {
  const { world, now, block } = level();
  block(4, -60, 80, 30, { y: 60 });
  block(-40, 0, 80, 10);
  expect(collect(world, Crushed, 25)).toEqual([]);
  expect(now().x).toBeCloseTo(-2, 5);
});

test('a fixed body reports its contact with a character once, with the speed of the fall', () => {
  const { world, hero, block } = level({ x: 7, feet: -50 });
  const floor = block(-50, 0, 100, 10);
  const point = { x: 7, y: 0 };
  expect(collect(world, BodyContactBegan, 40)).toEqual([
    { a: hero, b: floor, point, normal: { x: 0, y: 1 }, speed: expect.closeTo(330, -1.5) },
  ]);
  expect(touching(world, hero)).toEqual([{ entity: floor, point, normal: { x: 0, y: -1 } }]);
  expect(touching(world, floor)).toMatchObject([{ entity: hero }]);
  world.add(hero, PlatformerIntent({ jump: true }));
  expect(collect(world, BodyContactEnded, 5)).toEqual([
    { a: world.ref(hero), b: world.ref(floor) },
  ]);
});

test('a sensor notices a character, a mask lets it through, and a bouncy body throws it back', () => {
  const { world, hero, hold, block } = level({ feet: -50 });
  const sensor = block(-50, -30, 100, 5, undefined, Body({ isSensor: true }));
  block(-50, -20, 100, 5, undefined, Body({ mask: 2 }));
  const trampoline = block(-50, 0, 100, 10, undefined, Body({ bounce: 0.8 }));
  expect(collect(world, BodyContactBegan, 20).map(({ a, b }) => [a, b])).toEqual([
    [hero, sensor],
    [hero, trampoline],
    [hero, sensor],
  ]);
  expect(hold({}, 15).at(-1).feet).toBeLessThan(-35);
});

test('a character that is no longer a Platformer is a body like any other', () => {
  const { world, hero, hold, block } = level();
  block(-50, 0, 100, 10);
  hold({}, 5);
  world.remove(hero, Platformer);
  world.add(hero, Body({ gravityScale: 1 }));
  expect(hold({}, 30).at(-1).feet).toBeCloseTo(0, 0);
});

test.each([undefined, ['####']])(
  'a heavy crate rests on a character, on bodies or tiles (%#)',
  (lines) => {
    const { world, hold, block } = level({ lines, x: 30 });
    if (!lines) block(0, 0, 64, 16);
    const crate = world.spawn(
      Body({ density: 20, fixedRotation: true }),
      BoxShape({ width: 16, height: 16 }),
      Position({ x: 30, y: -40 }),
    );
    expect(hold({}, 90).at(-1)).toMatchObject({ x: 30, feet: expect.closeTo(0, 5) });
    expect(world.get(crate, Position).y).toBeCloseTo(-28, 0);
  },
);

test('a character tips a seesaw, keeps its place on it, and walks down it on foot', () => {
  const { world, hold, block } = level({ x: 30, feet: -33, substeps: 4 });
  block(-200, 0, 400, 20);
  const plank = world.spawn(Body, BoxShape({ width: 160, height: 6 }), Position({ y: -30 }));
  pin(world, plank, { x: 0, y: -30 });
  const { x } = hold({}, 100).at(-1);
  expect(world.get(plank, Rotation).angle).toBeGreaterThan(0.3);
  expect(hold({}, 60).at(-1).x).toBeCloseTo(x, 0);
  expect(isAlwaysGrounded(hold({ move: 1 }, 18))).toBe(true);
});
