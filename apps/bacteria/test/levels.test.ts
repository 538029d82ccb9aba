import { createSim, loadSim } from '@playhead/core';
import { seconds, stepFor } from '@playhead/testing';
import { expect, test } from 'vitest';
import { createBot, game } from '../src';
import { crustsOf } from '../src/sim/colonies';
import { Poison } from '../src/sim/components';
import { LEVELS, NOVELTIES } from '../src/sim/levels';
import { Wave } from '../src/sim/waves';
import { ending } from '../src/view/ending';
import { banner, hint, LESSONS } from '../src/view/lessons';
import { DEGREE, dishWith, injectAt } from './dish';

const onLevel = (level, colonies) => dishWith(colonies, { options: { level } });

test('each dish and strain has a level to itself, which names and explains it', () => {
  expect(NOVELTIES.flat().sort()).toEqual(Object.keys(LESSONS).sort());
  NOVELTIES.forEach(([novelty, ...others], index) => {
    expect(others).toEqual([]);
    if (!novelty || index === 0) return;
    const sim = createSim(game, { options: { level: index + 1 } });
    expect(hint(sim.status(), sim.world, 'touch')).toBe(LESSONS[novelty].rule);
    expect(banner(sim.status(), sim.world)?.title).toBe(LESSONS[novelty].name);
  });
});

test('no two levels in a row bring nothing new, until the last three', () => {
  const isOld = NOVELTIES.slice(0, 18).map((novelties) => novelties.length === 0);
  expect(isOld.filter((old, index) => old && isOld[index + 1])).toEqual([]);
});

test('every level starts with ten colonies, its mix among them, and its friends', () => {
  LEVELS.forEach(({ mix = {}, friends = 0 }, index) => {
    const status = createSim(game, { seed: index, options: { level: index + 1 } }).status();
    expect([status.colonies.length, status.friends.length]).toEqual([10, friends]);
    for (const [strain, count] of Object.entries(mix)) {
      expect(status.colonies.filter((colony) => colony.strain === strain)).toHaveLength(count);
    }
  });
});

test('a cleared wave is rinsed, and the next one comes after a pause', () => {
  const sim = onLevel(2, [[0, 20]]);
  sim.step(injectAt(0));
  stepFor(sim, seconds(1.5));
  expect(sim.status()).toMatchObject({ phase: 'playing', wave: 1, colonies: [] });
  expect(sim.world.query(Poison)).toHaveLength(0);
  stepFor(sim, seconds(1));
  expect([sim.status().wave, sim.status().colonies.length]).toEqual([2, 10]);
});

test('poison runs faster in the hot spring, and freezes in the glacier', () => {
  const [pond, spring, glacier] = [1, 5, 13].map((level) => {
    const sim = onLevel(level, [
      [0, 4],
      [180, 4],
    ]);
    sim.step(injectAt(0));
    stepFor(sim, seconds(2));
    return sim.world.query(Poison).map((ring) => sim.world.get(ring, Poison).radius);
  });
  expect(spring[0] / pond[0]).toBeCloseTo(1.6);
  expect(glacier).toEqual([]);
});

test('the centrifuge turns by 9 degrees a second', () => {
  const sim = onLevel(9, [[0, 4]]);
  stepFor(sim, seconds(2));
  expect(crustsOf(sim.world)[0].angle / DEGREE).toBeCloseTo(18);
});

test('in the hive, growth comes in surges', () => {
  const sim = onLevel(17, [[0, 4]]);
  const [surge, lull] = [0, 1].map(() => {
    const before = crustsOf(sim.world)[0].arc;
    stepFor(sim, seconds(2));
    return crustsOf(sim.world)[0].arc - before;
  });
  expect(surge).toBeGreaterThan(2.5 * lull);
});

test('clearing the queen’s wave cures the dish, and after the celebration the game ends', () => {
  const sim = onLevel(20, [[0, 20]]);
  sim.world.resource(Wave).number = LEVELS[19].waves;
  sim.step(injectAt(0));
  stepFor(sim, seconds(2), { aim: { x: 0, y: 0 } });
  const { score } = sim.status();
  sim.step({ inject: true });
  expect(sim.status()).toMatchObject({ phase: 'playing', isCured: true, score });
  stepFor(sim, seconds(5.1));
  expect(ending(sim.status(), sim.world).title).toMatchObject({ en: 'The End' });
});

test('under rules 1, the last level is one wave of common colonies', () => {
  const status = createSim(game, { rules: 1, options: { level: 20 } }).status();
  expect(status.waves).toBe(1);
  expect(new Set(status.colonies.map(({ strain }) => strain))).toEqual(new Set(['common']));
});

test('a save of a level with every strain goes on exactly, into the next wave', () => {
  const sim = createSim(game, { seed: 4, options: { level: 19 } });
  const bot = createBot();
  while (sim.tick < 420) sim.step(bot(sim));
  const copy = loadSim(game, sim.save());
  while (sim.status().wave < 2) {
    const input = bot(sim);
    sim.step(input);
    copy.step(input);
  }
  expect(copy.hash()).toBe(sim.hash());
});
