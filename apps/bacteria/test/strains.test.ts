import { Position } from '@playhead/core';
import { collectEvents, seconds, stepFor } from '@playhead/testing';
import { expect, test } from 'vitest';
import { crustsOf, onRim } from '../src/sim/colonies';
import { Friend, Poison, Warning } from '../src/sim/components';
import { Burst } from '../src/sim/events';
import { DEGREE, dishWith, idsOf, injectAt } from './dish';

/** Injects, and lets go for a while. */
function tap(sim, degrees, wait = 0.5) {
  sim.step(injectAt(degrees));
  stepFor(sim, seconds(wait));
}

function withFriend(colonies, degrees) {
  const sim = dishWith(colonies);
  const angle = degrees * DEGREE;
  sim.world.spawn(Friend({ angle, arc: 8 * DEGREE }), Position(onRim(angle)));
  return sim;
}

test('armour takes two injections, however quick, and the first scores nothing', () => {
  const sim = dishWith([
    [0, 10, 'armoured'],
    [180, 4],
  ]);
  tap(sim, 0, 0.1);
  expect([idsOf(sim), sim.status().score, sim.world.query(Poison).length]).toEqual([[0, 1], 0, 0]);
  tap(sim, 0);
  expect(idsOf(sim)).toEqual([1]);
  expect(sim.status().score).toBeGreaterThan(0);
});

test('a cracked shell closes after three seconds', () => {
  const sim = dishWith([[0, 4, 'armoured']]);
  tap(sim, 0, 3.1);
  tap(sim, 0);
  expect(idsOf(sim)).toEqual([0]);
});

test('poison passes armour by', () => {
  const sim = dishWith([
    [0, 2],
    [9, 2, 'armoured'],
    [-9, 2],
  ]);
  tap(sim, 0, 4);
  expect(idsOf(sim)).toEqual([1]);
});

test('a dividing colony becomes two common ones, which glide apart', () => {
  const sim = dishWith([[0, 14.5, 'dividing']]);
  stepFor(sim, seconds(2));
  const [first, second] = sim.status().colonies;
  expect([first.strain, second.strain]).toEqual(['common', 'common']);
  expect(second.y - first.y).toBeGreaterThan(120);
});

test('a drifter is warned 2.5 seconds before it runs into a burst', () => {
  const sim = dishWith([
    [0, 8, 'drifting'],
    [32, 12],
    [-32, 12],
  ]);
  const bursts = collectEvents(sim, Burst);
  let warned = 0;
  while (bursts.length === 0) {
    sim.step();
    if (sim.world.query(Warning).length > 0) warned++;
  }
  expect(sim.world.time).toBeLessThan(5);
  expect(warned / 60).toBeCloseTo(2.5, 0);
});

test('gold pays six times as much, or escapes at no cost', () => {
  const [common, golden] = ['common', 'golden'].map((strain) => {
    const sim = dishWith([[0, 17, strain]]);
    tap(sim, 0);
    return sim.status().score;
  });
  expect(golden / common).toBeCloseTo(6, 0);
  const sim = dishWith([
    [0, 17, 'golden'],
    [180, 4],
  ]);
  stepFor(sim, seconds(1));
  expect(sim.status()).toMatchObject({ lives: 2, score: 0, colonies: [{ id: 1 }] });
});

test('a friend pays 100 if it is spared, and costs 50 if it is injected', () => {
  const [spared, injected] = [0, 1].map(() => withFriend([[0, 1]], 180));
  tap(spared, 0);
  expect(spared.status()).toMatchObject({ phase: 'won', score: 101 });
  tap(injected, 180);
  expect(injected.status()).toMatchObject({ score: -50, friends: [] });
});

test('poison kills a friend, and so does a colony that touches it', () => {
  const poisoned = withFriend(
    [
      [0, 2],
      [180, 2],
    ],
    12,
  );
  tap(poisoned, 0, 3);
  const eaten = withFriend([[0, 14]], 12);
  stepFor(eaten, seconds(2));
  expect([poisoned.status().friends, eaten.status().friends]).toEqual([[], []]);
});

test('the queen takes six injections, and answers each but the last with a brood', () => {
  const sim = dishWith([[0, 20, 'queen']]);
  tap(sim, 0);
  expect(crustsOf(sim.world)).toHaveLength(5);
  for (let dose = 2; dose <= 5; dose++) tap(sim, 0);
  expect(sim.status().colonies[0].strain).toBe('queen');
  tap(sim, 0);
  expect(idsOf(sim)).not.toContain(0);
});

test('the queen takes every life if she bursts', () => {
  const sim = dishWith([[0, 29.9, 'queen']]);
  stepFor(sim, seconds(0.2));
  expect(sim.status()).toMatchObject({ phase: 'lost', lives: 0 });
});

test.each([
  ['on the spot, over a neighbour', 4, 4],
  ['a little off', 0, -7],
])('a double tap is one hit: %s', (_, first, second) => {
  const sim = dishWith([
    [0, 8],
    [11.5, 6],
    [180, 4],
  ]);
  tap(sim, first, 0.15);
  const { score } = sim.status();
  tap(sim, second, 0.05);
  expect([idsOf(sim), sim.status().score]).toEqual([[1, 2], score]);
});
