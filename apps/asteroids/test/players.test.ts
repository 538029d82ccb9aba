import {
  createSim,
  damage,
  livesOf,
  loadSim,
  Position,
  Rotation,
  setLives,
  Velocity,
  verifyReplay,
  Wave,
} from '@playhead/core';
import {
  arrange,
  despawnAll,
  expectDeterministic,
  seconds,
  stepFor,
  stepUntil,
} from '@playhead/testing';
import { expect, test } from 'vitest';
import { createBot, game } from '../src';
import { Asteroid, SaucerBullet, Ship } from '../src/sim/components';
import { distanceBetween, shipOf } from '../src/sim/players';
import { asteroids, saucers } from '../src/sim/prefabs';
import { emptySky, hold, place } from './sky';

const botsFor = (players) => Array.from({ length: players }, (_, player) => createBot(player));

test("each ship answers its own player's input", () => {
  const sim = emptySky({ players: 3 });
  const read = (component) =>
    [0, 1, 2].map((player) => sim.world.get(shipOf(sim.world, player), component));
  const before = read(Rotation);
  hold(sim, 0.2, [{}, { turn: 1 }, { thrust: true }]);
  expect(read(Rotation).map(({ angle }, player) => angle !== before[player].angle)).toEqual([
    false,
    true,
    false,
  ]);
  expect(read(Velocity).map(({ x, y }) => Math.hypot(x, y) > 0)).toEqual([false, false, true]);
});

test('a bullet passes through a friend, and scores for whoever fired it', () => {
  const sim = emptySky({ players: 2 });
  sim.world.add(shipOf(sim.world, 1), Rotation({ angle: Math.PI }));
  place(sim, asteroids.small, -200, 0);
  hold(sim, 0.5, [{}, { fire: true }]);
  expect(sim.status().players).toEqual([
    { score: 0, lives: 3 },
    { score: 100, lives: 3 },
  ]);
});

test('each ship has its own lives, and comes back in its own time', () => {
  const sim = emptySky({ players: 2 });
  const crash = (player) => {
    const { x, y } = sim.world.get(shipOf(sim.world, player), Position);
    place(sim, asteroids.small, x, y);
  };
  const flying = () => [0, 1].map((player) => shipOf(sim.world, player) !== undefined);
  crash(1);
  hold(sim, 1);
  expect([flying(), livesOf(sim.world, 0), livesOf(sim.world, 1)]).toEqual([[true, false], 3, 2]);
  crash(0);
  hold(sim, 1);
  expect(flying()).toEqual([false, true]);
  hold(sim, 1);
  expect(flying()).toEqual([true, true]);
});

function withPlayersOut(...out) {
  return arrange(
    game,
    (world) => {
      despawnAll(world, Asteroid);
      for (const player of out) {
        setLives(world, player, 1);
        damage(world, shipOf(world, player), 1);
      }
    },
    { players: 2 },
  );
}

test('a player who is out comes back with one life in the next wave', () => {
  const sim = withPlayersOut(0);
  hold(sim, 1.9);
  expect([sim.status().phase, shipOf(sim.world, 0)]).toEqual(['playing', undefined]);
  hold(sim, 0.3);
  expect([sim.world.query(Ship).length, livesOf(sim.world, 0)]).toEqual([2, 1]);
});

test('the run is lost when all are out, and no wave brings them back', () => {
  const sim = withPlayersOut(0, 1);
  hold(sim, 3);
  expect([sim.status().phase, sim.world.query(Ship)]).toEqual(['lost', []]);
});

test('a sniper aims at the nearest ship', () => {
  const sim = emptySky({ players: 2 });
  sim.world.add(shipOf(sim.world, 1), Position({ x: 400, y: 0 }));
  place(sim, saucers.sniper, 250, 0);
  sim.step();
  expect(sim.world.get(sim.world.first(SaucerBullet), Velocity).x).toBeGreaterThan(0);
});

test('a wave is larger for more players, and starts clear of them all', () => {
  const { world } = createSim(game, { players: 4 });
  const gaps = world
    .query(Asteroid)
    .flatMap((rock) =>
      world
        .query(Ship)
        .map((ship) =>
          distanceBetween(world, world.get(rock, Position), world.get(ship, Position)),
        ),
    );
  expect(world.query(Asteroid)).toHaveLength(13);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(260);
});

test.each([2, 3, 4])('%i bots clear two waves, and each of them scores', (players) => {
  const sim = createSim(game, { players });
  stepUntil(sim, () => sim.world.resource(Wave).number === 3, {
    player: botsFor(players),
    within: seconds(120),
  });
  expect(sim.status().phase).toBe('playing');
  expect(Math.min(...sim.status().players.map(({ score }) => score))).toBeGreaterThan(1000);
});

test('four at random are deterministic, and keep the invariants', () => {
  expect(() => expectDeterministic(game, { players: 4, seeds: 1, ticks: 200 })).not.toThrow();
});

test('a save of four goes on exactly, and its replay holds', () => {
  const sim = createSim(game, { players: 4, record: true });
  stepFor(sim, 300, botsFor(4));
  const loaded = loadSim(game, sim.save());
  for (const each of [sim, loaded]) stepFor(each, 300, botsFor(4));
  expect(loaded.hash()).toBe(sim.hash());
  expect(verifyReplay(game, loaded.replay())).toMatchObject({ ok: true, ticks: 600 });
});
