import { Position, Rotation, Spin, Velocity } from '@playhead/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ball, box, space, tower, yard } from '../../test/yard';
import { Body, BoxShape, bodiesWithin, CircleShape, explode, isResting, physics } from '..';

describe('units', () => {
  test('a body falls at the gravity given, times its own scale', () => {
    const world = space({ gravity: { x: 0, y: 500 } });
    const [plain, half] = [ball(world, 0, 0), ball(world, 99, 0, {}, { gravityScale: 0.5 })];
    world.step(60);
    expect(world.get(plain, Velocity).y).toBeCloseTo(500, 5);
    expect(world.get(plain, Position).y).toBeCloseTo(251, 0);
    expect(world.get(half, Velocity).y).toBeCloseTo(250, 5);
  });

  test('velocity and spin are per second, and air drag is a rate of decay', () => {
    const world = space();
    const free = ball(world, 0, 0, { x: 120 });
    const dragged = ball(world, 0, 99, { x: 120 }, { drag: 1 });
    world.add(free, Spin({ speed: 2 }));
    world.step(60);
    expect(world.get(free, Position).x).toBeCloseTo(120, 6);
    expect(world.get(free, Rotation).angle).toBeCloseTo(2, 6);
    expect(world.get(dragged, Velocity).x).toBeCloseTo(120 / Math.E, 0);
  });
});

describe('friction', () => {
  test.each([
    [1, 1],
    [16, 1],
    [4, 0.001],
    [4, 1000],
  ])(
    'a box slides as far as its friction says, with %i substeps and density %d',
    (substeps, density) => {
      const { world } = yard({ substeps });
      const slider = box(world, 0, -20, { friction: 0.2, density });
      world.add(slider, Velocity({ x: 400 }));
      world.step(180);
      expect(world.get(slider, Position).x / ((400 * 400) / (2 * 0.2 * 1000))).toBeCloseTo(1, 1);
    },
  );

  test('a sliding ball starts to roll, at two thirds of its speed', () => {
    const { world } = yard();
    const roller = ball(world, 0, -20, { x: 300 }, {}, 20);
    world.step(180);
    expect(world.get(roller, Velocity).x).toBeCloseTo(200, -1);
    expect(world.get(roller, Spin).speed).toBeCloseTo(10, 0);
  });
});

describe('tunnelling', () => {
  test('a 10 unit ball never passes a 10 unit wall', () => {
    const speeds = fc.oneof(fc.constant(6000), fc.integer({ min: 900, max: 100_000 }));
    const shot = fc.property(speeds, fc.integer({ min: 0, max: 200 }), (speed, offset) => {
      const world = space();
      box(world, 300, 0, { kind: 'static' }, 10, 4000);
      const bullet = ball(world, offset, 0, { x: speed, y: offset }, {}, 5);
      world.step(25);
      expect(world.get(bullet, Position).x).toBeLessThan(300);
    });
    fc.assert(shot, { seed: 1, numRuns: 100 });
  });

  test('a small ball that a heavy one knocks on in mid-tick stays before the wall', () => {
    const world = space();
    box(world, 300, 0, { kind: 'static' }, 4, 4000);
    const small = ball(world, 250, 0, {}, { bounce: 1 }, 3);
    ball(world, 150, 0, { x: 4000 }, { density: 9 }, 40);
    world.step(1);
    expect(world.get(small, Velocity).x).not.toBe(0);
    expect(world.get(small, Position).x).toBeLessThan(300);
  });
});

describe('stacks', () => {
  test.each([true, false])('ten boxes drift under 1 unit in 30 s (canRest %s)', (canRest) => {
    const { world } = yard({ canRest });
    const boxes = tower(world, 10);
    world.step(1800);
    for (const [i, entity] of boxes.entries()) {
      expect(Math.abs(world.get(entity, Position).x - (i % 2) * 2)).toBeLessThan(1);
      expect(Math.abs(world.get(entity, Position).y + 20 + 40 * i)).toBeLessThan(1);
      expect(isResting(world, entity)).toBe(canRest);
    }
  });

  test('a tower stands while a fast ball elsewhere changes the substeps', () => {
    const { world } = yard({ canRest: false });
    const top = tower(world, 10)[9];
    const flier = ball(world, 0, -2000, {}, { gravityScale: 0 });
    for (let i = 0; i < 40; i++) {
      world.add(flier, Velocity({ x: i % 2 ? 9000 : 0 }));
      world.step(7);
    }
    expect(Math.abs(world.get(top, Position).x - 2)).toBeLessThan(1);
  });
});

describe('a resting tower', () => {
  function resting() {
    const { world, floor } = yard();
    const boxes = tower(world, 5);
    world.step(180);
    expect(boxes.every((entity) => isResting(world, entity))).toBe(true);
    return { world, floor, boxes, top: boxes[4] };
  }

  test.each([
    ['despawned', (world, base) => world.despawn(base)],
    ['put to sleep', (world, base) => world.setAsleep(base, true)],
    ['moved', (world, base) => world.add(base, Position({ x: 500 }))],
    ['masked out', (world, base) => world.add(base, Body({ mask: 0 }))],
  ])('falls when its base is %s', (_, remove) => {
    const { world, boxes, top } = resting();
    remove(world, boxes[0]);
    world.step(40);
    expect(world.get(top, Position).y).toBeGreaterThan(-145);
  });

  test('falls when the floor goes', () => {
    const { world, floor, top } = resting();
    world.despawn(floor);
    world.step(60);
    expect(world.get(top, Position).y).toBeGreaterThan(200);
  });

  test('scatters when there is an explosion beside it', () => {
    const { world, boxes } = resting();
    explode(world, { at: { x: -50, y: -80 }, radius: 250, speed: 800 });
    world.step(90);
    for (const entity of boxes) expect(world.get(entity, Position).x).toBeGreaterThan(20);
  });

  test('is pushed by a barrier that sweeps through it', () => {
    const { world, boxes } = resting();
    world.add(box(world, -100, -110, { kind: 'moving' }, 20, 220), Velocity({ x: 200 }));
    world.step(60);
    for (const entity of boxes) expect(world.get(entity, Position).x).toBeGreaterThan(110);
  });

  test('obeys a write to a velocity', () => {
    const { world, top } = resting();
    world.add(top, Velocity({ y: -400 }));
    world.step(20);
    expect(world.get(top, Position).y).toBeLessThan(-240);
  });

  test('is knocked over by a ball', () => {
    const { world, top } = resting();
    ball(world, -100, -180, { x: 900 }, { density: 4 });
    world.step(60);
    expect(world.get(top, Position).x).toBeGreaterThan(40);
  });
});

describe('static and moving bodies', () => {
  test.each([
    ['static', 0, -600],
    ['moving', -100, -800],
  ])('a ball rebounds from a bouncy %s barrier', (kind, speed, expected) => {
    const world = space();
    world.add(box(world, 100, 0, { kind, bounce: 1 }, 20, 400), Velocity({ x: speed }));
    const shot = ball(world, 0, 0, { x: 600 });
    world.step(20);
    expect(world.get(shot, Velocity).x / expected).toBeCloseTo(1, 1);
  });

  test('a platform carries a box, and leaves it still once it stops', () => {
    const world = space({ gravity: { x: 0, y: 1000 } });
    const platform = box(world, 0, 10, { kind: 'moving', friction: 1 }, 300, 20);
    const rider = box(world, 0, -20, { friction: 1 });
    world.step(90);
    world.add(platform, Velocity({ x: 60 }));
    world.step(60);
    world.add(platform, Velocity({ x: 0 }));
    world.step(120);
    expect(world.get(platform, Position).x).toBeCloseTo(60, 6);
    expect(Math.abs(world.get(rider, Position).x - 60)).toBeLessThan(3);
    expect(isResting(world, rider)).toBe(true);
  });

  test('a body that began static falls and lands once it is freed', () => {
    const { world } = yard();
    const crate = box(world, 0, -200, { kind: 'static' });
    world.step(10);
    world.add(crate, Body({ kind: 'dynamic' }));
    world.step(120);
    expect(world.get(crate, Position).y).toBeCloseTo(-20, 0);
  });
});

describe('overlaps', () => {
  test('a box that starts deep in the floor comes out on top, and is not thrown', () => {
    const { world } = yard();
    const sunk = box(world, 0, 5);
    for (let i = 0; i < 60; i++) {
      world.step();
      expect(world.get(sunk, Position).y).toBeGreaterThan(-23);
    }
    expect(world.get(sunk, Position).y).toBeCloseTo(-20, 0);
  });

  test('bodies that start on one spot part, and gain no speed by it', () => {
    const world = space();
    const [a, b] = [ball(world, 0, 0), ball(world, 0, 0)];
    world.step(20);
    expect(Math.abs(world.get(a, Position).y - world.get(b, Position).y)).toBeGreaterThan(19.9);
    expect(Math.abs(world.get(a, Velocity).y)).toBeLessThan(1);
  });
});

describe('changes', () => {
  test('a body whose rotation is fixed keeps it as it grows', () => {
    const { world } = yard();
    const grower = box(world, 0, -20, { fixedRotation: true });
    for (let size = 40; size <= 80; size++) {
      world.add(grower, BoxShape({ width: size, height: size }));
      world.step();
    }
    ball(world, -100, -75, { x: 900 }, { density: 9 });
    world.step(90);
    expect(world.get(grower, Rotation).angle).toBe(0);
    expect(world.get(grower, Position).y).toBeCloseTo(-40, 0);
  });

  test('a body can swap its kind of shape', () => {
    const { world } = yard();
    const changeling = box(world, 0, -20);
    world.step(60);
    world.remove(changeling, BoxShape);
    world.add(changeling, CircleShape({ radius: 8 }));
    world.step(60);
    expect(world.get(changeling, Position).y).toBeCloseTo(-8, 0);
  });

  test('an entity that reuses an id gets a body of its own', () => {
    const world = space();
    const first = ball(world, 0, 0, { x: 300 });
    world.step();
    world.despawn(first);
    world.step();
    const second = ball(world, 50, 50);
    world.step(10);
    expect(second).toBe(first);
    expect(world.get(second, Position)).toEqual({ x: 50, y: 50 });
    expect(bodiesWithin(world, { x: 0, y: 0 }, 999)).toEqual([second]);
  });
});

describe('mistakes', () => {
  test.each([
    [[Body], /has a Body but no shape/],
    [[Body, CircleShape({ radius: 0 })], /CircleShape radius of 0/],
    [[Body({ density: -1 }), BoxShape], /density of -1/],
    [[Body, CircleShape({ radius: Infinity })], /CircleShape radius of Infinity/],
    [[Body, BoxShape({ height: NaN })], /BoxShape height of NaN/],
    [[Body({ friction: -1 }), BoxShape], /Entity 1 has a friction of -1/],
    [[Body({ bounce: NaN }), BoxShape], /bounce of NaN/],
    [[Body({ drag: -2 }), BoxShape], /drag of -2/],
    [[Body({ gravityScale: Infinity }), BoxShape], /gravityScale that is not finite/],
    [[Body, BoxShape, Position({ x: NaN })], /Position or Rotation that is not finite/],
    [[Body, BoxShape, Velocity({ y: Infinity })], /Velocity or Spin that is not finite/],
  ])('a bad body is named, and Math is left as it was (%#)', (parts, message) => {
    const { sin } = Math;
    const world = space();
    world.spawn(...parts);
    expect(() => world.step()).toThrow(message);
    expect(Math.sin).toBe(sin);
  });

  test('substeps out of range are refused', () => {
    expect(() => physics({ substeps: 0 })).toThrow(/"substeps"/);
    expect(() => physics({ maxSubsteps: 2 })).toThrow(/"maxSubsteps"/);
  });
});
