import { Climb, createSim, Elevation, Position, Velocity } from '@playhead/core';
import { seconds, stepFor, stepUntil, tap } from '@playhead/testing';
import { describe, expect, test } from 'vitest';
import { createBot, game } from '../src';
import { Cheating, Obstacle, Orb } from '../src/sim/components';
import { sphereOf } from '../src/sim/course';
import { setsRecord } from '../src/sim/status';
import { banner, hud } from '../src/view/hud';
import { approach, onEmptyRoad, pass, ROW } from './empty-road';

const WIDTHS = [1, 2, 3];
const messageOf = (sim) => banner(sim.status(), sim.world)?.text.en;

test('a run starts in the middle lane, with 5 health and 10 ability points', () => {
  expect(createSim(game).status()).toEqual({
    phase: 'playing',
    score: 0,
    health: 5,
    ability: 10,
    lane: 1,
    airborne: false,
    invincible: false,
    distance: 0,
    obstacles: expect.any(Number),
  });
});

describe('moving', () => {
  test('the sphere rolls by itself, and slowly gains speed up to a cap', () => {
    const sim = onEmptyRoad();
    const speeds = [1, 10, 80, 80, 30].map((time) => {
      stepFor(sim, seconds(time));
      return -sim.world.get(sphereOf(sim.world), Velocity).y;
    });
    expect(speeds.map(Math.round)).toEqual([18, 19, 30, 38, 38]);
  });

  test('a press moves it one lane, however long it is held, and never off the road', () => {
    const sim = onEmptyRoad({ lane: 0 });
    const places = ['right', 'right', 'right', 'left', 'left', 'left'].map((action) => {
      stepFor(sim, 30, { [action]: true });
      sim.step();
      return [
        sim.status().lane,
        Math.round(sim.world.get(sphereOf(sim.world), Position).x * 10) + 0,
      ];
    });
    expect(places).toEqual([
      [1, 0],
      [2, 24],
      [2, 24],
      [1, 0],
      [0, -24],
      [0, -24],
    ]);
  });
});

describe('orbs', () => {
  test.each([
    ['health', { health: 901, ability: 900 }],
    ['ability', { health: 900, ability: 901 }],
  ])('a %s orb adds 1, with no ceiling', (gives, after) => {
    const sim = onEmptyRoad({ orb: { gives }, health: 900, ability: 900 });
    expect(pass(sim)).toMatchObject({ ...after, score: 0 });
  });

  test('an orb in another lane gives nothing', () => {
    expect(pass(onEmptyRoad({ orb: { gives: 'health', lane: 2 } })).health).toBe(5);
  });

  test.each([
    [0.32, 5],
    [0.08, 6],
  ])('a jump %f seconds before a health orb leaves %i health', (early, health) => {
    const sim = onEmptyRoad({ orb: { gives: 'health' } });
    approach(sim, early);
    tap(sim, { jump: true });
    expect(pass(sim).health).toBe(health);
  });

  test.each([
    [1.1, 6],
    [1.2, 5],
  ])('passing %f metres from the centre of a health orb leaves %i health', (x, health) => {
    const sim = onEmptyRoad({ orb: { gives: 'health' } });
    sim.world.add(sim.world.first(Orb), Position({ x }));
    expect(pass(sim).health).toBe(health);
  });
});

describe('obstacles', () => {
  test.each(WIDTHS)('one of %i lanes takes as much health, once, at any speed', (lanes) => {
    for (const speed of [5, 38, 400]) {
      expect(pass(onEmptyRoad({ obstacle: { lanes }, speed }))).toMatchObject({
        health: 5 - lanes,
        score: 0,
      });
    }
  });

  test.each([
    [1, 0, [4, 5, 5]],
    [1, 2, [5, 5, 4]],
    [2, 0, [3, 3, 5]],
    [2, 1, [5, 3, 3]],
    [3, 0, [2, 2, 2]],
  ])(
    'one of %i lanes from lane %i blocks those alone, and going round scores nothing',
    (lanes, firstLane, healths) => {
      const ends = [0, 1, 2].map((lane) =>
        pass(onEmptyRoad({ obstacle: { lanes, firstLane }, lane })),
      );
      expect(ends).toMatchObject(healths.map((health) => ({ health, score: 0 })));
    },
  );

  test.each(WIDTHS)(
    'jumping over one of %i lanes scores as much, early or late, slow or fast',
    (lanes) => {
      for (const speed of [18, 38]) {
        for (const early of [0.16, 0.32, 0.5]) {
          const sim = onEmptyRoad({ obstacle: { lanes }, speed });
          approach(sim, early);
          tap(sim, { jump: true });
          expect(pass(sim)).toMatchObject({ score: lanes, health: 5, ability: 9, obstacles: 0 });
        }
      }
    },
  );

  test('no timing of a jump both scores and hurts, or does neither', () => {
    const ends = new Set();
    for (let ticks = 0; ticks < 50; ticks++) {
      const sim = onEmptyRoad({ obstacle: { lanes: 3 } });
      approach(sim, ticks / 60);
      tap(sim, { jump: true });
      const { score, health } = pass(sim);
      ends.add(`score ${score}, health ${health}`);
    }
    expect([...ends].sort()).toEqual(['score 0, health 2', 'score 3, health 5']);
  });

  test('a jump beside an obstacle scores nothing', () => {
    const sim = onEmptyRoad({ obstacle: { lanes: 2 }, lane: 2 });
    approach(sim, 0.32);
    tap(sim, { jump: true });
    expect(pass(sim)).toMatchObject({ score: 0, health: 5 });
  });

  test.each([
    [1.4, 4, 1],
    [1.55, 5, 0],
  ])(
    'a graze hurts just where a jump would score: %f metres off its middle',
    (x, health, score) => {
      const [rolled, jumped] = [false, true].map((jump) => {
        const sim = onEmptyRoad({ obstacle: { lanes: 1 } });
        sim.world.add(sim.world.first(Obstacle), Position({ x }));
        approach(sim, 0.32);
        tap(sim, { jump });
        return pass(sim);
      });
      expect([rolled.health, jumped.score]).toEqual([health, score]);
    },
  );

  test('a jump that swerves away from above an obstacle still scores', () => {
    const sim = onEmptyRoad({ obstacle: { lanes: 1 } });
    approach(sim, 0.32);
    tap(sim, { jump: true });
    approach(sim, 0.045);
    tap(sim, { left: true });
    expect(pass(sim)).toMatchObject({ score: 1, health: 5 });
  });

  test('a jump that lands short of an obstacle, and then goes round it, scores nothing', () => {
    const sim = onEmptyRoad({ obstacle: { lanes: 1 } });
    tap(sim, { jump: true });
    approach(sim, 0.5);
    tap(sim, { left: true });
    expect(pass(sim)).toMatchObject({ score: 0, health: 5, ability: 9 });
  });

  test.each([
    [1, 1.15],
    [2, 1],
    [3, 0.9],
  ])('one of %i lanes is %f metres high', (lanes, top) => {
    const healths = [top - 0.05, top + 0.05].map((z) => {
      const sim = onEmptyRoad({ obstacle: { lanes } });
      sim.world.add(sphereOf(sim.world), Elevation({ z }), Climb({ gravity: 0 }));
      return pass(sim).health;
    });
    expect(healths).toEqual([5 - lanes, 5]);
  });

  test('a jump scores as soon as the obstacle is behind the sphere', () => {
    const sim = onEmptyRoad({ obstacle: { lanes: 1 } });
    approach(sim, 0.32);
    stepUntil(sim, () => sim.status().score > 0, { player: { jump: true } });
    expect(sim.status().distance - ROW).toBeGreaterThan(0.9);
    expect(sim.status().distance - ROW).toBeLessThan(1.3);
  });
});

describe('abilities', () => {
  test('a jump costs 1, and starts only from the ground', () => {
    const sim = onEmptyRoad();
    tap(sim, { jump: true });
    tap(sim, { jump: true });
    expect(sim.status()).toMatchObject({ airborne: true, ability: 9 });
    expect(stepUntil(sim, () => !sim.status().airborne)).toBe(35);
    sim.step({ jump: true });
    expect(sim.status()).toMatchObject({ airborne: true, ability: 8 });
  });

  test('the special costs 5, destroys every obstacle ahead for no score, and leaves the orbs', () => {
    const sim = createSim(game);
    const orbs = sim.world.query(Orb);
    expect(sim.status().obstacles).toBeGreaterThanOrEqual(5);
    sim.step({ special: true });
    expect(sim.status()).toMatchObject({ ability: 5, obstacles: 0, score: 0 });
    expect(sim.world.query(Orb)).toEqual(orbs);
    stepFor(sim, seconds(14));
    expect(sim.status()).toMatchObject({
      score: 0,
      health: expect.toSatisfy((health) => health >= 5),
    });
    expect(sim.status().obstacles).toBeGreaterThan(0);
  });

  test.each([
    ['jump', 1, { airborne: true }],
    ['special', 5, { obstacles: 0 }],
  ])('a %s can spend the last %i points', (move, ability, after) => {
    const sim = onEmptyRoad({ obstacle: { lanes: 1 }, ability });
    sim.step({ [move]: true });
    expect(sim.status()).toMatchObject({ ...after, ability: 0 });
  });

  test('the special is always worth five jumps', () => {
    const sim = createSim(game, { seed: 4 });
    const bot = createBot();
    let fewest = Infinity;
    for (let i = 0; i < seconds(60); i++) {
      sim.step({ ...bot(sim), special: false });
      fewest = Math.min(fewest, sim.status().obstacles);
    }
    expect(fewest).toBeGreaterThanOrEqual(5);
  });

  test.each([
    ['jump', 0, 'A jump needs 1 ability point'],
    ['special', 4, 'The shock wave needs 5 ability points: you have 4'],
  ])(
    'a %s with %i points does not happen, and the HUD says why for a moment',
    (move, ability, why) => {
      const sim = onEmptyRoad({ obstacle: { lanes: 1, firstLane: 0 }, ability });
      stepFor(sim, 10);
      tap(sim, { [move]: true });
      expect(sim.status()).toMatchObject({ ability, airborne: false, obstacles: 1 });
      expect(messageOf(sim)).toContain(why);
      stepFor(sim, seconds(10));
      expect(messageOf(sim)).toBeUndefined();
    },
  );
});

describe('the end', () => {
  test('health stops at 0, which is Game Over, and the wreck does nothing more', () => {
    const sim = onEmptyRoad({ obstacle: { lanes: 3 }, health: 2 });
    expect(pass(sim)).toMatchObject({ phase: 'lost', health: 0 });
    const place = sim.world.get(sphereOf(sim.world), Position);
    tap(sim, { left: true, jump: true, special: true, healthUp: true });
    expect(game.status(sim.world)).toMatchObject({
      phase: 'lost',
      lane: 1,
      ability: 10,
      airborne: false,
    });
    expect(sim.world.get(sphereOf(sim.world), Position)).toEqual(place);
  });

  test('a player who does nothing loses', () => {
    const sim = createSim(game);
    stepUntil(sim, () => sim.status().phase !== 'playing');
    expect(sim.status()).toMatchObject({ phase: 'lost', score: 0 });
  });
});

describe('cheats', () => {
  test.each([
    ['healthUp', { health: 6 }],
    ['healthDown', { health: 4 }],
    ['abilityUp', { ability: 11 }],
    ['abilityDown', { ability: 9 }],
    ['invincible', { invincible: true }],
  ])('%s acts once for a press, and costs the run its record', (cheat, after) => {
    const sim = onEmptyRoad();
    expect(sim.world.resource(Cheating).hasCheated).toBe(false);
    stepFor(sim, 5, { [cheat]: true });
    expect(sim.status()).toMatchObject({ health: 5, ability: 10, invincible: false, ...after });
    expect(sim.world.resource(Cheating).hasCheated).toBe(true);
    expect(setsRecord(sim.status(), sim.world)).toBe(false);
  });

  test('a run without one keeps its record', () => {
    const sim = onEmptyRoad();
    tap(sim, { left: true, jump: true, special: true });
    expect(setsRecord(sim.status(), sim.world)).toBe(true);
  });

  test('ability stops at 0, and the last health ends the run', () => {
    const sim = onEmptyRoad({ health: 1, ability: 0 });
    tap(sim, { abilityDown: true, healthDown: true });
    expect(sim.status()).toMatchObject({ ability: 0, health: 0, phase: 'lost' });
  });

  test.each([
    [1, 5],
    [2, 2],
  ])(
    'after %i presses of invincibility a wall leaves %i health, and no score',
    (presses, health) => {
      const sim = onEmptyRoad({ obstacle: { lanes: 3 } });
      for (let i = 0; i < presses; i++) tap(sim, { invincible: true });
      expect(pass(sim)).toMatchObject({ health, score: 0 });
    },
  );
});

test('the HUD shows health, score and ability as numbers, and the distance', () => {
  const sim = createSim(game);
  stepFor(sim, seconds(2));
  const shown = hud.map(({ label, value }) => [label.en, value(sim.status(), sim.world)]);
  expect(shown.filter(([, value]) => value !== '')).toEqual([
    ['Health', 5],
    ['Ability', 10],
    ['Distance', { en: '30 m', es: '30 m' }],
    ['Score', 0],
  ]);
});
