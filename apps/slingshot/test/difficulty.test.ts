// The difficulty curve in the README: `SWEEP=1 npx pnpm test difficulty`.

import { createRandom, createSim, Position } from '@playhead/core';
import { seconds, stepUntil } from '@playhead/testing';
import { expect, test } from 'vitest';
import { createBot, game } from '../src';
import { SOLUTIONS } from '../src/bot/shots';
import { Enemy } from '../src/sim/components';
import { shotsTaken } from '../src/sim/round';
import { slingOf, topSpeed } from '../src/sim/sling';

const TRIES = 20;
/** The standard deviation of each of a person's errors. */
const ERROR = { degrees: 2.5, power: 0.03, seconds: 0.12 };

/** A low or a high arc at a grump, from the sling's mouth. */
function shotAt(world, random) {
  const { x, y } = world.get(random.pick(world.query(Enemy)), Position);
  const sling = slingOf(world);
  const [across, up, squared] = [x - sling.x + 90, sling.y - y + 60, topSpeed(world) ** 2];
  const root = Math.sqrt(Math.max(0, squared ** 2 - 900 * (900 * across ** 2 + 2 * up * squared)));
  const elevation = Math.atan2(squared + random.pick([-root, root]), 900 * across);
  return { degrees: (elevation * 180) / Math.PI, power: 1 };
}

/** Somebody who has seen what to try, but whose hand and timing are off. Then they improvise. */
function createPerson(level, random) {
  const error = (size) =>
    size * 2 * (random.range(0, 1) + random.range(0, 1) + random.range(0, 1) - 1.5);
  const plan = SOLUTIONS[level - 1];
  const shots = [];
  const bot = createBot(shots);
  let late = 0;
  let held = {};
  return (sim) => {
    const { loaded, enemies } = sim.status();
    if (loaded && shots.length === shotsTaken(sim.world) && enemies > 0) {
      const wanted =
        plan[shots.length] ?? (random.chance(0.4) ? random.pick(plan) : shotAt(sim.world, random));
      shots.push({
        degrees: wanted.degrees + error(ERROR.degrees),
        // A full pull is easy, since the sling stops there.
        power: wanted.power === 1 ? 1 : wanted.power + error(ERROR.power),
        splitAfter: Math.max(0.2, (wanted.splitAfter ?? 0.35) + error(ERROR.seconds)),
      });
      late = Math.round(60 * Math.abs(error(ERROR.seconds)));
      held = {};
    }
    if (loaded && held.pull === false) return { ...held, pull: late-- > 0 };
    const input = bot(sim);
    held = input;
    return loaded ? { ...input, pull: true } : input;
  };
}

test.runIf(process.env.SWEEP)(
  'a person wins every level now and then',
  { timeout: 600_000 },
  () => {
    const rows = SOLUTIONS.map((_, i) => {
      const ends = Array.from({ length: TRIES }, (_, seed) => {
        const sim = createSim(game, { seed, options: { level: i + 1 } });
        const player = createPerson(i + 1, createRandom(1000 * i + seed));
        stepUntil(sim, () => sim.status().phase !== 'playing', { player, within: seconds(120) });
        return { ...sim.status(), time: sim.tick / 60 };
      });
      const share = (isSo) => Math.round((100 * ends.filter(isSo).length) / TRIES);
      return {
        level: i + 1,
        won: share(({ phase }) => phase === 'won'),
        threeStars: share(({ stars }) => stars === 3),
        seconds: Math.round(ends.reduce((sum, { time }) => sum + time, 0) / TRIES),
      };
    });
    console.table(rows);
    expect(rows.filter(({ won }) => won === 0)).toEqual([]);
  },
);
