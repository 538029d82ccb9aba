import { createRandom, Position, Rotation, Spin, Velocity } from '@playhead/core';
import { expect, test } from 'vitest';
import { isAlwaysGrounded, level, points } from '../../test/level';
import { BoxShape } from '../index';

const SEEDS = Array.from({ length: Number(process.env.PLAYHEAD_SEEDS ?? 12) }, (_, seed) => seed);

function cornersOf({ x, y, width, height, angle = 0 }) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return points([-1, -1], [1, -1], [1, 1], [-1, 1]).map((side) => ({
    x: x + (side.x * width * cos - side.y * height * sin) / 2,
    y: y + (side.x * width * sin + side.y * height * cos) / 2,
  }));
}

/** How deep two convex polygons overlap, worked out apart from the controller's own geometry. */
function depthOf(one, other) {
  const depths = [one, other].flatMap((polygon) =>
    polygon.map((from, i) => {
      const to = polygon[(i + 1) % polygon.length];
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      const along = ({ x, y }) => (x * (to.y - from.y) - y * (to.x - from.x)) / length;
      const [a, b] = [one.map(along), other.map(along)];
      return Math.min(Math.max(...a) - Math.min(...b), Math.max(...b) - Math.min(...a));
    }),
  );
  return Math.min(...depths);
}

function tilePolygons({ grid, shapesOf }) {
  return [...grid.tiles].flatMap((tile, i) => {
    const [left, top] = [16 * (i % grid.columns), 16 * Math.floor(i / grid.columns)];
    if (tile === 1) return [cornersOf({ x: left + 8, y: top + 8, width: 16, height: 16 })];
    return (shapesOf(tile) ?? []).map((shape) =>
      shape.map(({ x, y }) => ({ x: left + x, y: top + y })),
    );
  });
}

test.each(SEEDS)(
  'no character ends inside anything unless it is crushed, or leaves its room (%i)',
  (seed) => {
    const random = createRandom(seed);
    const row = () =>
      Array.from({ length: 8 }, () => random.pick([...'.............#/`=H'])).join('');
    const lines = [
      '#'.repeat(10),
      ...Array.from({ length: 6 }, () => `#${row()}#`),
      '#'.repeat(10),
    ];
    lines[3] = lines[4] = '#........#';
    const moves = {
      airJumps: 1,
      dashDistance: 70,
      wallJumpHeight: 30,
      runSpeed: random.range(30, 300),
    };
    const { world, hold, block, terrain } = level({ lines, x: 80, feet: 74, moves });
    const bodies = Array.from({ length: 4 }, (_, i) => {
      const place = [random.range(0, 140), random.range(0, 120)];
      const size = [random.range(2, 40), random.range(2, 20)];
      const turned = Rotation({ angle: random.pick([0, random.range(0, 3)]) });
      return block(...place, ...size, i < seed % 3 ? { x: 0 } : undefined, turned);
    });
    const tiles = tilePolygons(terrain);
    const polygonOf = (body) =>
      cornersOf({
        ...world.get(body, Position),
        ...world.get(body, BoxShape),
        ...world.get(body, Rotation),
      });
    let free = 0;
    for (let turn = 0; turn < 25; turn++) {
      for (const body of bodies.slice(0, seed % 3)) {
        const { x, y } = world.get(body, Position);
        const velocity = { x: random.range(0, 160) - x, y: random.range(0, 128) - y };
        world.add(body, Velocity(velocity), Spin({ speed: random.range(-2, 2) }));
      }
      const [move, climb] = [random.integer(-1, 1), random.integer(-1, 1)];
      const intent = {
        move,
        climb,
        jump: random.chance(0.5),
        dash: random.chance(0.2),
        drop: random.chance(0.1),
      };
      for (let ticks = random.integer(1, 12); ticks > 0; ticks--) {
        const [hero] = hold(intent);
        const isNear = ([{ x, y }]) => Math.abs(x - hero.x) < 24 && Math.abs(y - hero.y) < 28;
        const solids = [...tiles.filter(isNear), ...(hero.isCrushed ? [] : bodies.map(polygonOf))];
        expect(Math.max(...solids.map((solid) => depthOf(cornersOf(hero), solid)))).toBeLessThan(
          1e-4,
        );
        expect(Math.abs(hero.x - 80) < 64 && Math.abs(hero.y - 64) < 48).toBe(true);
        free += Number(!hero.isCrushed);
      }
    }
    expect(free).toBeGreaterThan(0);
  },
);

test.each(SEEDS)(
  'ground of any slopes and steps within the limits is walked both ways at full pace (%i)',
  (seed) => {
    const random = createRandom(seed);
    const runSpeed = random.range(60, 400);
    const { hold, block, polygon } = level({ x: -30, moves: { runSpeed } });
    block(-200, 0, 200, 400);
    let [x, y] = [0, 0];
    while (x < 120) {
      // A step comes after a level stretch as wide as the character, or it would be part of a taller one.
      const isStep = random.chance(0.25);
      const width = isStep ? 26 : random.range(0.5, 25);
      const rise = isStep ? random.range(-4, 4) : width * random.pick([1, -1, random.range(-1, 1)]);
      if (isStep) {
        block(x, y, 13, 400);
        block(x + 13, y + rise, 13, 400);
      } else {
        polygon([x, y], [x + width, y + rise], [x + width, 400], [x, 400]);
      }
      [x, y] = [x + width, y + rise];
    }
    block(x, y, 300, 400);
    hold({}, 2);
    for (const move of [1, -1]) {
      const path = hold({ move }, 14 + Math.ceil((60 * (x + 40)) / runSpeed));
      expect(isAlwaysGrounded(path)).toBe(true);
      const paces = path.slice(12).map((each, i) => (each.x - path[11 + i].x) * 60 * move);
      expect(Math.min(...paces)).toBeCloseTo(runSpeed, 3);
    }
  },
);
