import { createSim, Elevation, loadSim, Position } from '@playhead/core';
import { collectEvents, seconds, stepFor, stepUntil, tap } from '@playhead/testing';
import { describe, expect, test } from 'vitest';
import { createBot, game } from '../src';
import { Obstacle, Orb, Row, Sphere, Tally } from '../src/sim/components';
import { distanceOf, sphereOf } from '../src/sim/course';
import { LegReached, NearlyHit } from '../src/sim/events';
import { legAt, NOVELTIES, startOfLeg } from '../src/sim/legs';
import { spawnObstacle } from '../src/sim/prefabs';
import { banner } from '../src/view/hud';
import { scoreLabel } from '../src/view/score-label';
import { approach, onEmptyRoad, pass, ROW } from './empty-road';

/** Top speed from the start, and a gate every ten seconds. */
const HURRIED = {
  speed: { start: 38 },
  legs: { firstLengths: [], length: 380 },
  novelties: { warning: 0 },
};

const placeOfRow = ({ world }) => ({
  ...world.get(world.first(Row), Position),
  ...world.get(world.first(Row), Elevation),
});

describe('moving obstacles', () => {
  test.each([
    ['slider', 'x'],
    ['sweeper', 'x'],
    ['faller', 'z'],
    ['charger', 'y'],
  ])('a %s moves along %s, and is met in the lane that the road gave it', (twist, axis) => {
    const healths = [0, 1, 2].map((lane) => {
      const sim = onEmptyRoad({ obstacle: { lanes: 1, firstLane: 0 }, twist, lane });
      approach(sim, 1.3);
      const before = placeOfRow(sim);
      approach(sim, 0.1);
      expect(Math.abs(placeOfRow(sim)[axis] - before[axis])).toBeGreaterThan(2);
      return pass(sim).health;
    });
    expect(healths).toEqual([4, 5, 5]);
  });

  test.each(['slider', 'faller'])('a %s is still half a second before it is met', (twist) => {
    const sim = onEmptyRoad({ obstacle: { lanes: 1 }, twist, speed: 38 });
    approach(sim, 0.48);
    expect(placeOfRow(sim)).toMatchObject({ x: 0, y: -ROW, z: 0 });
  });

  test('a drifting orb is taken in the lane that it ends in', () => {
    const sim = onEmptyRoad({ orb: { gives: 'health' }, twist: 'drifter' });
    sim.step();
    expect(Math.abs(placeOfRow(sim).x)).toBeCloseTo(2.4);
    expect(pass(sim).health).toBe(6);
  });
});

test.each([
  ['overhead', false, { score: 2, health: 5, ability: 10 }],
  ['overhead', true, { score: 0, health: 3 }],
  ['tower', true, { score: 0, health: 3 }],
  ['charger', true, { score: 2, health: 5 }],
  ['faller', true, { score: 2, health: 5 }],
])('two lanes of %s, met with a jump (%s), leave %j', (twist, jump, after) => {
  const sim = onEmptyRoad({ obstacle: { lanes: 2 }, twist });
  approach(sim, 0.32);
  tap(sim, { jump });
  expect(pass(sim)).toMatchObject(after);
});

test.each([18, 38])(
  'at %i m/s a spring clears its wall for nothing, from its lane alone',
  (speed) => {
    const ends = [0, 1, 2].map((lane) => {
      const sim = onEmptyRoad({ obstacle: { lanes: 3 }, twist: 'spring', lane, speed, ability: 0 });
      sim.world.add(sim.world.first(Row), Row({ otherLane: 2 }));
      return pass(sim);
    });
    expect(ends).toMatchObject([{ health: 2 }, { health: 2 }, { health: 5, score: 3, ability: 0 }]);
  },
);

test('a shield takes one hit', () => {
  const sim = onEmptyRoad({ orb: { gives: 'shield', distance: 10 }, obstacle: { lanes: 3 } });
  spawnObstacle(sim.world, { distance: ROW + 10, firstLane: 1, lanes: 1 });
  expect(pass(sim).health).toBe(4);
  expect(sim.world.get(sphereOf(sim.world), Sphere).hasShield).toBe(false);
});

test.each([
  [10, 4],
  [0.5, 2],
])(
  'after a star that lasts %f s, a two-lane jump scores %i under its usual name',
  (time, score) => {
    const tuning = { novelties: { star: { time } } };
    const sim = onEmptyRoad({
      orb: { gives: 'star', distance: 10 },
      obstacle: { lanes: 2 },
      tuning,
    });
    approach(sim, 0.32);
    stepUntil(sim, () => sim.status().score > 0, { player: { jump: true } });
    expect(sim.status().score).toBe(score);
    expect(scoreLabel(score, sim.world).en).toBe('Two-lane jumps');
  },
);

describe('near misses', () => {
  test.each([
    [0.15, { left: true }, 1],
    [0.5, { left: true }, 0],
    [0.18, { jump: true }, 0],
    [0.15, {}, 0],
  ])('%f s before an obstacle, %j makes %i', (early, input, count) => {
    const sim = onEmptyRoad({ obstacle: { lanes: 1 } });
    const told = collectEvents(sim, NearlyHit);
    approach(sim, early);
    tap(sim, input);
    pass(sim);
    expect(told).toHaveLength(count);
  });

  test('every third gives an ability point, and none scores', () => {
    const sim = onEmptyRoad({ speed: 20 });
    const abilities = [1, 2, 3, 4].map((row) => {
      const { lane } = sim.status();
      spawnObstacle(sim.world, { distance: row * ROW, firstLane: lane, lanes: 1 });
      stepUntil(sim, () => sim.status().distance > row * ROW - 3.5);
      tap(sim, lane === 1 ? { left: true } : { right: true });
      stepFor(sim, 30);
      return sim.status().ability;
    });
    expect(abilities).toEqual([10, 10, 11, 11]);
    expect(sim.status()).toMatchObject({ score: 0, health: 5 });
  });
});

describe('legs', () => {
  test('a gate gives 1 health, and the banner names the place and what is new', () => {
    const sim = onEmptyRoad({ tuning: HURRIED });
    const told = collectEvents(sim, LegReached);
    stepUntil(sim, () => sim.status().distance > 400);
    expect([told, sim.status().health]).toEqual([[{ leg: 1 }], 6]);
    expect(banner(sim.status(), sim.world)).toMatchObject({
      title: { en: 'Neon City' },
      text: { en: expect.stringContaining('changes lane') },
    });
  });

  test('a new one starts at least every two minutes, for the first twenty', () => {
    const { world } = createSim(game);
    // From 18 m/s, 0.13 m/s² reaches the cap of 38 m/s after 4,308 m and 154 s.
    const timeAt = (metres) =>
      metres < 4308 ? (Math.sqrt(324 + 0.26 * metres) - 18) / 0.13 : 154 + (metres - 4308) / 38;
    const starts = Array.from({ length: 13 }, (_, leg) => startOfLeg(world, leg));
    expect(starts.map((start) => legAt(world, start))).toEqual([...starts.keys()]);
    const times = starts.map(timeAt);
    expect(Math.max(...times.slice(1).map((time, leg) => time - times[leg]))).toBeLessThan(120);
    expect(times[12]).toBeGreaterThan(19.5 * 60);
  });

  test('each novelty first comes in its own leg, and an ability orb still parts any two walls', () => {
    const firstLegs = {};
    for (let seed = 1; seed <= 12; seed++) {
      const legs = { firstLengths: [], length: 600 };
      const { world } = createSim(game, {
        seed,
        tuning: { ...HURRIED, legs, road: { rowsAhead: 200 } },
      });
      const rows = world.query(Row).toSorted((a, b) => distanceOf(world, a) - distanceOf(world, b));
      const kinds = rows.map((row) => {
        const { twist } = world.get(row, Row);
        const gives = world.has(row, Orb) ? world.get(row, Orb).gives : undefined;
        const name = twist === 'none' ? gives : twist;
        firstLegs[name] = Math.min(firstLegs[name] ?? 99, legAt(world, distanceOf(world, row)));
        return gives ?? world.get(row, Obstacle).lanes;
      });
      expect(kinds.filter((kind) => kind === 3 || kind === 'ability').join()).not.toContain('3,3');
    }
    expect(NOVELTIES.map((novelty) => firstLegs[novelty])).toEqual(NOVELTIES.map((_, i) => i + 1));
  });

  test('rules 1 have no novelties', () => {
    const { world } = createSim(game, {
      rules: 1,
      tuning: { ...HURRIED, road: { rowsAhead: 200 } },
    });
    expect(new Set(world.query(Row).map((row) => world.get(row, Row).twist))).toEqual(
      new Set(['none']),
    );
  });

  test('the bot passes every leg unhurt, and a save among the novelties goes on exactly', () => {
    const sim = createSim(game, { seed: 2, tuning: HURRIED });
    const bot = createBot();
    stepFor(sim, seconds(125), bot);
    const loaded = loadSim(game, sim.save());
    for (const each of [sim, loaded]) stepFor(each, seconds(15), bot);
    expect(loaded.hash()).toBe(sim.hash());
    expect(legAt(sim.world, sim.status().distance)).toBeGreaterThan(12);
    expect(sim.world.resource(Tally).cleanDistance).toBe(sim.status().distance);
  });
});
