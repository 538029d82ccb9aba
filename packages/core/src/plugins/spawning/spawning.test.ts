import { expect, test } from 'vitest';
import {
  createWorld,
  defineComponent,
  timedSpawning,
  Wave,
  WaveBegan,
  WaveCleared,
  waveSpawning,
} from '../..';

test('timed spawners each keep their own interval', () => {
  const ticks = { steady: [], slowing: [] };
  const spawner = (name, every) =>
    timedSpawning({ name, every, spawn: (world) => ticks[name].push(world.tick) });
  createWorld({
    plugins: [spawner('steady', 1), spawner('slowing', (world) => 0.5 + world.time)],
  }).step(210);
  expect(ticks).toEqual({ steady: [60, 120, 180], slowing: [30, 90, 210] });
});

function spawnsInAMinute(every) {
  let count = 0;
  createWorld({ plugins: [timedSpawning({ name: 'drops', every, spawn: () => count++ })] }).step(
    3600,
  );
  return count;
}

test.each([
  [0.04, 1500],
  [0.125, 480],
  [0.01, 6000],
  [0, 3600],
])('a spawn every %f s makes %i in a minute', (every, count) => {
  expect(spawnsInAMinute(every)).toBe(count);
});

test('an interval that is too short, or no number, is refused', () => {
  expect(() => spawnsInAMinute(1e-9)).toThrow('past the limit of 1000 spawns in a tick');
  expect(() => spawnsInAMinute(Number.NaN)).toThrow("spawning drops can't run for NaN s");
});

test('a wave lasts until its last member goes, and the next comes after the pause', () => {
  const Bat = defineComponent('Bat');
  function spawn(world, wave) {
    for (let i = 0; i < wave; i++) world.spawn(Bat);
  }
  const world = createWorld({ plugins: [waveSpawning({ of: Bat, spawn, first: 2, pause: 1 })] });
  world.despawn(world.first(Bat));
  world.step(100);
  expect([world.resource(Wave).number, world.query(Bat).length]).toEqual([2, 1]);
  world.despawn(world.first(Bat));
  world.step();
  expect(world.events(WaveCleared)).toEqual([{ wave: 2 }]);
  world.step(59);
  expect([world.query(Bat), world.events(WaveCleared)]).toEqual([[], []]);
  world.step();
  expect([world.resource(Wave).number, world.query(Bat).length]).toEqual([3, 3]);
});

test('waves count from 1 and are announced; with no pause, one follows on the next tick', () => {
  const Bat = defineComponent('Bat');
  const world = createWorld({ plugins: [waveSpawning({ of: Bat, spawn: () => {} })] });
  expect(world.events(WaveBegan)).toEqual([{ wave: 1 }]);
  world.step(2);
  expect(world.events(WaveBegan)).toEqual([{ wave: 2 }]);
});
