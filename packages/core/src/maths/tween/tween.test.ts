import { expect, test } from 'vitest';
import { easeIn, easeInOut, easeOut, easeOutBack, easeOutElastic, tween, tweenPath } from '../..';

test.each([easeIn, easeOut, easeInOut, easeOutBack, easeOutElastic])(
  '%o starts at 0 and ends at 1',
  (ease) => {
    expect([ease(0), ease(1)]).toEqual([0, 1]);
  },
);

test('each easing has the shape that it is named for', () => {
  expect([easeIn(0.5), easeOut(0.5), easeInOut(0.25)]).toEqual([0.125, 0.875, 0.15625]);
  expect(easeOutElastic(1 / 12)).toBeCloseTo(1);
  expect(easeOutBack(0.58)).toBeCloseTo(1.1, 2);
  expect([1, 2, 3].map((swing) => easeOutElastic(swing / 6).toFixed(2))).toEqual([
    '1.43',
    '0.82',
    '1.07',
  ]);
});

test.each([
  [undefined, [10, 10, 15, 30, 30]],
  ['loop', [10, 10, 15, 15, 15]],
  ['pingPong', [10, 10, 15, 25, 15]],
])('a tween waits for its delay, then runs with repeat %s', (repeat, values) => {
  const plan = { from: 10, to: 30, seconds: 2, delay: 1, repeat };
  expect([-1, 1, 1.5, 3.5, 5.5].map((time) => tween(plan, time))).toEqual(values);
});

test('a tween of no length is over at once, and one of a bad length is refused', () => {
  expect(tween({ seconds: 0 }, 0)).toBe(1);
  expect(() => tween({ seconds: NaN }, 0)).toThrow(/can't last NaN/);
});

test('a path is followed at a steady speed, whatever the lengths of its legs', () => {
  const points = [
    { x: 0, y: 0 },
    { x: 30, y: 0 },
    { x: 30, y: 0 },
    { x: 30, y: 10 },
  ];
  const places = [2, 3.5, 9].map((time) => tweenPath({ points, seconds: 4 }, time));
  expect(places).toEqual([{ x: 20, y: 0 }, { x: 30, y: 5 }, points[3]]);
});

test('a tween follows its easing, which may carry a path past its end', () => {
  const points = [
    { x: 5, y: 5 },
    { x: 5, y: 15 },
    { x: 35, y: 15 },
  ];
  expect(tween({ seconds: 2, ease: easeIn }, 1)).toBe(0.125);
  expect(tweenPath({ points, seconds: 1, ease: () => 1.375 }, 1)).toEqual({ x: 50, y: 15 });
});

test('a path needs two points, which may be the same', () => {
  const point = { x: 1, y: 2 };
  expect(tweenPath({ points: [point, point], seconds: 1 }, 0.5)).toEqual(point);
  expect(() => tweenPath({ points: [point], seconds: 1 }, 0)).toThrow('two points at least');
});
