import { Position, Rotation, Velocity } from '@playhead/core';
import { collectEvents, seconds, stepFor, stepUntil, theOnly } from '@playhead/testing';
import { expect, test } from 'vitest';
import { Block, Flier, Rope } from '../src/sim/components';
import { Exploded, RopeCut, Warped } from '../src/sim/events';
import {
  at,
  beam,
  box,
  bridge,
  flier,
  grump,
  hinge,
  hung,
  keg,
  line,
  windmill,
} from '../src/sim/levels/kit';
import { Round } from '../src/sim/round';
import { built, hurl } from './range';

const grumpsLeft = (sim) => sim.status().enemies - 1;

test.each([
  ['a fast star cuts a rope, and its load crushes a grump', 1400, 1],
  ['a slow star only brushes it', 60, 0],
])('%s', (_, speed, cuts) => {
  const sim = built([...hung(box('stone', 800, 200), 500), grump(800, 0)]);
  const cut = collectEvents(sim, RopeCut);
  const star = hurl(sim, 'basic', speed > 100 ? 700 : 790, 450, { x: speed });
  stepFor(sim, 8);
  sim.world.despawn(star);
  stepFor(sim, seconds(1));
  expect([cut.length, grumpsLeft(sim)]).toEqual([cuts, 1 - cuts]);
});

test('a rope that is tied to nothing is left out', () => {
  const sim = built([line('rope', at(600, 300), at(600, 500)), hinge(700, 300)]);
  expect(sim.world.query(Rope)).toEqual([]);
});

test('a bridge carries a grump until one plank breaks', () => {
  const sim = built([bridge(600, 960, 300), grump(780, 301)]);
  stepFor(sim, seconds(2));
  expect(grumpsLeft(sim)).toBe(1);
  hurl(sim, 'basic', 680, 400, { y: 700 });
  stepFor(sim, seconds(3));
  expect(grumpsLeft(sim)).toBe(0);
});

test('a keg sets off the next, whose blast reaches a grump that the first could not', () => {
  const sim = built([keg(600, 0), keg(730, 0), grump(860, 0)]);
  const blasts = collectEvents(sim, Exploded);
  hurl(sim, 'basic', 600, 120, { y: 600 });
  stepFor(sim, seconds(1));
  expect([blasts.length, grumpsLeft(sim)]).toEqual([2, 0]);
});

test.each(['basic', 'bomb'])(
  'a %s star turns an iron beam on its hinge, and never breaks it',
  (kind) => {
    const sim = built([beam('iron', 800, 300, 200), hinge(800, 310)]);
    const iron = theOnly(sim.world, Block);
    hurl(sim, kind, 880, 380, { y: 900 });
    stepFor(sim, 15);
    expect(sim.world.get(iron, Rotation).angle).toBeGreaterThan(0.3);
    expect(sim.world.get(iron, Position).y).toBeCloseTo(-310, 0);
  },
);

test('a mill turns once in four seconds, and neither it nor a flier keeps a level from calm', () => {
  const sim = built([...windmill(800, 300, 200), flier(at(1000, 200), at(1000, 400))]);
  stepFor(sim, seconds(2) - sim.tick);
  const { world } = sim;
  expect(world.get(world.first(Block), Rotation).angle).toBeCloseTo(Math.PI, 1);
  expect(world.get(theOnly(world, Flier), Position).y).toBeCloseTo(-400, 0);
  expect(world.resource(Round).calm).toBeGreaterThan(1.9);
});

test('wind lifts a star that crosses it, and no other', () => {
  const sim = built([line('wind', at(700, 0), at(700, 400))]);
  const stars = [300, 560].map((height) => hurl(sim, 'basic', 600, height, { x: 800 }));
  stepFor(sim, 16);
  expect(stars.map((star) => Math.sign(sim.world.get(star, Velocity).y))).toEqual([-1, 1]);
});

test('a star leaves the second gate as it entered the first, and gates work one way', () => {
  const sim = built([line('gates', at(600, 300), at(1000, 500))]);
  const warps = collectEvents(sim, Warped);
  const star = hurl(sim, 'basic', 500, 300, { x: 900 });
  stepUntil(sim, () => warps.length > 0, { within: 10 });
  stepFor(sim, 3);
  expect(sim.world.get(star, Position).x).toBeCloseTo(1060, 0);
  expect([warps.length, sim.world.get(star, Velocity).x]).toEqual([1, expect.closeTo(900)]);
});
