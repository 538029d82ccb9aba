import { createSim, Position, Score } from '@playhead/core';
import { collectEvents, seconds, stepFor, stepUntil, tap } from '@playhead/testing';
import { describe, expect, test } from 'vitest';
import { game } from '../src';
import { Poison, Warning } from '../src/sim/components';
import { Burst, Injected, Warned } from '../src/sim/events';
import { PoisonRing } from '../src/sim/prefabs';
import { DEGREE, dishWith, idsOf, injectAt } from './dish';

const FROZEN = { tuning: { colony: { growth: 0 } } };
const isOver = (sim) => sim.status().phase !== 'playing';

describe('the start', () => {
  test('ten colonies lie on the rim of a dish that is centred on the origin, oldest first', () => {
    const sim = createSim(game);
    const { colonies, dish } = sim.status();
    expect(sim.status()).toMatchObject({ phase: 'playing', score: 0, lives: 2, infection: 0 });
    expect(idsOf(sim)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    for (const { x, y } of colonies) expect(Math.hypot(x, y)).toBeCloseTo(dish.radius);
  });

  test('each is a crust of 4 degrees', () => {
    for (const { arc } of createSim(game).status().colonies) expect(arc / DEGREE).toBeCloseTo(4);
  });

  test('the seed chooses their places, and none touch for the first seconds', () => {
    const places = new Set();
    for (let seed = 1; seed <= 20; seed++) {
      const sim = createSim(game, { seed });
      places.add(sim.status().colonies[0].x);
      stepFor(sim, seconds(3));
      expect(idsOf(sim)).toHaveLength(10);
    }
    expect(places.size).toBe(20);
  });
});

describe('growth', () => {
  function threeSightings(level) {
    const sim = createSim(game, { options: { level } });
    return [0, 1, 2].map(() => {
      stepFor(sim, seconds(0.5));
      return sim.status().colonies[0];
    });
  }

  test('a colony grows at a steady rate, evenly in both directions', () => {
    const [a, b, c] = threeSightings(1);
    expect(b.arc).toBeGreaterThan(a.arc);
    expect(c.arc - b.arc).toBeCloseTo(b.arc - a.arc, 9);
    expect([c.x, c.y]).toEqual([a.x, a.y]);
  });

  test('later levels grow faster', () => {
    expect(threeSightings(2)[0].arc).toBeGreaterThan(threeSightings(1)[0].arc);
  });
});

describe('injecting', () => {
  test('a hit removes the colony at once, and tells the view where', () => {
    const sim = dishWith([
      [0, 10],
      [180, 10],
    ]);
    const hits = collectEvents(sim, Injected);
    sim.step(injectAt(0));
    expect(idsOf(sim)).toEqual([1]);
    expect(hits).toMatchObject([{ at: { x: 300, y: 0 } }]);
  });

  test('the longer the player waited, the more it scores', () => {
    const scores = [0, 1, 4, 8, 12, 16].map((wait) => {
      const sim = dishWith([[0, 4]]);
      stepFor(sim, seconds(wait));
      sim.step(injectAt(0));
      return sim.status().score;
    });
    expect(scores).toEqual([4, 5, 10, 22, 47, 96]);
  });

  test('between two colonies, the nearer one is hit', () => {
    const sim = dishWith([
      [355, 4],
      [5, 4],
    ]);
    sim.step(injectAt(1));
    expect(idsOf(sim)).toEqual([0]);
  });

  test.each([
    ['95 units inside the rim', { x: 205, y: 0 }],
    ['45 units outside it', { x: 345, y: 0 }],
    ['just under 5 degrees past its end', injectAt(-9.9).aim],
  ])('an injection %s still hits', (_, aim) => {
    const sim = dishWith([[0, 10]]);
    sim.step({ aim, inject: true });
    expect(idsOf(sim)).toEqual([]);
  });

  test('holding the button injects once', () => {
    const sim = dishWith([
      [0, 10],
      [180, 10],
    ]);
    stepFor(sim, 30, injectAt(90));
    expect(sim.status().score).toBe(-20);
  });

  test.each([
    ['the centre', { x: 0, y: 0 }],
    ['bare rim', injectAt(11).aim],
    ['far outside the dish', { x: 400, y: 0 }],
  ])('a miss on %s costs 20 points and releases no poison', (_, aim) => {
    const sim = dishWith([[0, 10]]);
    tap(sim, { aim, inject: true });
    expect(sim.status()).toMatchObject({ score: -20, lives: 2, colonies: [{ id: 0 }] });
    expect(sim.world.query(Poison)).toEqual([]);
  });
});

describe('poison', () => {
  test('it destroys each colony as it reaches it, for no score, and ends beyond the far rim', () => {
    const sim = dishWith(
      [
        [0, 10],
        [180, 10],
        [330, 10],
      ],
      FROZEN,
    );
    tap(sim, injectAt(0));
    const { score } = sim.status();

    const ticks = stepUntil(sim, () => idsOf(sim).length === 1);
    expect(idsOf(sim)).toEqual([1]);
    const chordToNearEnd = 600 * Math.sin((25 * DEGREE) / 2);
    expect((ticks / 60) * sim.tuning.poisonSpeed).toBeCloseTo(chordToNearEnd, -0.5);

    stepUntil(sim, isOver);
    expect(sim.status()).toMatchObject({ phase: 'won', score, lives: 2 });
    stepUntil(sim, () => sim.world.query(Poison).length === 0, { within: seconds(3) });
  });

  test.each([120, 60])(
    'from the top of the dish it reaches the near end of one at %i degrees',
    (middle) => {
      const sim = dishWith(
        [
          [90, 10],
          [middle, 20],
        ],
        FROZEN,
      );
      sim.step(injectAt(90));
      const chordToNearEnd = 600 * Math.sin((20 * DEGREE) / 2);
      expect((stepUntil(sim, isOver) / 60) * sim.tuning.poisonSpeed).toBeCloseTo(chordToNearEnd, 0);
    },
  );

  test('a colony that is poisoned as it touches a younger one does not consume it', () => {
    const sim = dishWith([
      [0, 10],
      [10, 10],
    ]);
    sim.world.spawn(PoisonRing, Position(injectAt(0).aim));
    sim.step();
    expect(sim.status().colonies).toMatchObject([{ id: 1, arc: expect.closeTo(10 * DEGREE) }]);
  });
});

describe('the limit', () => {
  test('a colony bursts at 30 degrees and is gone, for 20 points and a life', () => {
    const sim = dishWith([
      [0, 29],
      [180, 4],
    ]);
    stepUntil(sim, () => sim.status().colonies[0].arc > 29.98 * DEGREE);
    expect(sim.status().lives).toBe(2);
    sim.step();
    expect(sim.status()).toMatchObject({ phase: 'playing', score: -20, lives: 1 });
    expect(idsOf(sim)).toEqual([1]);
  });

  test.each([
    ['a colony', [[0, 20]], 1],
    [
      'each of two that will merge past the limit',
      [
        [350, 12],
        [10, 12],
      ],
      2,
    ],
  ])('%s is warned 2.5 seconds ahead', (_, colonies, count) => {
    const sim = dishWith(colonies);
    const warnings = collectEvents(sim, Warned);
    stepUntil(sim, () => warnings.length > 0);
    expect(stepUntil(sim, isOver) / 60).toBeCloseTo(2.5, 1);
    expect(warnings).toHaveLength(count);
  });

  test.each([
    ['alone', [[0, 28.5]]],
    [
      'by merging',
      [
        [350, 18.5],
        [10, 18.5],
      ],
    ],
  ])('a warning counts down the seconds to a burst %s', (_, colonies) => {
    const sim = dishWith(colonies);
    sim.step();
    const { seconds: foretold } = sim.world.get(sim.world.first(Warning), Warning);
    expect(Math.abs(stepUntil(sim, isOver) / 60 - foretold)).toBeLessThan(0.125);
  });

  test('a warning is lifted when the neighbour is injected', () => {
    const sim = dishWith(
      [
        [350, 18],
        [10, 18],
      ],
      { omit: ['poisonColonies'] },
    );
    sim.step();
    expect(sim.world.query(Warning)).toHaveLength(2);
    sim.step(injectAt(10));
    expect(sim.world.query(Warning)).toEqual([]);
  });

  test('a colony is not warned of a neighbour that will burst before they touch', () => {
    const sim = dishWith([
      [0, 29],
      [20, 6],
    ]);
    sim.step();
    expect(sim.world.query(Warning)).toHaveLength(1);
  });

  test('infection rises with the time that colonies live, and jumps at a burst', () => {
    const sim = dishWith([
      [0, 20],
      [120, 4],
      [240, 4],
    ]);
    const bursts = collectEvents(sim, Burst);
    stepFor(sim, seconds(2.1));
    expect(sim.status().infection).toBe(6);
    stepUntil(sim, () => bursts.length > 0);
    expect(sim.status().infection).toBe(18 + 100);
  });
});

describe('the end', () => {
  function endOf(colonies, score, input = {}) {
    const sim = dishWith(colonies);
    sim.world.resource(Score).points = score;
    stepUntil(sim, isOver, { player: input });
    return sim.status();
  }

  test.each([
    [500, -1],
    [40, -1],
    [10, -30],
  ])('a second burst loses, and turns %i points into %i', (before, after) => {
    const status = endOf(
      [
        [0, 29],
        [120, 28],
        [240, 4],
      ],
      before,
    );
    expect(status).toMatchObject({ phase: 'lost', lives: 0, score: after });
  });

  test.each([
    [-4, 0, 'won'],
    [-5, -1, 'lost'],
  ])('clearing the dish from %i points to %i is %s', (before, score, phase) => {
    expect(endOf([[0, 4]], before, injectAt(0))).toMatchObject({ phase, score, colonies: [] });
  });

  test('a player with points to spare survives the last colony bursting, and wins', () => {
    expect(endOf([[0, 29]], 50)).toMatchObject({ phase: 'won', score: 30, lives: 1 });
  });
});
