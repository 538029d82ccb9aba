import { createSim, Health, Position, Safe, Score, Velocity } from '@playhead/core';
import { Body, Jumped } from '@playhead/physics';
import { collectEvents, playScript, seconds, stepFor, stepUntil, tap } from '@playhead/testing';
import { describe, expect, test } from 'vitest';
import { game, generateLevel } from '../src';
import {
  Boss,
  beagleOf,
  caveOf,
  Dropped,
  Enemy,
  Heart,
  NextCave,
  Treasure,
  Visit,
} from '../src/sim/components';
import { Collected } from '../src/sim/events';
import { HeartPrefab, TreasurePrefab } from '../src/sim/prefabs';
import { standingIn } from '../src/sim/systems/stocking';
import { TREASURE_KINDS, Tuning } from '../src/sim/tuning';
import { addEnemy, beagle, FLOOR_ROW, goThroughDoor, hall, put } from './scenes';

const NO_DROPS = { enemies: { heartChance: 0, treasureChance: 0 } };
const setHearts = ({ world }, current) => world.add(beagleOf(world), Health({ current }));

describe('moves', () => {
  function leap(script) {
    const sim = hall();
    stepFor(sim, 20, { move: 1 });
    const from = beagle(sim);
    let fastest = 0;
    const right = (input) => () => {
      fastest = Math.max(fastest, beagle(sim).speedX);
      return { move: 1, ...input };
    };
    playScript(
      sim,
      script.map(([ticks, input]) => [ticks, right(input)]),
    );
    stepUntil(sim, () => beagle(sim).isGrounded, { player: right({}) });
    return { distance: beagle(sim).x - from.x, fastest };
  }

  test('a double jump and a dash each give speed and distance', () => {
    const jump = [25, { jump: true }];
    const plain = leap([jump]);
    for (const more of [
      leap([jump, [1], [25, { jump: true }]]),
      leap([jump, [1, { dash: true }]]),
    ]) {
      expect(more.distance).toBeGreaterThan(plain.distance + 40);
      expect(more.fastest).toBeGreaterThan(plain.fastest * 1.2);
    }
  });

  test('air moves recharge on landing, and not on a wall', () => {
    const sim = hall();
    const jumps = collectEvents(sim, Jumped);
    put(sim, { x: 0, y: FLOOR_ROW });
    const press = [
      [8, { jump: true, move: -1 }],
      [1, { move: -1, dash: true }],
    ];
    playScript(sim, [...press, ...press, ...press, ...press]);
    expect(jumps.map(({ isAirJump }) => isAirJump)).toEqual([false, true]);
    expect(beagle(sim)).toMatchObject({ airJumpsLeft: 0, airDashesLeft: 0 });
    stepFor(sim, 60, { move: -1 });
    expect(beagle(sim)).toMatchObject({ isGrounded: true, airJumpsLeft: 1, airDashesLeft: 1 });
  });

  test('the beagle and its enemies are bodies', () => {
    const sim = hall();
    const enemy = addEnemy(sim, 20);
    expect(sim.world.query(Body)).toEqual(expect.arrayContaining([enemy, beagleOf(sim.world)]));
  });
});

describe('enemies', () => {
  test('an enemy turns at a wall and at a ledge', () => {
    const sim = hall({
      rock: [
        [20, 10],
        [21, 10],
        [22, 10],
        [23, 10],
        [23, 9],
      ],
    });
    const enemy = addEnemy(sim, 21, { y: 9, runSpeed: 50 });
    const path = Array.from({ length: 300 }, () => {
      sim.step();
      return sim.world.get(enemy, Position);
    });
    expect(new Set(path.map(({ y }) => y)).size).toBe(1);
    const across = path.slice(120).map(({ x }) => Math.floor(x / 16));
    expect([Math.min(...across), Math.max(...across)]).toEqual([20, 22]);
  });

  test('a touch takes one heart, knocks the beagle back, and leaves it safe for a while', () => {
    const sim = hall();
    addEnemy(sim, 13);
    stepUntil(sim, () => sim.status().hearts < 3, { player: { move: 1 } });
    const hit = beagle(sim);
    stepFor(sim, 10, { move: 1 });
    expect(beagle(sim).x).toBeLessThan(hit.x - 10);
    stepFor(sim, 30);
    put(sim, { x: 13, y: FLOOR_ROW });
    stepUntil(sim, () => !sim.world.has(beagleOf(sim.world), Safe) || sim.status().hearts < 2);
    expect(sim.tick).toBeGreaterThan(seconds(Tuning.defaults.beagle.safeTime));
    sim.step();
    expect(sim.status()).toMatchObject({ hearts: 1, enemies: 1 });
  });

  test.each([2, 12])('a stomp from %i tiles up kills, for one point and a bounce', (height) => {
    const sim = hall({ tuning: NO_DROPS });
    addEnemy(sim, 20);
    put(sim, { x: 20, y: FLOOR_ROW - height });
    stepUntil(sim, () => sim.status().enemies === 0);
    expect(sim.status()).toMatchObject({ score: 1, hearts: 3 });
    expect(beagle(sim).speedY).toBeLessThan(-100);
  });

  test('a dash kills all in its way, for one point each', () => {
    const sim = hall({ tuning: NO_DROPS });
    addEnemy(sim, 12);
    addEnemy(sim, 13);
    playScript(sim, [[1, { move: 1, dash: true }], [30]]);
    expect(sim.status()).toMatchObject({ score: 2, hearts: 3, enemies: 0 });
    expect(sim.world.query(Enemy)).toEqual([]);
  });

  test('an enemy may drop a heart, a collectable or nothing, and a drop comes to rest on the floor', () => {
    const sim = hall();
    for (let count = 0; count < 20; count++) addEnemy(sim, 12);
    playScript(sim, [[1, { move: 1, dash: true }], [150]]);
    const [hearts, treasure] = [Heart, Treasure].map(
      (kind) => sim.world.query(Dropped, kind).length,
    );
    expect(Math.min(hearts, treasure, 20 - hearts - treasure)).toBeGreaterThan(0);
    for (const drop of sim.world.query(Dropped)) {
      expect(sim.world.get(drop, Position).y).toBeCloseTo((FLOOR_ROW + 1) * 16 - 7, 0);
    }
  });
});

describe('pickups', () => {
  const here = Position(standingIn({ x: 10, y: FLOOR_ROW }));

  test.each(TREASURE_KINDS)('a %s gives its points, once', (kind) => {
    const sim = hall();
    sim.world.spawn(TreasurePrefab, Treasure({ kind }), here);
    stepFor(sim, 5);
    expect(sim.status().score).toBe(Tuning.defaults.treasure[kind].points);
  });

  test('a heart stays on the ground when health is full, and heals once it is not', () => {
    const sim = hall();
    sim.world.spawn(HeartPrefab, here);
    stepFor(sim, 10);
    expect([sim.status().hearts, sim.world.query(Heart).length]).toEqual([3, 1]);
    setHearts(sim, 1);
    stepFor(sim, 10);
    expect([sim.status().hearts, sim.world.query(Heart).length]).toEqual([2, 0]);
  });
});

describe('levels', () => {
  test('a run starts on the spawn of the level that generateLevel gives', () => {
    const sim = createSim(game, { seed: 4, options: { level: 2 } });
    const level = generateLevel(4, 2);
    expect(caveOf(sim.world).level).toEqual({ ...level, solid: Uint8Array.from(level.solid) });
    expect(sim.status()).toMatchObject({
      level: 2,
      score: 0,
      hearts: 3,
      maxHearts: 3,
      enemies: level.enemies.length,
    });
    expect(Math.floor(sim.status().player.x / 16)).toBe(level.spawn.x);
  });

  test('the door leads to a new level, with the same score and hearts', () => {
    const sim = createSim(game, { seed: 2 });
    sim.world.resource(Score).points = 70;
    setHearts(sim, 2);
    goThroughDoor(sim);
    const level = generateLevel(2, 2);
    expect(caveOf(sim.world).level).toEqual({ ...level, solid: Uint8Array.from(level.solid) });
    expect(sim.status()).toMatchObject({
      level: 2,
      score: 70,
      hearts: 2,
      enemies: level.enemies.length,
    });
    expect(sim.world.inspect.entities()).toHaveLength(
      createSim(game, { seed: 2, options: { level: 2 } }).world.inspect.entities().length,
    );
  });

  test('play goes on past level 50, which is made a few rooms to a tick', () => {
    const sim = createSim(game, { options: { level: 50 } });
    sim.world.despawn(sim.world.first(Boss));
    put(sim, caveOf(sim.world).level.exit);
    stepFor(sim, 11);
    expect(sim.world.resource(NextCave).rooms).toHaveLength(10 * Tuning.defaults.cave.roomsPerTick);
    stepUntil(sim, () => sim.status().level === 51);
    expect(caveOf(sim.world).level.rooms).toEqual({ columns: 53, rows: 53 });
  });

  test('every item is there when the beagle comes, though few exist at once and fewer are awake', () => {
    const sim = createSim(game, { options: { level: 21 }, tuning: NO_DROPS });
    const { items } = caveOf(sim.world).level;
    sim.world.add(beagleOf(sim.world), Safe({ seconds: 99 }));
    const taken = collectEvents(sim, Collected);
    for (const item of items) {
      put(sim, item);
      sim.step();
      sim.world.add(beagleOf(sim.world), Velocity({ x: 0, y: 0 }));
    }
    expect(taken).toHaveLength(items.length);
    const living = sim.world.inspect.entities().length;
    expect(living).toBeLessThan(items.length / 4);
    expect(sim.world.query(Position).length).toBeLessThan(living / 2);
  });

  test('R brings back the layout and the score on entry, but no hearts', () => {
    const sim = createSim(game, { seed: 3 });
    sim.world.resource(Score).points = 40;
    goThroughDoor(sim);
    const entry = sim.status();
    const { level } = caveOf(sim.world);
    const things = sim.world.inspect.entities().length;
    put(sim, level.items[0]);
    stepUntil(sim, () => sim.status().score > 40);
    setHearts(sim, 1);
    tap(sim, { reset: true });
    expect(sim.status()).toEqual({ ...entry, hearts: 1 });
    expect(caveOf(sim.world).level).toBe(level);
    expect(sim.world.inspect.entities()).toHaveLength(things);
  });

  test('at zero hearts the game is over, and R does not save it', () => {
    const sim = hall();
    setHearts(sim, 1);
    addEnemy(sim, 10);
    stepUntil(sim, () => sim.status().hearts === 0);
    tap(sim, { reset: true });
    stepUntil(sim, () => sim.status().phase === 'lost', { within: seconds(1.5) });
    expect(sim.status().hearts).toBe(0);
  });

  test('the map learns of each room that the beagle enters, and forgets them at the door', () => {
    const sim = createSim(game);
    sim.step();
    put(sim, caveOf(sim.world).level.exit);
    sim.step();
    expect(sim.world.resource(Visit).seen).toHaveLength(2);
    goThroughDoor(sim);
    expect(sim.world.resource(Visit).seen).toHaveLength(1);
  });
});
