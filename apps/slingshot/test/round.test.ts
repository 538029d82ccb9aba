import { createSim, Scored, Velocity } from '@playhead/core';
import { collectEvents, despawnAll, seconds, stepFor, stepUntil, tap } from '@playhead/testing';
import { expect, test } from 'vitest';
import { game } from '../src';
import { Enemy, Projectile } from '../src/sim/components';
import { Ended } from '../src/sim/events';
import { banner, ending, levels } from '../src/view/hud';
import { block, enemy, hurl, range, ready, shoot } from './range';

const isOver = (sim) => sim.status().phase !== 'playing';
const everything = { aim: { x: 0, y: 0 }, pull: true, boulder: true };

function waste(sim, count) {
  for (let i = 0; i < count; i++) {
    stepUntil(sim, () => sim.status().canShoot);
    shoot(sim, 0, 0.2);
  }
}

test('a level opens with its number, title and line, and nobody can act meanwhile', () => {
  const sim = createSim(game, { options: { level: 2 } });
  stepFor(sim, seconds(2), everything);
  expect(banner(sim.status(), sim.world)).toMatchObject({
    title: { en: '2. Big Bang', es: '2. Gran explosión' },
    text: { en: expect.stringContaining('Bomb stars') },
  });
  expect(sim.status()).toMatchObject({ loaded: null, projectiles: 0, canShoot: false, seconds: 0 });
  stepFor(sim, seconds(0.5));
  expect([banner(sim.status(), sim.world), sim.status().canShoot]).toEqual([undefined, true]);
});

test('a win shows a congratulation, the score and the time, and nobody can act meanwhile', () => {
  const sim = ready();
  stepFor(sim, seconds(3) - 1);
  despawnAll(sim.world, Enemy);
  sim.step();
  stepFor(sim, 30, everything);
  expect(sim.status()).toMatchObject({ loaded: null, projectiles: 0, canShoot: false });
  expect(banner(sim.status(), sim.world).text).toEqual({
    en: '10,000 points in 3.0 seconds',
    es: '10.000 puntos en 3,0 segundos',
  });
  stepUntil(sim, isOver, { within: seconds(2) });
  expect(sim.status().phase).toBe('won');
});

test('the congratulation differs from seed to seed', () => {
  const titles = [1, 2, 3, 4, 5, 6].map((seed) => {
    const sim = ready(3, { seed });
    despawnAll(sim.world, Enemy);
    sim.step();
    return banner(sim.status(), sim.world).title.en;
  });
  expect(new Set(titles).size).toBeGreaterThan(2);
});

test.each([
  [1, 3],
  [3, 2],
  [4, 1],
])('a win of level 1 in %i shots earns %i stars', (shots, stars) => {
  const sim = range();
  waste(sim, shots);
  despawnAll(sim.world, Enemy);
  for (const x of [700, 800, 900]) enemy(sim, x, 200);
  stepUntil(sim, isOver);
  expect(sim.status()).toMatchObject({ phase: 'won', stars, score: 3000 + 2000 * (5 - shots) });
});

test('a level is lost once the last shot has played out, and stays lost', () => {
  const sim = range();
  waste(sim, 5);
  stepFor(sim, seconds(1));
  expect(sim.status()).toMatchObject({ phase: 'playing', ammo: [], canShoot: false });
  stepUntil(sim, isOver, { within: seconds(5) });
  expect(ending(sim.status(), sim.world).title.en).toBe('Out of stars');
  despawnAll(sim.world, Enemy);
  stepFor(sim, seconds(3));
  expect(sim.status()).toMatchObject({ phase: 'lost', stars: 0 });
});

test('the last shot can still win', () => {
  const sim = range();
  waste(sim, 5);
  despawnAll(sim.world, Enemy);
  enemy(sim, 800, 900);
  const awards = collectEvents(sim, Scored);
  stepUntil(sim, isOver);
  expect(sim.status().phase).toBe('won');
  expect(awards).toMatchObject([{ points: 1000 }]);
});

test('a level ends though something never stops moving', () => {
  const sim = range();
  waste(sim, 5);
  const restless = sim.world.deref(block(sim, 'wood', 800));
  const jiggle = () => sim.world.add(restless, Velocity({ y: sim.tick % 2 ? -90 : 90 })) ?? {};
  expect(stepUntil(sim, isOver, { player: jiggle })).toBe(seconds(9));
});

/** A range whose only shot has just left the level, so that all is still. */
function spent(options = {}) {
  const sim = range(1, { tuning: { ammo: { total: 1 }, ...options } });
  shoot(sim, 45);
  despawnAll(sim.world, Projectile);
  return sim;
}

test('with no ammo left, a level is lost after 0.7 seconds of calm', () => {
  const sim = spent();
  const endings = collectEvents(sim, Ended);
  expect(stepUntil(sim, isOver) / 60).toBeCloseTo(0.7, 1);
  expect(endings).toEqual([{ isWon: false }]);
});

test('one moving block is enough to put off the loss', () => {
  const sim = spent();
  block(sim, 'stone', 800, 800);
  stepFor(sim, seconds(1.2));
  expect(sim.status().phase).toBe('playing');
});

test.each(['balloon', 'laser'])('a %s star that lies still has not played out', (kind) => {
  const sim = spent({ gravity: 0 });
  hurl(sim, kind, 700, 400);
  stepFor(sim, seconds(1));
  expect(sim.status().phase).toBe('playing');
});

test('a win is announced once, and pays for spare ammo at the sling', () => {
  const sim = range();
  const [endings, awards] = [collectEvents(sim, Ended), collectEvents(sim, Scored)];
  const { x, y } = sim.status().sling;
  despawnAll(sim.world, Enemy);
  stepUntil(sim, isOver);
  expect(endings).toEqual([{ isWon: true }]);
  expect(awards).toMatchObject([{ points: 10_000, at: { x, y } }]);
});

test("a press skips a wide level's tour, and that press shoots nothing", () => {
  const sim = createSim(game, { options: { level: 8 } });
  stepFor(sim, 20);
  stepFor(sim, 10, { aim: { x: 100, y: -150 }, pull: true });
  sim.step();
  expect(sim.status()).toMatchObject({ canShoot: true, projectiles: 0 });
  stepFor(sim, seconds(7));
  expect(sim.status()).toMatchObject({ phase: 'playing', canShoot: true });
});

test('by the first rules a tour runs its course', () => {
  const sim = createSim(game, { options: { level: 8 }, rules: 1, engine: 1 });
  tap(sim, { pull: true });
  expect(sim.status().canShoot).toBe(false);
});

function won(level, input = {}) {
  const sim = ready(level);
  sim.step(input);
  despawnAll(sim.world, Enemy);
  stepUntil(sim, isOver);
  return sim;
}

test.each([
  [10, [10], '9 levels of this world are still to win.'],
  [10, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], 'The whole valley sleeps soundly.'],
  [30, [21, 22, 23, 24, 25, 26, 27, 28, 29, 30], 'The canyon is quiet at last.'],
  [4, Array.from({ length: 30 }, (_, i) => i + 1), expect.stringContaining('The end.')],
])('the end comes only once every level is won: level %i, case %#', (level, winnings, line) => {
  const sim = won(level);
  const progress = Object.fromEntries(winnings.map((each) => [each, { stars: 1 }]));
  expect(ending(sim.status(), sim.world, progress).lines.at(-1).en).toEqual(line);
});

test('a win in Lindsay-Mode shows no stars, since none are kept', () => {
  const sim = won(1, { boulder: true });
  expect(levels.stars(sim.status())).toBe(0);
  expect(
    ending(sim.status(), sim.world)
      .lines.map(({ en }) => en)
      .join(),
  ).not.toContain('star at');
});
