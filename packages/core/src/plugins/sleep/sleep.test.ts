import { expect, test } from 'vitest';
import {
  createSim,
  createWorld,
  defineGame,
  defineTuning,
  farSleepers,
  KeepsAwake,
  Position,
  SleepsWhenFar,
  sleepWhenFar,
} from '../../index';

function scene(world) {
  const player = world.spawn(KeepsAwake);
  const near = world.spawn(SleepsWhenFar, Position({ x: -300, y: 300 }));
  const far = world.spawn(SleepsWhenFar, Position({ x: 401 }));
  return { player, near, far };
}

test('entities sleep when far, and wake as the player comes near', () => {
  const world = createWorld({ plugins: [sleepWhenFar({ distance: 300 })] });
  const { player, near, far } = scene(world);
  world.step();
  expect([world.query(SleepsWhenFar), farSleepers(world)]).toEqual([[near], [far]]);
  world.add(player, Position({ x: 200 }));
  world.step();
  expect([world.query(SleepsWhenFar), farSleepers(world)]).toEqual([[far], [near]]);
});

test('a sleeper that was despawned stays dead', () => {
  const world = createWorld({ plugins: [sleepWhenFar({ distance: 300 })] });
  const { player, far } = scene(world);
  world.step();
  world.despawn(far);
  expect(farSleepers(world)).toEqual([]);
  world.add(player, Position({ x: 400 }));
  world.step();
  expect(world.query(SleepsWhenFar)).toEqual([]);
});

test('sleepers wake after a restore, and after a retune', () => {
  const tuning = defineTuning({ distance: 300 });
  const plugins = [sleepWhenFar({ distance: (settings) => settings.tuning(tuning).distance })];
  const sim = createSim(defineGame({ id: 'sleep', tuning, plugins }));
  const { near, far } = scene(sim.world);
  sim.step();
  const snapshot = sim.snapshot();
  for (let round = 0; round < 2; round++) {
    sim.restore(snapshot);
    expect(sim.world.query(SleepsWhenFar)).toEqual([near]);
    sim.retune({ distance: 5000 });
    sim.step();
    expect(sim.world.query(SleepsWhenFar)).toEqual([near, far]);
  }
});

test.each([
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
])('towards (%i, %i), sleep ends at the distance and begins a third further', (x, y) => {
  const world = createWorld({ plugins: [sleepWhenFar({ distance: 300 })] });
  const at = (distance) => Position({ x: 1050 + x * distance, y: 2050 + y * distance });
  const sleeper = world.spawn(SleepsWhenFar, at(0));
  const player = world.spawn(KeepsAwake);
  world.spawn(KeepsAwake);
  const sleepers = [300, 400, 300].map((distance) => {
    world.add(player, at(distance));
    world.step();
    return farSleepers(world);
  });
  expect(sleepers).toEqual([[], [sleeper], []]);
});

test('sleepers are listed in ascending order, wherever they lie', () => {
  const world = createWorld({ plugins: [sleepWhenFar({ distance: 300 })] });
  const sleepers = [900, 100, 900, 500].map((x) => world.spawn(SleepsWhenFar, Position({ x })));
  world.step();
  expect(farSleepers(world)).toEqual(sleepers);
});

test('a distance of 0 or less is refused', () => {
  for (const distance of [0, -3]) {
    const world = createWorld({ plugins: [sleepWhenFar({ distance })] });
    expect(() => world.step()).toThrow(`"distance" must be above 0, not ${distance}`);
  }
});
