import { readFileSync } from 'node:fs';
import { createRandom, createSim, Health, Position, Rotation, verifyReplay } from '@playhead/core';
import { Body, BoxShape, CircleShape, Joint, PolygonShape } from '@playhead/physics';
import { fuzz, seconds, stepFor, stepUntil } from '@playhead/testing';
import { describe, expect, test } from 'vitest';
import { createBot, game } from '../src';
import { Barrier, Block, Enemy } from '../src/sim/components';
import { LEVELS } from '../src/sim/levels/levels';
import { Round } from '../src/sim/round';
import { ready, shoot } from './range';

const isOver = (sim) => sim.status().phase !== 'playing';
const start = (level, seed = 1) => createSim(game, { seed, options: { level } });

describe.each(LEVELS.map((level, i) => ({ ...level, level: i + 1 })))(
  'level $level',
  ({ level }) => {
    test('the bot wins three stars, with no boulder', () => {
      const sim = start(level, level * 77);
      stepUntil(sim, isOver, { player: createBot() });
      expect(sim.status()).toMatchObject({ phase: 'won', stars: 3, usedBoulder: false });
    });

    test('it is built as its data says', () => {
      const { world } = start(level);
      const { blocks, enemies } = LEVELS[level - 1];
      const shapes = { box: BoxShape, ball: CircleShape, roof: PolygonShape };
      const built = world.query(Block).map((block) => {
        const { material, form, width, height } = world.get(block, Block);
        const { x, y } = world.get(block, Position);
        expect(world.has(block, shapes[form])).toBe(true);
        return { material, form, width, height, x, base: expect.closeTo(-y - height / 2) };
      });
      expect(blocks).toMatchObject(built);
      expect(world.query(Joint)).toHaveLength(2 * blocks.filter((plan) => plan.hangsFrom).length);
      expect(world.query(Enemy).map((enemy) => world.get(enemy, Health).current - 1)).toEqual(
        enemies.map(({ shield = 0 }) => shield),
      );
    });

    test('30 idle seconds kill, break and topple nothing', () => {
      const sim = start(level);
      const { world } = sim;
      const bodies = world.query(Body).filter((body) => !world.has(body, Barrier));
      const places = bodies.map((body) => world.get(body, Position));
      stepFor(sim, seconds(30));
      for (const [i, body] of bodies.entries()) {
        const { x, y } = world.get(body, Position);
        expect(Math.hypot(x - places[i].x, y - places[i].y)).toBeLessThan(1.5);
        expect(Math.abs(world.get(body, Rotation).angle)).toBeLessThan(0.06);
      }
      expect(sim.status()).toMatchObject({ phase: 'playing', score: 0 });
    });

    test('under random shots it ends, with no NaN and every invariant held', () => {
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
    });
  },
);

test.each(LEVELS.flatMap(({ special }, i) => (special ? [[i + 1, special]] : [])))(
  "level %i's solution fails with basic stars in place of the %s",
  (level) => {
    const sim = start(level);
    const round = sim.world.resource(Round);
    round.ammo.fill('basic');
    const spare = 5 - LEVELS[level - 1].par;
    const isDone = () => isOver(sim) || (round.ammo.length === spare && round.loaded !== null);
    stepUntil(sim, isDone, { player: createBot() });
    expect(sim.status().enemies).toBeGreaterThan(0);
  },
);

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
