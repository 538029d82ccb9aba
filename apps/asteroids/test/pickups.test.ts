import { Position, Rotation } from '@playhead/core';
import { despawnAll, theOnly } from '@playhead/testing';
import { expect, test } from 'vitest';
import { Asteroid, Pickup, Shield, Storm, Weapon } from '../src/sim/components';
import { shipOf } from '../src/sim/players';
import { asteroids, Capsule, PlayerShot, SaucerShot, StormFront } from '../src/sim/prefabs';
import { Bombs } from '../src/sim/systems/weapons';
import { Tuning } from '../src/sim/tuning';
import { banner } from '../src/view/banner';
import { emptySky, hold, place } from './sky';

const tuning = Tuning.defaults;

function holding(kind, start = {}) {
  const sim = emptySky(start);
  place(sim, Capsule, 0, 0, Pickup({ kind }));
  sim.step();
  return sim;
}

function breakRocks(sim, count) {
  for (let i = 0; i < count; i++) {
    place(sim, asteroids.small, 400, 200);
    place(sim, PlayerShot, 400, 200);
    sim.step();
  }
}

test.each([
  [1, 'spread', /spread/],
  [2, 'shield', /shield/],
  [4, 'bomb', /bomb/],
  [8, 'beam', /beam/],
])('the first pick-up of wave %i is the %s, and is explained', (level, kind, words) => {
  const sim = emptySky({ options: { level }, tuning: { pickup: { firstAfter: 3 } } });
  place(sim, asteroids.small, -400, -200);
  hold(sim, 3.6);
  breakRocks(sim, 2);
  expect(sim.world.query(Pickup)).toEqual([]);
  breakRocks(sim, 1);
  expect(sim.world.get(theOnly(sim.world, Pickup), Pickup).kind).toBe(kind);
  expect(banner(sim.status(), sim.world).text.en).toMatch(words);
});

test('no pick-up comes before the wave that introduces it', () => {
  const sim = emptySky({ options: { level: 2 }, tuning: { pickup: { firstAfter: 1, every: 1 } } });
  const kinds = new Set();
  for (let i = 0; i < 20; i++) {
    breakRocks(sim, 1);
    kinds.add(sim.world.get(theOnly(sim.world, Pickup), Pickup).kind);
    despawnAll(sim.world, Pickup);
    sim.step();
  }
  expect([...kinds].sort()).toEqual(['shield', 'spread']);
});

test('the spread fires three bullets, until its time is up', () => {
  const sim = holding('spread', { tuning: { weapon: { seconds: 0.5 } } });
  sim.step({ fire: true });
  expect(sim.status().bullets).toBe(3);
  hold(sim, 0.5);
  sim.step({ fire: true });
  expect(sim.status().bullets).toBe(4);
});

test('the beam pierces all that is in line, across the seam too, and nothing else', () => {
  const sim = holding('beam');
  for (const y of [-100, -250, 300]) place(sim, asteroids.small, 0, y);
  place(sim, asteroids.small, 60, -100);
  sim.step({ fire: true });
  expect(sim.status()).toMatchObject({ score: 300, asteroids: 1, bullets: 0 });
});

test('a gale leaves a rock that the beam has just broken, so its pieces start in the arena', () => {
  const sim = holding('beam');
  const top = tuning.arena.y + 0.1;
  place(sim, asteroids.large, 0, top);
  const gale = Storm({ kind: 'gale', startsAt: 0, endsAt: 9 });
  place(sim, StormFront, 0, 0, gale, Rotation({ angle: -Math.PI / 2 }));
  sim.step({ fire: true });
  const pieces = sim.world.query(Asteroid).map((piece) => sim.world.get(piece, Position).y);
  expect(pieces).toEqual([top, top]);
});

test('a shield takes one hit, and the next takes the ship', () => {
  const sim = holding('shield');
  place(sim, asteroids.small, 0, 0);
  sim.step();
  expect(sim.status()).toMatchObject({ lives: 3, score: 100 });
  hold(sim, tuning.shield.safeTime + 0.1);
  place(sim, SaucerShot, 0, 0);
  sim.step();
  expect(sim.status().lives).toBe(2);
});

test('a bomb clears its reach, pieces and all, and is spent', () => {
  const sim = emptySky();
  place(sim, asteroids.large, 150, 0);
  place(sim, asteroids.small, 500, 0);
  hold(sim, 0.5, { bomb: true });
  expect(sim.status()).toMatchObject({ lives: 3, asteroids: 1, score: 520 });
  place(sim, asteroids.small, 150, 0);
  sim.step();
  hold(sim, 0.5, { bomb: true });
  expect(sim.status().asteroids).toBe(2);
});

test('bombs add up to a limit, and outlast the ship, which a weapon does not', () => {
  const sim = holding('beam');
  for (let i = 0; i < 5; i++) place(sim, Capsule, 0, 0, Pickup({ kind: 'bomb' }));
  sim.step();
  place(sim, SaucerShot, 0, 0);
  hold(sim, tuning.ship.respawnTime + 0.1);
  expect(sim.world.resource(Bombs).counts[0]).toBe(tuning.bomb.atMost);
  expect([sim.status().ship.alive, sim.world.query(Weapon)]).toEqual([true, []]);
});

test("a pick-up flies to the nearest ship, and a friend's bomb harms nobody", () => {
  const sim = emptySky({ players: 2 });
  const { x, y } = sim.world.get(shipOf(sim.world, 1), Position);
  place(sim, Capsule, x, y + 100, Pickup({ kind: 'shield' }));
  hold(sim, 0.5, [{ bomb: true }, {}]);
  expect(sim.world.query(Shield)).toEqual([shipOf(sim.world, 1)]);
  expect(sim.world.resource(Bombs).counts.slice(0, 2)).toEqual([0, 1]);
  expect(sim.status().lives).toBe(6);
});
