import { createRandom, createSim, shortestWay } from '@playhead/core';
import { expect, test } from 'vitest';
import { game } from '../src';
import { chainsOf } from '../src/sim/arcs';
import { colonyAt, crustsOf } from '../src/sim/colonies';
import { Warning } from '../src/sim/components';
import {
  SCORE_ROWS,
  SCORES,
  SIGNS,
  scorePlace,
  signPlaces,
  TAGS,
  TENDRILS,
  tagPlaces,
  tendrilRoom,
} from '../src/view/layout';
import { DEGREE, dishWith, idsOf } from './dish';

const pairsOf = (items) => items.flatMap((a, index) => items.slice(index + 1).map((b) => [a, b]));

/** Up to twelve colonies that don't touch, crowded across the seam. */
const crowds = Array.from({ length: 200 }, (_, seed) => {
  const random = createRandom(seed, 'crowd');
  const width = random.range(20, 180);
  const arcs = Array.from({ length: 12 }, () => ({
    angle: random.range(-width, width) * DEGREE,
    arc: random.range(4, 14) * DEGREE,
  }));
  return chainsOf(arcs);
});

test('no tag covers another, and no sign', () => {
  const tags = crowds.flatMap((crowd) => pairsOf(tagPlaces(crowd)));
  expect(
    tags.filter(([a, b]) => Math.abs(a.x - b.x) < TAGS.width && Math.abs(a.y - b.y) < TAGS.height),
  ).toEqual([]);
  const signs = crowds.flatMap((crowd) => pairsOf(signPlaces(crowd)));
  expect(signs.filter(([a, b]) => Math.hypot(a.x - b.x, a.y - b.y) < SIGNS.size - 1e-6)).toEqual(
    [],
  );
});

test('tendrils stop short of the signs, and of a neighbour’s', () => {
  const tips = TENDRILS.root - TENDRILS.length;
  expect(tips).toBeGreaterThanOrEqual(SIGNS.radius + SIGNS.size / 2);
  const crossings = crowds.flatMap((crowd) =>
    pairsOf(crowd).filter(([a, b]) => {
      const covered =
        Math.atan(tendrilRoom(a, crowd) / tips) + Math.atan(tendrilRoom(b, crowd) / tips);
      return covered > Math.abs(shortestWay(a.angle, b.angle)) + 1e-9;
    }),
  );
  expect(crossings).toEqual([]);
});

test('a score pops up in a free row, clear of the signs', () => {
  for (const row of SCORE_ROWS) {
    const { x, y } = scorePlace({ x: 300, y: -20 }, [row]);
    expect(y).toBe(row);
    const corner = Math.hypot(x + SCORES.width / 2, Math.abs(y) + SCORES.height / 2);
    expect(corner).toBeLessThanOrEqual(SIGNS.radius - SIGNS.size / 2);
  }
  expect(scorePlace({ x: 0, y: 0 }, [])).toBeUndefined();
});

test('a click on a warning sign hits its colony, and with no sign it is a miss', () => {
  const [warned, calm] = [28, 10].map((width) => {
    const sim = dishWith([
      [40, width],
      [180, 4],
    ]);
    sim.step();
    sim.step({ aim: signPlaces(crustsOf(sim.world))[0], inject: true });
    return sim;
  });
  expect(idsOf(warned)).toEqual([1]);
  expect([idsOf(calm), calm.status().score]).toEqual([[0, 1], -20]);
});

test('in play, every tag and sign lies where an injection hits', () => {
  let seen = 0;
  for (let seed = 1; seed <= 6; seed++) {
    const sim = createSim(game, { seed, options: { level: 19 } });
    while (sim.status().phase === 'playing') {
      sim.step();
      if (sim.tick % 30 !== 0) continue;
      const { world } = sim;
      const crusts = crustsOf(world);
      const signs = signPlaces(crusts.filter(({ entity }) => world.has(entity, Warning)));
      seen += signs.length;
      expect(
        [...tagPlaces(crusts), ...signs].filter((at) => colonyAt(world, at) === undefined),
      ).toEqual([]);
    }
  }
  expect(seen).toBeGreaterThan(50);
});
