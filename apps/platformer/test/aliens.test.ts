import { Position } from '@playhead/core';
import { collectEvents, seconds, stepFor, stepUntil } from '@playhead/testing';
import { expect, test } from 'vitest';
import { Lessons, Mind, Shot } from '../src/sim/components';
import { AlienStirred, Clanged } from '../src/sim/events';
import { banner } from '../src/view/hud';
import { addAlien, beagle, FLOOR_ROW, hall, put } from './scenes';

const WALL = Array.from({ length: FLOOR_ROW + 1 }, (_, row) => [12, row]);

test.each([
  ['hopper', 13],
  ['bat', 13],
  ['spitter', 15],
  ['ram', 15],
])('a %s gives warning for longer than a person takes to react, and then strikes', (kind, x) => {
  const sim = hall();
  const warnings = collectEvents(sim, AlienStirred);
  const alien = addAlien(sim, kind, x);
  stepUntil(sim, () => warnings.length > 0);
  const warned = stepUntil(sim, () => sim.world.get(alien, Mind).mood === 'attack');
  expect(warned).toBeGreaterThan(seconds(0.4));
  expect(sim.status().hearts).toBe(3);
  stepUntil(sim, () => sim.status().hearts === 2, { within: seconds(1.5) });
});

test('no alien sees through rock', () => {
  const sim = hall({ rock: WALL });
  const warnings = collectEvents(sim, AlienStirred);
  for (const kind of ['hopper', 'bat', 'spitter', 'ram']) addAlien(sim, kind, 13);
  stepFor(sim, seconds(1));
  expect(warnings).toEqual([]);
});

test('a bat swoops at where the beagle was, and goes back to its roost', () => {
  const sim = hall();
  const bat = addAlien(sim, 'bat', 13);
  const roost = sim.world.get(bat, Position);
  stepUntil(sim, () => sim.world.get(bat, Mind).mood === 'attack');
  stepUntil(sim, () => sim.world.get(bat, Mind).mood === 'calm', { player: { move: -1 } });
  expect(sim.status().hearts).toBe(3);
  expect(sim.world.get(bat, Position).y).toBeCloseTo(roost.y);
});

test('a shot ends at a wall', () => {
  const sim = hall({
    rock: [
      [8, FLOOR_ROW],
      [8, FLOOR_ROW - 1],
    ],
  });
  addAlien(sim, 'spitter', 14);
  stepUntil(sim, () => sim.world.query(Shot).length > 0);
  put(sim, { x: 6, y: FLOOR_ROW });
  stepUntil(sim, () => sim.world.query(Shot).length === 0, { within: seconds(1.2) });
  expect(sim.status().hearts).toBe(3);
});

test.each([
  ['urchin', { hearts: 2, enemies: 1 }],
  ['ram', { hearts: 3, enemies: 0 }],
])('landing on the %s gives %j', (kind, after) => {
  const sim = hall();
  addAlien(sim, kind, 20);
  put(sim, { x: 20, y: FLOOR_ROW - 2 });
  stepFor(sim, 20);
  expect(sim.status()).toMatchObject(after);
});

test('a dash kills an urchin', () => {
  const sim = hall();
  addAlien(sim, 'urchin', 12);
  stepFor(sim, 10, { move: 1, dash: true });
  expect(sim.status()).toMatchObject({ hearts: 3, enemies: 0 });
});

test("a dash glances off a ram's face, at no cost", () => {
  const sim = hall();
  const clangs = collectEvents(sim, Clanged);
  addAlien(sim, 'ram', 12);
  stepUntil(sim, () => clangs.length > 0, { player: { move: 1, dash: true } });
  expect(beagle(sim).speedX).toBeLessThan(0);
  expect(sim.status()).toMatchObject({ hearts: 3, enemies: 1 });
});

test('a dash kills a ram that has charged past', () => {
  const sim = hall();
  const ram = addAlien(sim, 'ram', 12, 1);
  sim.world.add(ram, Mind({ left: 1 }));
  stepFor(sim, 12, { move: 1, dash: true });
  expect(sim.status()).toMatchObject({ hearts: 3, enemies: 0 });
});

test('a new alien is explained when it is first met, and only then', () => {
  const sim = hall({ rock: WALL });
  stepFor(sim, seconds(10));
  addAlien(sim, 'urchin', 14);
  stepFor(sim, 10);
  expect(banner(sim.status(), sim.world)?.text.en).toContain('urchin');
  stepFor(sim, seconds(5));
  expect(banner(sim.status(), sim.world)).toBeUndefined();
  expect(sim.world.resource(Lessons).learnt).toEqual(['urchin']);
});
