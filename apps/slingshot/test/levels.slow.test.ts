import { readFileSync } from 'node:fs';
import {
  createRandom,
  createSim,
  Health,
  loadSim,
  Position,
  Rotation,
  verifyReplay,
} from '@playhead/core';
import { Body, BoxShape, CircleShape, PolygonShape } from '@playhead/physics';
import { fuzz, seconds, stepFor, stepUntil } from '@playhead/testing';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { createBot, game } from '../src';
import { Barrier, Block, Enemy, Restless, Rope } from '../src/sim/components';
import { CustomLevelSchema } from '../src/sim/format/level';
import { piecesOf } from '../src/sim/format/pieces';
import { LEVELS } from '../src/sim/levels/levels';
import { Round } from '../src/sim/round';
import { topSpeed } from '../src/sim/sling';
import { ready, shoot } from './range';

const isOver = (sim) => sim.status().phase !== 'playing';
const start = (level, seed = 1) => createSim(game, { seed, options: { level } });

describe.each(LEVELS.map((plan, i) => ({ plan, level: i + 1 })))(
  'level $level',
  ({ plan, level }) => {
    test('the bot wins three stars, with no boulder', () => {
      const sim = start(level, level * 77);
      stepUntil(sim, isOver, { player: createBot() });
      expect(sim.status()).toMatchObject({ phase: 'won', stars: 3, usedBoulder: false });
    });

    test('it is in the format that players use, and is built as its data says', () => {
      v.parse(CustomLevelSchema, { ...plan, title: '', ammo: ['basic'] });
      const { world } = start(level);
      const shapes = { box: BoxShape, ball: CircleShape, roof: PolygonShape };
      const built = world.query(Block).map((block) => {
        const look = world.get(block, Block);
        expect(world.has(block, shapes[look.form])).toBe(true);
        return { ...look, ...world.get(block, Position) };
      });
      for (const { kind, angle, ...block } of piecesOf(plan, 'block'))
        expect(built).toContainEqual(block);
      expect(world.query(Rope)).toHaveLength(piecesOf(plan, 'rope').length);
      expect(world.query(Enemy).map((enemy) => world.get(enemy, Health).current - 1)).toEqual(
        piecesOf(plan, 'grump', 'flier').map(({ shield = 0 }) => shield),
      );
    });

    test('left alone, it kills, breaks and topples nothing', () => {
      const sim = start(level);
      const { world } = sim;
      const isStill = (body) => !world.has(body, Barrier) && !world.has(body, Restless);
      const bodies = world.query(Body).filter(isStill);
      const poseOf = (body) => ({ ...world.get(body, Position), ...world.get(body, Rotation) });
      const poses = bodies.map(poseOf);
      // A bridge or a hinge gives a little under its load.
      const give = piecesOf(plan, 'bridge', 'hinge').length > 0 ? 3 : 1;
      stepFor(sim, seconds(process.env.SWEEP || level <= 10 ? 30 : 5));
      for (const [i, { x, y, angle }] of bodies.map(poseOf).entries()) {
        expect(Math.hypot(x - poses[i].x, y - poses[i].y)).toBeLessThan(1.5 * give);
        expect(Math.abs(angle - poses[i].angle)).toBeLessThan(0.06 * give);
      }
      expect(sim.status()).toMatchObject({ phase: 'playing', score: 0 });
    });

    // Every level is in the sweep, and every fourth in the quick tests.
    test.runIf(process.env.SWEEP || level % 4 === 2)(
      'under random shots it ends, with no NaN and every invariant held',
      () => {
        const sim = ready(level);
        const { world } = sim;
        const random = createRandom(level);
        const player = () => {
          for (const holds of Object.values(game.invariants))
            if (!holds(world)) throw new Error(holds);
          if (sim.status().canShoot) shoot(sim, random.range(0, 90), random.range(0.5, 1));
          return { special: random.chance(0.03) };
        };
        stepUntil(sim, isOver, { player, within: seconds(35) });
        for (const body of world.query(Body)) expect(world.get(body, Position).x).not.toBeNaN();
      },
    );
  },
);

test('rules 1 keep the shields of level 6 and the sling of level 9 as they were', () => {
  const worldOf = (level, rules) => createSim(game, { options: { level }, rules }).world;
  const shieldsIn = (world) => world.query(Enemy).map((each) => world.get(each, Health).max - 1);
  expect([1, 2].map((rules) => shieldsIn(worldOf(6, rules)))).toEqual([
    [3, 2, 2],
    [2, 0, 2],
  ]);
  expect([1, 2].map((rules) => topSpeed(worldOf(9, rules)))).toEqual([1080, 1080 * 0.88]);
});

test('there are three worlds of ten levels', () => {
  expect(LEVELS.map(({ world }) => world)).toEqual(
    ['valley', 'peaks', 'canyon'].flatMap((world) => Array(10).fill(world)),
  );
});

test('a save made among ropes, a bridge and kegs goes on exactly', () => {
  const sim = start(30);
  stepUntil(sim, () => sim.status().score > 0, { player: createBot() });
  const loaded = loadSim(game, sim.save());
  for (const each of [sim, loaded]) stepFor(each, seconds(2));
  expect(loaded.hash()).toBe(sim.hash());
});

test.each(
  LEVELS.slice(0, 10).flatMap(({ specials }, i) => (specials ? [[i + 1, specials[0]]] : [])),
)("level %i's solution fails with basic stars in place of the %s", (level) => {
  const sim = start(level);
  const round = sim.world.resource(Round);
  round.ammo.fill('basic');
  const spare = 5 - LEVELS[level - 1].par;
  const isDone = () => isOver(sim) || (round.ammo.length === spare && round.loaded !== null);
  stepUntil(sim, isDone, { player: createBot() });
  expect(sim.status().enemies).toBeGreaterThan(0);
});

test('the wide level is wider than a screen, and its intro is long enough for the tour', () => {
  expect(LEVELS[7].width).toBeGreaterThan(1.5 * 1280);
  expect(ready(8).tick).toBe(seconds(2.2 + 3 * 1.3));
});

test('a snapshot in mid-collapse gives another sim the same next 600 hashes', () => {
  const [sim, other] = [start(10), start(10)];
  stepUntil(sim, () => sim.status().score > 1500, { player: createBot() });
  other.restore(sim.snapshot());
  for (let i = 0; i < 600; i++) {
    sim.step();
    other.step();
    expect(other.hash()).toBe(sim.hash());
  }
});

test('random input finds no fault', () => {
  expect(fuzz(game, { seeds: 2, ticks: 400, createBot })).toEqual([]);
});

test('the recorded run of the last level still plays as it did', () => {
  const text = readFileSync(new URL('./recorded.replay.json', import.meta.url), 'utf8');
  expect(verifyReplay(game, text)).toMatchObject({ ok: true, status: { phase: 'won', level: 10 } });
});
