import { createSim, Position } from '@playhead/core';
import { seconds, stepFor, stepUntil, tap } from '@playhead/testing';
import { describe, expect, test } from 'vitest';
import { game, generateLevel } from '../src';
import { twistOf } from '../src/sim/cave/features';
import { SLOPE_RIGHT, SPIKES, VENT } from '../src/sim/cave/terrain';
import { beagleOf, caveOf, hasPower, PowerUp, Spring, Treasure } from '../src/sim/components';
import { ventAt } from '../src/sim/hazards';
import { PowerUpPrefab, TreasurePrefab } from '../src/sim/prefabs';
import { spawnLift, standingIn } from '../src/sim/systems/stocking';
import { SPECIES, TILE, Tuning } from '../src/sim/tuning';
import { addAlien, addEnemy, beagle, FLOOR_ROW, hall, put } from './scenes';

const onFloor = (x) => Position(standingIn({ x, y: FLOOR_ROW }));

describe('the ground', () => {
  test('spikes cost a heart, unless they are jumped', () => {
    const heartsAfter = (jump) => {
      const sim = hall({ rock: [12, 13, 14].map((x) => [x, FLOOR_ROW, SPIKES]) });
      stepFor(sim, seconds(1), { move: 1, jump });
      return sim.status().hearts;
    };
    expect([heartsAfter(false), heartsAfter(true)]).toEqual([2, 3]);
  });

  test('a vent hurts only while it flares, and flickers first', () => {
    const sim = hall({ rock: [[20, FLOOR_ROW, VENT]] });
    const state = () => ventAt(20, sim.world.time, Tuning.defaults);
    stepUntil(sim, () => state() === 'quiet');
    put(sim, { x: 20, y: FLOOR_ROW });
    stepUntil(sim, () => state() === 'warning');
    expect(stepUntil(sim, () => sim.status().hearts === 2) / 60).toBeCloseTo(0.7, 1);
  });

  test('the beagle runs up a slope without a jump', () => {
    const step = [13, 14, 15, 16, 17].map((x) => [x, FLOOR_ROW]);
    const sim = hall({ rock: [[12, FLOOR_ROW, SLOPE_RIGHT], ...step] });
    const { y } = beagle(sim);
    stepUntil(sim, () => beagle(sim).x > 14 * TILE, { player: { move: 1 }, within: seconds(1) });
    expect(beagle(sim).y).toBeCloseTo(y - TILE);
  });

  test('a spring throws the beagle twice as high as a jump', () => {
    const sim = hall();
    const { y } = beagle(sim);
    sim.world.spawn(Spring, onFloor(10));
    sim.step();
    stepUntil(sim, () => beagle(sim).speedY >= 0);
    expect(y - beagle(sim).y).toBeGreaterThan(2 * Tuning.defaults.moves.jumpHeight);
  });

  test.each([
    { across: 0, up: 5 },
    { across: 5, up: 0 },
  ])('a lift carries the beagle %j', (way) => {
    const sim = hall();
    spawnLift(sim.world, { x: 20, y: 12, ...way });
    put(sim, { x: 20, y: 12 });
    const { x, y } = beagle(sim);
    stepFor(sim, seconds(3));
    expect(beagle(sim)).toMatchObject({
      x: expect.closeTo(x + way.across * TILE, 0),
      y: expect.closeTo(y - way.up * TILE, 0),
    });
  });
});

describe('powers', () => {
  function hallWith(kind) {
    const sim = hall({ tuning: { enemies: { heartChance: 0, treasureChance: 0 } } });
    sim.world.spawn(PowerUpPrefab, PowerUp({ kind }), onFloor(10));
    sim.step();
    return sim;
  }
  const holds = ({ world }, kind) => hasPower(world, beagleOf(world), kind);

  test('a shield takes one hit', () => {
    const sim = hallWith('shield');
    addEnemy(sim, 10);
    stepUntil(sim, () => !holds(sim, 'shield'), { within: 5 });
    expect(sim.status().hearts).toBe(3);
  });

  test('a magnet draws in the treasure that is near', () => {
    const sim = hallWith('magnet');
    for (const x of [14, 16])
      sim.world.spawn(TreasurePrefab, Treasure({ kind: 'bone' }), onFloor(x));
    stepFor(sim, 30);
    expect(sim.status().score).toBe(5);
  });

  test('a comet runs through armour, for ten seconds', () => {
    const sim = hallWith('comet');
    addAlien(sim, 'ram', 12);
    stepFor(sim, 30, { move: 1 });
    expect(sim.status()).toMatchObject({ hearts: 3, enemies: 0 });
    expect((30 + stepUntil(sim, () => !holds(sim, 'comet'))) / 60).toBeCloseTo(10, 1);
  });

  test('a big bark kills a row of aliens that the dash falls short of', () => {
    const sim = hallWith('bark');
    for (const x of [18, 20]) addEnemy(sim, x);
    sim.step({ move: 1, dash: true });
    stepFor(sim, 30);
    expect(sim.status()).toMatchObject({ enemies: 0, score: 2 });
  });

  test('a retry takes powers away', () => {
    const sim = hallWith('shield');
    tap(sim, { reset: true });
    expect(holds(sim, 'shield')).toBe(false);
  });
});

describe('twists', () => {
  /** The twist comes on level 1, which keeps the cave small. */
  const twisted = (twist) => ({ twists: { [twist]: { from: 1 } } });

  test('each has a level from 11 to 17, and comes back ten levels on', () => {
    const twists = [10, 11, 12, 13, 14, 15, 16, 17, 21].map((level) =>
      twistOf(level, Tuning.defaults),
    );
    expect(twists).toEqual([
      undefined,
      'float',
      undefined,
      'quake',
      'slick',
      undefined,
      'hoard',
      'swarm',
      'float',
    ]);
  });

  test('in low gravity a jump lasts longer, and goes no higher', () => {
    const [plain, floating] = [{}, twisted('float')].map((tuning) => {
      const sim = hall({ tuning });
      sim.step({ jump: true });
      const ticks = stepUntil(sim, () => beagle(sim).speedY >= 0, { player: { jump: true } });
      return { ticks, top: beagle(sim).y };
    });
    expect(floating.ticks / plain.ticks).toBeCloseTo(1.5, 1);
    expect(floating.top).toBeCloseTo(plain.top, 0);
  });

  test('on slick ice the beagle slides more than a tile', () => {
    const sim = hall({ tuning: twisted('slick') });
    stepFor(sim, 20, { move: 1 });
    const { x } = beagle(sim);
    stepFor(sim, 30);
    expect(beagle(sim).x - x).toBeGreaterThan(TILE);
  });

  test.each([
    [8, true],
    [2, false],
  ])('in a quake, whether rocks fall from a ceiling %i tiles up is %s', (height, isHurt) => {
    const rock = Array.from({ length: 20 }, (_, x) => [x, FLOOR_ROW - height]);
    const sim = hall({ rock, tuning: { twists: { quake: { from: 1, pause: 0.1 } } } });
    stepFor(sim, seconds(4));
    expect(sim.status().hearts < 3).toBe(isHurt);
  });

  test.each([
    ['swarm', ({ enemies }) => enemies.map(({ species }) => SPECIES[species] === 'bat')],
    ['hoard', ({ items }) => items.map(({ kind }) => kind === 'bone')],
  ])('a %s fills most of its cave', (twist, marksOf) => {
    const marks = marksOf(caveOf(createSim(game, { tuning: twisted(twist) }).world).level);
    expect(marks.filter(Boolean).length).toBeGreaterThan(marks.length / 2);
  });
});

describe('the levels', () => {
  function thingsIn({ enemies, features, isDark, hasBoss }) {
    const hasTile = (wanted) => features.tiles.some(({ tile }) => tile === wanted);
    return [
      ...enemies.map(({ species }) => SPECIES[species]),
      ...features.powers.map(({ kind }) => kind),
      features.springs.length > 0 && 'spring',
      features.lifts.length > 0 && 'lift',
      hasTile(SPIKES) && 'spikes',
      hasTile(VENT) && 'vent',
      isDark && 'dark',
      hasBoss && 'boss',
    ].filter(Boolean);
  }

  test('each of the first nine brings in what the README says', () => {
    const known = new Set(['snail', 'blob', 'cat']);
    const news = Array.from({ length: 9 }, (_, index) => {
      const things = [1, 2].flatMap((seed) => thingsIn(generateLevel(seed, index + 1)));
      return things.filter((thing) => !known.has(thing) && known.add(thing)).sort();
    });
    expect(news).toEqual([
      ['shield', 'spring'],
      ['hopper', 'spikes'],
      ['lift', 'magnet', 'urchin'],
      ['bat', 'dark'],
      ['boss'],
      ['spitter'],
      ['ram'],
      ['vent'],
      ['comet'],
    ]);
  });

  test('a sky is of the same theme as its rock', () => {
    for (const number of [1, 2, 5]) {
      const { background, tileSet } = generateLevel(4, number);
      expect(background).toBe(tileSet);
    }
  });

  test('a run of rules 1 has only rock, treasure and walkers', () => {
    const { level } = caveOf(createSim(game, { rules: 1, options: { level: 5 } }).world);
    expect([level.features, level.hasBoss]).toEqual([undefined, undefined]);
    expect(Math.max(...level.enemies.map(({ species }) => species))).toBe(2);
  });
});
