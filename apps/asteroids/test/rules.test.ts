import {
  atan2,
  Collider,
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
import { arrange, despawnAll, seconds, stepFor, stepUntil } from '@playhead/testing';
import { describe, expect, test } from 'vitest';
import { game } from '../src';
import { Asteroid, Bullet, Gun, Saucer, SaucerBullet, Ship } from '../src/sim/components';
import { asteroids, PlayerShip, PlayerShot, SaucerShot, saucers } from '../src/sim/prefabs';
import { Tuning } from '../src/sim/tuning';

const tuning = Tuning.defaults;

const despawnRocks = (world) => despawnAll(world, Asteroid);

/** The ship alone at the centre, pointing up, with no wave or saucer to come. */
function emptySky() {
  return arrange(game, despawnRocks, { omit: ['advanceWaves', 'spawning saucers'] });
}

const hold = (sim, time, input) => stepFor(sim, seconds(time), input);

const shipOf = (sim) => sim.world.first(Ship);
const place = (sim, prefab, x, y, ...parts) =>
  sim.world.spawn(prefab, Position({ x, y }), ...parts);
const courseOf = (world, entity) => {
  const { x, y } = world.get(entity, Velocity);
  return atan2(y, x);
};
const speedOf = (world, entity) => Math.hypot(...Object.values(world.get(entity, Velocity)));
const unarmed = Gun({ readyAt: 1e6 });

function shootOnce(sim) {
  sim.step({ fire: true });
  hold(sim, 0.4);
}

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
  test('start at the nose', () => {
    const sim = emptySky();
    sim.step({ fire: true });
    const { x, y } = sim.world.get(sim.world.first(Bullet), Position);
    expect(x).toBeCloseTo(0);
    expect(y).toBeCloseTo(-tuning.ship.length - tuning.bullet.speed / 60);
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
});

describe('saucers', () => {
  test('both kinds come by themselves, from the edge, and cross the screen', () => {
    const kinds = new Set();
    for (let seed = 1; seed <= 12; seed++) {
      const sim = arrange(game, despawnRocks, { seed, tuning: { wave: { pause: 1e6 } } });
      stepUntil(sim, () => sim.status().saucers > 0);
      const saucer = sim.world.first(Saucer);
      kinds.add(sim.world.get(saucer, Saucer).kind);
      expect(Math.abs(sim.world.get(saucer, Position).x)).toBeGreaterThan(630);
      hold(sim, 4);
      expect(Math.abs(sim.world.get(saucer, Position).x)).toBeLessThan(300);
    }
    expect(kinds).toEqual(new Set(['sprayer', 'sniper']));
  });

  test('one kind fires in several directions at once', () => {
    const sim = emptySky();
    place(sim, saucers.sprayer, 300, 200);
    sim.step();
    const courses = sim.world.query(SaucerBullet).map((e) => courseOf(sim.world, e).toFixed(2));
    expect(new Set(courses).size).toBe(tuning.saucer.sprayer.directions);
  });

  test('the other aims at the player', () => {
    const sim = emptySky();
    place(sim, saucers.sniper, 300, 200);
    sim.step();
    const [bullet, ...others] = sim.world.query(SaucerBullet);
    expect(others).toEqual([]);
    expect(courseOf(sim.world, bullet)).toBeCloseTo(Math.atan2(-200, -300));
  });

  test('a hit one goes back to its pool and leaves nothing', () => {
    const sim = emptySky();
    place(sim, saucers.sprayer, 0, -200, unarmed);
    shootOnce(sim);
    expect(sim.world.query(Collider)).toEqual([shipOf(sim)]);
    expect(sim.world.pooled(saucers.sprayer)).toBe(tuning.saucer.atMost);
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
