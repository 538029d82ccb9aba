import { expect, test, vi } from 'vitest';
import * as core from '../../../core/src';
import { ball, tower, yard } from '../../test/yard';
import * as bodies from '..';
import { stateOf } from './state';

/** A tower that rests, is blown up on tick 90, and loses a box on tick 100. */
function collapse({ defineGame, createSim, Position }, library) {
  const { physics, Body, BoxShape, compoundShape, explode, applyForce, rope } = library;
  const ell = compoundShape([
    { width: 60, height: 20 },
    { x: 20, y: -30, width: 20, height: 40 },
  ]);
  const game = defineGame({
    id: 'collapse',
    capacity: 64,
    plugins: [physics()],
    setup(world) {
      world.spawn(Body({ kind: 'static' }), BoxShape({ width: 9000 }), Position({ y: 10 }));
      for (let i = 0; i < 16; i++) {
        world.spawn(Body, BoxShape, Position({ x: (i % 2) * 21, y: -10 - 20 * (i >> 1) }));
      }
      rope(world, world.spawn(Body, ell, Position({ x: 90, y: -60 })), { x: 90, y: -200 });
    },
    systems: {
      react: [
        (world) => {
          const all = world.query(Body);
          if (world.tick === 90) explode(world, { at: { x: -30, y: -40 }, radius: 99, speed: 400 });
          if (world.tick === 100) world.despawn(all[3]);
          if (world.tick === 105) applyForce(world, all[5], { x: 0, y: -9e6 });
        },
      ],
    },
  });
  return createSim(game);
}

function hashes(sim, ticks) {
  return Array.from({ length: ticks }, () => {
    sim.step();
    return sim.hash();
  });
}

test.each([80, 105])('a snapshot of tick %i gives another sim the same next 600 hashes', (tick) => {
  const [original, other] = [collapse(core, bodies), collapse(core, bodies)];
  hashes(original, tick);
  hashes(other, 7);
  const snapshot = original.snapshot();
  const expected = hashes(original, 600);
  other.restore(snapshot);
  expect(hashes(other, 600)).toEqual(expected);
  other.restore(snapshot);
  expect(hashes(other, 30)).toEqual(expected.slice(0, 30));
});

test('a snapshot fits a sim of reloaded code', async () => {
  const original = collapse(core, bodies);
  hashes(original, 105);
  vi.resetModules();
  const reloadedBodies = await import('..');
  const reloaded = collapse(await import('../../../core/src'), reloadedBodies);
  expect(reloadedBodies.Body).not.toBe(bodies.Body);
  reloaded.restore(original.snapshot());
  expect(hashes(reloaded, 120)).toEqual(hashes(original, 120));
});

test('what rests is kept once, while other bodies move', () => {
  const { world } = yard();
  tower(world, 3);
  ball(world, 100, -10, { x: 200 });
  world.step(90);
  const { awake, resting } = stateOf(world);
  world.step(30);
  expect([awake.shapes.length, resting.shapes.length]).toEqual([1, 4]);
  expect(stateOf(world).resting).toBe(resting);
});

test('two worlds stepped in turn share nothing', () => {
  const expected = hashes(collapse(core, bodies), 150);
  const [one, two] = [collapse(core, bodies), collapse(core, bodies)];
  const interleaved = expected.flatMap(() => {
    hashes(two, 2);
    return hashes(one, 1);
  });
  expect(interleaved).toEqual(expected);
});

test("the result doesn't depend on maths that differs between platforms", () => {
  const expected = hashes(collapse(core, bodies), 150);
  const spies = ['sin', 'cos', 'tan', 'acos', 'atan2', 'exp', 'log', 'hypot', 'pow'].map((name) =>
    vi.spyOn(Math, name).mockReturnValue(0.5),
  );
  const actual = hashes(collapse(core, bodies), 150);
  for (const spy of spies) spy.mockRestore();
  expect(actual).toEqual(expected);
});
