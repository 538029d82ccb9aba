import {
  createSim,
  Died,
  Lifetime,
  offsetBetween,
  Position,
  Rotation,
  Safe,
  SpeedControl,
  shortestWay,
  Velocity,
} from '@playhead/core';
import { collectEvents, despawnAll, stepUntil, theOnly } from '@playhead/testing';
import { describe, expect, test } from 'vitest';
import { game } from '../src';
import { Asteroid, Bullet } from '../src/sim/components';
import { Fired } from '../src/sim/events';
import { asteroids, PlayerShip, PlayerShot, SaucerShot, saucers } from '../src/sim/prefabs';
import { Tuning } from '../src/sim/tuning';
import { courseOf, emptySky, hold, place, shipOf, shootOnce, speedOf, unarmed } from './sky';

const tuning = Tuning.defaults;

const enemies = [
  ['a large asteroid', asteroids.large, 20, []],
  ['a medium asteroid', asteroids.medium, 50, []],
  ['a small asteroid', asteroids.small, 100, []],
  ['a spraying saucer', saucers.sprayer, 200, [unarmed]],
  ['an aiming saucer', saucers.sniper, 1000, [unarmed]],
];

describe('the ship', () => {
  test.each([-1, 1])('turns the way of the key (%i)', (turn) => {
    const sim = emptySky();
    hold(sim, 0.25, { turn });
    const turned = sim.world.get(shipOf(sim), Rotation).angle + Math.PI / 2;
    expect(turned).toBeCloseTo(turn * tuning.ship.turnSpeed * 0.25);
  });

  test('always moves the way that it points, and keeps its speed in a turn', () => {
    const sim = emptySky();
    hold(sim, 1, { thrust: true });
    for (let i = 0; i < 60; i++) {
      sim.step({ thrust: true, turn: 1 });
      const { angle } = sim.world.get(shipOf(sim), Rotation);
      expect(shortestWay(angle, courseOf(sim.world, shipOf(sim)))).toBeCloseTo(0, 9);
      expect(sim.status().ship.speed).toBeCloseTo(sim.status().maxSpeed, 9);
    }
  });

  test('gathers speed, then slows to a full stop without thrust', () => {
    const sim = emptySky();
    hold(sim, 0.25, { thrust: true });
    expect(sim.status().ship.speed).toBeCloseTo(tuning.ship.thrust / 4);
    hold(sim, 0.25);
    expect(sim.status().ship.speed).toBeCloseTo((tuning.ship.thrust - tuning.ship.drag) / 4);
    hold(sim, 1);
    expect(sim.status().ship.speed).toBe(0);
  });

  test('is the only thing with speed control', () => {
    const sim = createSim(game);
    sim.step({ fire: true });
    expect(sim.world.query(SpeedControl)).toEqual([shipOf(sim)]);
  });
});

describe('the edges', () => {
  test('the ship leaves by the top and returns by the bottom', () => {
    const sim = emptySky();
    hold(sim, 1.6, { thrust: true });
    expect(sim.status().ship.y).toBeGreaterThan(250);
  });

  test.each([asteroids.small, saucers.sniper, PlayerShot, SaucerShot])('$name wraps', (prefab) => {
    const sim = emptySky();
    const entity = place(sim, prefab, 639, 200, Velocity({ x: 120 }));
    sim.step();
    expect(sim.world.get(entity, Position)).toMatchObject({ x: -639 });
  });

  test('a bullet hits an asteroid across the seam', () => {
    const sim = emptySky();
    place(sim, asteroids.small, 635, 200);
    place(sim, PlayerShot, -635, 200);
    sim.step();
    expect(sim.status()).toMatchObject({ asteroids: 0, score: 100 });
  });
});

describe('bullets', () => {
  test.each([-Math.PI / 2, 0.5, 3])(
    'start at the nose, and fly the way that it points (%f)',
    (angle) => {
      const sim = emptySky();
      sim.world.add(shipOf(sim), Rotation({ angle }));
      sim.step({ fire: true });
      const bullet = theOnly(sim.world, Bullet);
      const { x, y } = sim.world.get(bullet, Position);
      const flown = tuning.ship.length + tuning.bullet.speed / 60;
      expect(x).toBeCloseTo(flown * Math.cos(angle));
      expect(y).toBeCloseTo(flown * Math.sin(angle));
      expect(sim.world.get(bullet, Rotation).angle).toBe(angle);
      expect(sim.world.events(Fired)).toEqual([{ by: shipOf(sim) }]);
    },
  );

  test('come every 12 ticks exactly, however the time rounds', () => {
    const sim = emptySky();
    const shots = collectEvents(sim, Fired);
    hold(sim, 4, { fire: true });
    sim.step({ fire: true });
    expect(shots).toHaveLength(21);
  });

  test.each([
    [20, 100],
    [22, 0],
  ])('one that passes %i units from the centre of a small asteroid scores %i', (x, score) => {
    const sim = emptySky();
    place(sim, asteroids.small, x, -200);
    shootOnce(sim);
    expect(sim.status().score).toBe(score);
  });

  test('come at the rate of reloading while the key is held', () => {
    const sim = emptySky();
    hold(sim, 1, { fire: true });
    expect(sim.status().bullets).toBe(1 / tuning.ship.reloadTime);
  });

  test('go back to their pool after their time', () => {
    const sim = emptySky();
    sim.step({ fire: true });
    hold(sim, tuning.bullet.lifetime - 0.1);
    expect(sim.world.pooled(PlayerShot)).toBe(tuning.pools.bullets - 1);
    hold(sim, 0.2);
    expect(sim.world.pooled(PlayerShot)).toBe(tuning.pools.bullets);
  });

  test('go back to their pool on a hit, and hit one thing only', () => {
    const sim = emptySky();
    place(sim, asteroids.small, 0, -150);
    place(sim, asteroids.small, 0, -150);
    shootOnce(sim);
    expect(sim.status()).toMatchObject({ asteroids: 1, bullets: 0 });
    expect(sim.world.pooled(PlayerShot)).toBe(tuning.pools.bullets);
  });

  test('two that hit one asteroid in one tick make one death and one award', () => {
    const sim = emptySky();
    place(sim, asteroids.large, 300, 0);
    place(sim, PlayerShot, 290, 0);
    place(sim, PlayerShot, 310, 0);
    sim.step();
    expect(sim.status()).toMatchObject({ asteroids: 2, score: 20 });
  });
});

describe('waves', () => {
  function clearWave(sim) {
    despawnAll(sim.world, Asteroid);
    const { wave } = sim.status();
    stepUntil(sim, () => sim.status().wave > wave);
  }

  test('begin with large asteroids, clear of the ship wherever it is', () => {
    for (let seed = 1; seed <= 30; seed++) {
      const sim = createSim(game, { seed, tuning: { wave: { pause: 0 } } });
      const { world } = sim;
      world.add(shipOf(sim), Position({ x: 620, y: -340 }));
      clearWave(sim);
      const places = world.query(Asteroid).map((asteroid) => {
        expect(world.get(asteroid, Asteroid).size).toBe('large');
        const { x, y } = offsetBetween(world, sim.status().ship, world.get(asteroid, Position));
        expect(Math.hypot(x, y)).toBeGreaterThan(tuning.wave.clearance - 2);
        return x;
      });
      expect(new Set(places).size).toBe(tuning.wave.firstSize + 1);
    }
  });

  test('are scattered over the whole arena, at speeds on both sides of the usual one', () => {
    const { world } = createSim(game, { tuning: { wave: { firstSize: 60 } } });
    const rocks = world.query(Asteroid);
    const quarters = rocks.map((rock) => {
      const { x, y } = world.get(rock, Position);
      expect(Math.max(Math.abs(x) / 640, Math.abs(y) / 360)).toBeLessThanOrEqual(1);
      return `${x > 0} ${y > 0}`;
    });
    expect(new Set(quarters).size).toBe(4);
    const shares = rocks.map((rock) => speedOf(world, rock) / tuning.asteroid.large.speed);
    expect(Math.min(...shares)).toBeCloseTo(0.8, 1.5);
    expect(Math.max(...shares)).toBeCloseTo(1.2, 1.5);
  });

  test('still come when the tuning leaves no place clear of the ship', () => {
    expect(createSim(game, { tuning: { wave: { clearance: 5000 } } }).status().asteroids).toBe(4);
  });

  test('each asteroid keeps its course', () => {
    const sim = createSim(game);
    const courses = () => sim.world.query(Asteroid).map((e) => sim.world.get(e, Velocity));
    const before = courses();
    hold(sim, 2);
    expect(courses()).toEqual(before);
  });

  test('clearing one starts a larger, faster one', () => {
    const sim = createSim(game, { tuning: { asteroid: { speedSpread: 0 } } });
    const speed = () => speedOf(sim.world, sim.world.first(Asteroid));
    const first = speed();
    expect(sim.status()).toMatchObject({ wave: 1, asteroids: 4 });
    clearWave(sim);
    expect(sim.status()).toMatchObject({ wave: 2, asteroids: 5 });
    expect(speed()).toBeCloseTo(first * (1 + tuning.wave.speedUp));
  });

  test('the level option starts at a later one', () => {
    expect(createSim(game, { options: { level: 3 } }).status()).toMatchObject({
      wave: 3,
      asteroids: 6,
    });
  });
});

describe('asteroids', () => {
  test.each([
    ['large', ['medium', 'medium']],
    ['medium', ['small', 'small']],
    ['small', []],
  ])('a %s one goes back to its pool and leaves %j', (size, pieces) => {
    const sim = emptySky();
    const { world } = sim;
    sim.step();
    const pooled = world.pooled(asteroids[size]);
    place(sim, asteroids[size], 0, -200);
    shootOnce(sim);
    const left = world.query(Asteroid);
    expect(left.map((piece) => world.get(piece, Asteroid).size)).toEqual(pieces);
    expect(world.pooled(asteroids[size])).toBe(pooled);
    if (left.length === 0) return;
    const apart = shortestWay(courseOf(world, left[0]), courseOf(world, left[1]));
    expect(Math.abs(apart)).toBeGreaterThan(0.5);
  });

  test("the two pieces veer to either side of their parent's course", () => {
    const sim = emptySky();
    for (let i = 0; i < 10; i++) {
      place(sim, asteroids.large, 300, 200, Velocity({ y: 50 }));
      place(sim, PlayerShot, 300, 200);
      sim.step();
      const veers = sim.world.query(Asteroid).map((e) => courseOf(sim.world, e) - Math.PI / 2);
      expect(veers[0] * veers[1]).toBeLessThan(0);
      for (const veer of veers.map(Math.abs)) {
        expect(veer).toBeGreaterThanOrEqual(tuning.asteroid.veer.min);
        expect(veer).toBeLessThanOrEqual(tuning.asteroid.veer.max);
      }
      despawnAll(sim.world, Asteroid);
    }
  });
});

describe('points', () => {
  test.each(enemies)('for shooting %s', (_, prefab, points, parts) => {
    const sim = emptySky();
    place(sim, prefab, 0, -200, ...parts);
    shootOnce(sim);
    expect(sim.status().score).toBe(points);
  });

  test.each(enemies)('for ramming %s, which costs a life', (_, prefab, score, parts) => {
    const sim = emptySky();
    place(sim, prefab, 5, 0, ...parts);
    sim.step();
    expect(sim.status()).toMatchObject({ score, lives: 2, ship: { alive: false } });
  });

  test('for a bullet that lands after the last ship has died', () => {
    const sim = emptySky();
    sim.retune({ ship: { respawnTime: 0 } });
    place(sim, asteroids.small, 0, -300);
    for (let life = 3; life > 0; life--) {
      sim.world.remove(shipOf(sim), Safe);
      place(sim, SaucerShot, 0, 0);
      sim.step({ fire: life === 1 });
      sim.step();
    }
    expect(sim.status()).toMatchObject({ lives: 0, score: 0 });
    hold(sim, 1);
    expect(sim.status()).toMatchObject({ phase: 'lost', score: 100 });
  });
});

describe('lives', () => {
  test("a saucer's bullet takes one, and the ship returns at the centre after a moment", () => {
    const sim = emptySky();
    hold(sim, 0.5, { thrust: true });
    place(sim, SaucerShot, sim.status().ship.x, sim.status().ship.y - 5);
    sim.step();
    hold(sim, tuning.ship.respawnTime - 0.1);
    expect(sim.status()).toMatchObject({ lives: 2, score: 0, ship: { alive: false } });
    hold(sim, 0.2);
    expect(sim.status().ship).toEqual({ x: 0, y: 0, speed: 0, alive: true });
  });

  test.each([
    [29, 2],
    [31, 3],
  ])("a small asteroid %i units from the ship's centre leaves %i", (x, lives) => {
    const sim = emptySky();
    place(sim, asteroids.small, x, 0);
    sim.step();
    expect(sim.status().lives).toBe(lives);
  });

  test('the new ship is safe for a while, and dies if it is still inside a rock after', () => {
    const sim = emptySky();
    place(sim, SaucerShot, 0, 0);
    hold(sim, 0.1);
    place(sim, asteroids.large, 0, 0);
    hold(sim, tuning.ship.respawnTime + tuning.ship.safeTime - 0.3);
    expect(sim.status()).toMatchObject({ lives: 2, asteroids: 1, ship: { alive: true } });
    hold(sim, 0.4);
    expect(sim.status().lives).toBe(1);
  });

  test('at zero the game is over for good, and no ship returns', () => {
    const sim = emptySky();
    while (sim.status().phase === 'playing') {
      place(sim, SaucerShot, 0, 0, Lifetime({ seconds: 0.1 }));
      sim.step();
    }
    const result = sim.status();
    expect(result).toMatchObject({ phase: 'lost', lives: 0 });
    hold(sim, 5, { fire: true });
    expect(sim.status()).toEqual(result);
    expect(shipOf(sim)).toBeUndefined();
  });
});

test('every kind of actor has its pool filled at the start', () => {
  const { world } = createSim(game);
  for (const prefab of [PlayerShot, SaucerShot, ...Object.values({ ...asteroids, ...saucers })]) {
    expect(world.pooled(prefab)).toBeGreaterThan(0);
  }
  const sim = emptySky();
  sim.world.despawn(shipOf(sim));
  sim.step();
  expect(sim.world.pooled(PlayerShip)).toBe(1);
});

test.each(enemies)(
  'the deaths of the ship and of %s are announced to the view',
  (_, prefab, __, parts) => {
    const sim = emptySky();
    const victims = [shipOf(sim), place(sim, prefab, 5, 0, ...parts)];
    sim.step();
    expect(sim.world.events(Died).map(({ entity }) => entity)).toEqual(victims);
  },
);
