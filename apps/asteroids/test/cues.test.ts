import { listenFor } from '@playhead/audio';
import { Position } from '@playhead/core';
import { arrange, despawnAll } from '@playhead/testing';
import { expect, test } from 'vitest';
import { game } from '../src';
import { Asteroid } from '../src/sim/components';
import { asteroids, saucers } from '../src/sim/prefabs';
import { sound } from '../src/view/sound/sound';

test.each([
  ['largeBlast', asteroids.large],
  ['mediumBlast', asteroids.medium],
  ['smallBlast', asteroids.small],
  ['saucerBlast', saucers.sprayer],
  ['saucerBlast', saucers.sniper],
])('a crash sounds the ship and %s', (blast, prefab) => {
  const sim = arrange(game, (world) => world.spawn(prefab, Position({ x: 5 })));
  expect(listenFor(sound, sim, 1)).toEqual(expect.arrayContaining(['shipBlast', blast]));
});

test('the pulse quickens as the wave thins', () => {
  const beats = (setUp) =>
    listenFor(sound, arrange(game, setUp), 150).filter((effect) => effect.startsWith('pulse'))
      .length;
  const lastRock = (world) => {
    despawnAll(world, Asteroid);
    world.spawn(asteroids.small, Position({ x: 300 }));
  };
  expect(beats(lastRock)).toBeGreaterThan(2 * beats(() => {}));
});
