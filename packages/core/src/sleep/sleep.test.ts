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
} from '../index';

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
