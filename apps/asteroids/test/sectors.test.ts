import {
  createSim,
  damage,
  Health,
  loadSim,
  Position,
  Safe,
  setLives,
  Velocity,
  verifyReplay,
} from '@playhead/core';
import { seconds, stepFor, stepUntil, theOnly } from '@playhead/testing';
import { describe, expect, test } from 'vitest';
import { createBot, game } from '../src';
import { Asteroid, Boss, Guard, Storm } from '../src/sim/components';
import { asteroids, PlayerShot } from '../src/sim/prefabs';
import { isSectorStart } from '../src/sim/sectors';
import { spawnAsteroid } from '../src/sim/systems/asteroids';
import { summonStorm } from '../src/sim/systems/storms';
import { Tuning } from '../src/sim/tuning';
import { emptySky, hold, place, shipOf } from './sky';

const tuning = Tuning.defaults;

describe('rocks', () => {
  function skyWith(kind, x, y) {
    const sim = emptySky();
    spawnAsteroid(sim.world, kind, { x, y }, 0);
    return sim;
  }
  function hit(sim) {
    const { x, y } = sim.world.get(sim.world.first(Asteroid), Position);
    place(sim, PlayerShot, x, y);
    sim.step();
  }
  const rocksOf = ({ world }) =>
    world.query(Asteroid).map((rock) => {
      const { size, kind } = world.get(rock, Asteroid);
      return `${size} ${kind}`;
    });

  test('ice shatters into five splinters', () => {
    const sim = skyWith('ice', 300, 200);
    hit(sim);
    expect(rocksOf(sim)).toEqual(Array(5).fill('small ice'));
  });

  test('armour takes five hits, and leaves stone', () => {
    const sim = skyWith('armoured', 300, 200);
    for (let i = 0; i < 4; i++) hit(sim);
    expect([rocksOf(sim), sim.status().score]).toEqual([['large armoured'], 0]);
    hit(sim);
    expect([rocksOf(sim), sim.status().score]).toEqual([['medium stone', 'medium stone'], 150]);
  });

  test.each([
    [100, 2],
    [200, 3],
  ])('an explosive %i away takes its neighbour after the fuse, and leaves %i lives', (x, lives) => {
    const sim = skyWith('explosive', x, 0);
    hit(sim);
    place(sim, asteroids.small, x, 100);
    hold(sim, tuning.rocks.explosive.fuse - 0.1);
    expect(sim.status()).toMatchObject({ lives: 3, asteroids: 1 });
    hold(sim, 0.4);
    expect(sim.status()).toMatchObject({ lives, asteroids: 0, score: 175 });
  });

  test('a magnet turns towards the ship', () => {
    const sim = skyWith('magnetic', 0, -300);
    hold(sim, 1);
    expect(sim.world.get(sim.world.first(Asteroid), Velocity).y).toBeGreaterThan(25);
  });
});

describe('storms', () => {
  function warnedOf(kind) {
    const sim = emptySky();
    summonStorm(sim.world, kind);
    return sim;
  }

  test.each(['comets', 'flare'])('%s: harmless while it warns, then deadly to stay in', (kind) => {
    const sim = warnedOf(kind);
    hold(sim, tuning.storm.warning - 0.1);
    expect(sim.status().lives).toBe(3);
    hold(sim, 1.5);
    expect(sim.status().lives).toBe(2);
  });

  test('a flare spares a ship that has left its band', () => {
    const sim = warnedOf('flare');
    sim.world.add(shipOf(sim), Position({ x: 80, y: 80 }));
    stepUntil(sim, () => !sim.world.first(Storm));
    expect(sim.status().lives).toBe(3);
  });

  test('a gale carries the ship, and gives it no speed of its own', () => {
    const sim = warnedOf('gale');
    hold(sim, tuning.storm.warning + 1);
    const { x, y, speed } = sim.status().ship;
    expect(Math.hypot(x, y)).toBeCloseTo(tuning.storm.gale.shipDrift, -1);
    expect(speed).toBe(0);
  });

  test('a well swallows a ship that idles near it', () => {
    const sim = warnedOf('well');
    sim.world.add(theOnly(sim.world, Storm), Position({ x: 120, y: 0 }));
    hold(sim, tuning.storm.warning + 1.5);
    expect(sim.status().lives).toBe(2);
  });
});

describe('bosses', () => {
  function arrived(level, players = 1) {
    const sim = createSim(game, { options: { level }, players });
    hold(sim, tuning.boss.arrivalTime + 0.5);
    return { sim, boss: theOnly(sim.world, Boss) };
  }

  function finish(sim, boss) {
    const { x, y } = sim.world.get(boss, Position);
    sim.world.add(boss, Health({ current: 1 }));
    place(sim, PlayerShot, x, y);
  }

  test("one can't be hurt as it arrives, and is stronger against a team", () => {
    const healthOf = (players) => {
      const sim = createSim(game, { options: { level: 5 }, players });
      const boss = theOnly(sim.world, Boss);
      damage(sim.world, boss, 10);
      return sim.world.get(boss, Health).current;
    };
    expect([1, 2].map(healthOf)).toEqual([tuning.boss.hits, Math.round(1.7 * tuning.boss.hits)]);
  });

  test('each third of its health is a phase, with its own guards', () => {
    const { sim, boss } = arrived(5);
    const stages = [1, 2, 3].map(() => {
      const stage = [sim.world.get(boss, Boss).phase, sim.world.query(Guard).length];
      sim.world.remove(boss, Safe);
      damage(sim.world, boss, tuning.boss.hits / 3 + 1);
      sim.step();
      return stage.join();
    });
    expect(stages).toEqual(['0,0', '1,4', '2,0']);
  });

  test('beating one earns a life, and opens the next sector at a checkpoint', () => {
    const { sim, boss } = arrived(5);
    finish(sim, boss);
    stepUntil(sim, () => isSectorStart(sim.world));
    const score = tuning.boss.points + 72 * tuning.bonus.perSecond;
    expect(sim.status()).toMatchObject({ wave: 6, sector: 2, lives: 4, score });
  });

  test('a last life becomes three, so that no checkpoint is a trap', () => {
    const { sim, boss } = arrived(5);
    setLives(sim.world, 0, 1);
    finish(sim, boss);
    sim.step();
    expect(sim.status().lives).toBe(3);
  });

  test('beating the fourth wins the run, and no wave follows', () => {
    const { sim, boss } = arrived(20);
    finish(sim, boss);
    hold(sim, 6);
    expect(sim.status()).toMatchObject({ phase: 'won', wave: 20, asteroids: 0 });
  });

  test('a save from the last fight goes on exactly, and its replay holds', () => {
    const sim = createSim(game, { options: { level: 20 }, players: 2, record: true });
    const bots = [createBot(0), createBot(1)];
    stepFor(sim, seconds(8), bots);
    const loaded = loadSim(game, sim.save());
    for (const each of [sim, loaded]) stepFor(each, seconds(5), bots);
    expect(loaded.hash()).toBe(sim.hash());
    expect(verifyReplay(game, loaded.replay())).toMatchObject({ ok: true });
  });
});
