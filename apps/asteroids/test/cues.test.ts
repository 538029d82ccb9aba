import { Position } from '@playhead/core';
import { arrange, despawnAll } from '@playhead/testing';
import { expect, test } from 'vitest';
import { game } from '../src';
import { Asteroid } from '../src/sim/components';
import { asteroids, saucers } from '../src/sim/prefabs';
import { sound } from '../src/view/sound/sound';

/** Runs a sim with the game's cues attached, and lists the effects that they play. */
function listen(sim, ticks) {
  const heard = [];
  const listeners = [];
  sound.setup({
    on: (type, listener) =>
      listeners.push((world) => {
        for (const payload of world.events(type)) listener(payload, world);
      }),
    onTick: (listener) => listeners.push(listener),
    play: (effect) => heard.push(effect),
    loop: () => {},
  });
  for (let i = 0; i < ticks; i++) {
    sim.step();
    for (const listener of listeners) listener(sim.world);
  }
  return heard;
}

test.each([
  ['largeBlast', asteroids.large],
  ['mediumBlast', asteroids.medium],
  ['smallBlast', asteroids.small],
  ['saucerBlast', saucers.sprayer],
  ['saucerBlast', saucers.sniper],
])('a crash sounds the ship and %s', (blast, prefab) => {
  const sim = arrange(game, (world) => world.spawn(prefab, Position({ x: 5 })));
  expect(listen(sim, 1)).toEqual(expect.arrayContaining(['shipBlast', blast]));
});

test('the pulse quickens as the wave thins', () => {
  const beats = (setUp) =>
    listen(arrange(game, setUp), 150).filter((effect) => effect.startsWith('pulse')).length;
  const lastRock = (world) => {
    despawnAll(world, Asteroid);
    world.spawn(asteroids.small, Position({ x: 300 }));
  };
  expect(beats(lastRock)).toBeGreaterThan(2 * beats(() => {}));
});
