import { expect, test } from 'vitest';
import {
  createWorld,
  Driven,
  movement,
  offsetBetween,
  Position,
  Rotation,
  SpeedControl,
  Spin,
  speedControl,
  Teleported,
  teleport,
  Velocity,
  Wraps,
  wrapAround,
} from '../..';

test('velocity and spin are per second, and what is Driven is left alone', () => {
  const world = createWorld({ plugins: [movement()] });
  const rock = world.spawn(Velocity({ x: 30, y: -60 }), Spin({ speed: 2 }));
  const body = world.spawn(Velocity({ x: 30 }), Driven);
  world.step(60);
  expect(world.get(rock, Position)).toEqual({ x: 30, y: -60 });
  expect(world.get(rock, Rotation).angle).toBeCloseTo(2);
  expect(world.get(body, Position).x).toBe(0);
});

test('teleporting is announced', () => {
  const world = createWorld();
  const entity = world.spawn(Position);
  teleport(world, entity, { x: 4, y: 5 });
  expect([world.get(entity, Position), world.events(Teleported)]).toEqual([
    { x: 4, y: 5 },
    [{ entity }],
  ]);
});

test('only what Wraps comes back by the opposite edge, however far out it was', () => {
  const world = createWorld({ plugins: [wrapAround({ x: -50, y: 0, width: 100, height: 10 })] });
  const [wraps, strays] = [Wraps, Position].map((tag) =>
    world.spawn(tag, Position({ x: 355, y: -1 })),
  );
  world.step();
  expect(world.get(wraps, Position)).toEqual({ x: -45, y: 9 });
  expect(world.get(strays, Position)).toEqual({ x: 355, y: -1 });
  expect(offsetBetween(world, { x: 45, y: 1 }, { x: -45, y: 9 })).toEqual({ x: 10, y: -2 });
});

test('thrust reaches the top speed and holds it; braking brings a full stop', () => {
  const world = createWorld({ plugins: [speedControl()] });
  const car = world.spawn(SpeedControl({ throttle: 1, thrust: 100, braking: 50, maxSpeed: 80 }));
  const speedAfter = (ticks) => {
    world.step(ticks);
    return world.get(car, Velocity).x;
  };
  expect(speedAfter(30)).toBeCloseTo(50);
  expect(speedAfter(600)).toBeCloseTo(80);
  world.add(car, SpeedControl({ throttle: 0 }));
  expect(speedAfter(60)).toBeCloseTo(30);
  expect(speedAfter(60)).toBe(0);
});

test.each([
  [1, 0, 100],
  [0.5, 50, 50],
  [0, 100, 0],
])('a grip of %d swings the velocity that far to the heading', (grip, x, y) => {
  const world = createWorld({ plugins: [speedControl()] });
  const car = world.spawn(
    SpeedControl({ grip, braking: 0 }),
    Velocity({ x: 100 }),
    Rotation({ angle: Math.PI / 2 }),
  );
  world.step();
  expect(world.get(car, Velocity)).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) });
});

test.each([
  [10, 20, 10, 20],
  [110, 30.1, 10, 30.1],
  [30.1, 70, 30.1, 20],
  [9, 30.1, 109, 30.1],
  [30.1, 19, 30.1, 69],
])(
  'the area holds its near edges but not its far ones: (%d, %d) goes to (%d, %d)',
  (x, y, toX, toY) => {
    const world = createWorld({ plugins: [wrapAround({ x: 10, y: 20, width: 100, height: 50 })] });
    const pair = [1, 2].map(() => world.spawn(Wraps, Position({ x, y })));
    world.step();
    for (const entity of pair) expect(world.get(entity, Position)).toEqual({ x: toX, y: toY });
  },
);

test('wrapping on one axis leaves the other as it was, to the last bit', () => {
  const world = createWorld({ plugins: [wrapAround({ x: -50, y: -50, width: 100, height: 100 })] });
  const pair = [Position({ x: 60, y: 0.1 }), Position({ x: 0.1, y: 60 })].map((at) =>
    world.spawn(Wraps, at),
  );
  world.step();
  expect(pair.map((entity) => world.get(entity, Position))).toEqual([
    { x: -40, y: 0.1 },
    { x: 0.1, y: -40 },
  ]);
});

test.each([{ width: 0 }, { height: 0 }])('a wrap area with %j is refused', (size) => {
  const plugins = [wrapAround({ x: 0, y: 0, width: 1, height: 1, ...size })];
  expect(() => createWorld({ plugins })).toThrow('width and height above 0');
});

test('in a world that does not wrap, the offset is the direct one', () => {
  expect(offsetBetween(createWorld(), { x: 1, y: 2 }, { x: 900, y: -5 })).toEqual({
    x: 899,
    y: -7,
  });
});

test('part throttle pushes along the heading, by that part of the thrust', () => {
  const world = createWorld({ plugins: [speedControl()] });
  const car = world.spawn(
    SpeedControl({ throttle: 0.5, thrust: 100 }),
    Rotation({ angle: Math.atan2(4, 3) }),
  );
  world.step(60);
  expect(world.get(car, Velocity)).toEqual({ x: expect.closeTo(30), y: expect.closeTo(40) });
});
