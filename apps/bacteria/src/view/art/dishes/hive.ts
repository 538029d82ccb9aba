import { createRandom, polar, type Random, TAU, type Vector } from '@playhead/core';
import { ellipsePath, fillPath, fillRadial, polygonPath, strokePath } from '@playhead/render';
import { allRound, type Brush, dot } from '../brush';
import type { DishLook } from './look';
import { membrane } from './plankton';

/** The middles of a honeycomb's cells of this radius, out to `reach`. */
function honeycomb(radius: number, reach: number): Vector[] {
  const most = Math.ceil(reach / (1.5 * radius));
  const steps = Array.from({ length: 2 * most + 1 }, (_, index) => index - most);
  return steps
    .flatMap((row) =>
      steps.map((column) => ({
        x: Math.sqrt(3) * radius * (column + row / 2),
        y: 1.5 * radius * row,
      })),
    )
    .filter(({ x, y }) => Math.hypot(x, y) < reach);
}

function hexagon({ x, y }: Vector, radius: number): Path2D {
  const corners = Array.from({ length: 6 }, (_, corner) =>
    polar(((corner + 0.5) / 6) * TAU, radius),
  );
  return polygonPath(corners.map((corner) => [x + corner.x, y + corner.y]));
}

/** A cell of the comb: empty, glowing, or with one of the brood looking out. */
function paintChamber(brush: Brush, random: Random, { x, y }: Vector): void {
  const path = hexagon({ x, y }, 42);
  const isLit = random.chance(0.16);
  const [inner, outer] = isLit ? ['#ffb45a', '#9c2438'] : ['#12020f', '#4a0c38'];
  fillRadial(
    brush,
    44,
    [
      [0.1, inner],
      [1, outer],
    ],
    { x, y, path },
  );
  strokePath(brush, path, isLit ? '#e8706090' : '#d0489070', 3);
  if (isLit) {
    fillPath(brush, ellipsePath(x, y + 2, 11, 15), '#8a1c3890');
    dot(brush, x - 3, y - 4, 3, '#ffe9b0');
  } else if (random.chance(0.3)) {
    for (const side of [-1, 1]) {
      fillPath(brush, `M${x + side * 4} ${y + 3}l${side * 15} -9q0 15 ${-side * 15} 9z`, '#ffd84a');
    }
  }
}

function paintRoot(brush: Brush, random: Random): void {
  const length = random.range(130, 300);
  const bend = random.range(-60, 60);
  const points = Array.from({ length: 24 }, (_, step) => {
    const share = step / 23;
    return {
      x: 335 + length * share,
      y: bend * Math.sin(share * 5) * share,
      width: 2 + 30 * (1 - share) ** 1.5,
    };
  });
  for (const [color, scale, extra] of [
    ['#1c0318', 1, 6],
    ['#a82468', 1, 0],
    ['#f070a8', 0.25, 0],
  ] as const) {
    points.slice(1).forEach(({ x, y, width }, step) => {
      strokePath(
        brush,
        `M${points[step].x} ${points[step].y}L${x} ${y}`,
        color,
        width * scale + extra,
      );
    });
  }
}

function paintComb(brush: Brush): void {
  const random = createRandom(3, 'hive');
  fillRadial(brush, 850, [
    [0.4, '#92205c'],
    [1, '#32082c'],
  ]);
  for (const middle of honeycomb(50, 860)) {
    if (Math.hypot(middle.x, middle.y) > 320) paintChamber(brush, random, middle);
  }
  allRound(brush, 17, () => paintRoot(brush, random));
  allRound(brush, 60, (index) => {
    const radius = 13 + ((index * 7) % 8);
    strokePath(brush, dot(brush, 348, 0, radius, '#a82468'), '#1c0318', 2);
    dot(brush, 346 + radius / 2, -3, 3, '#f9a0c8');
  });
}

function spore(brush: Brush, color: string): void {
  membrane(brush, color, () => 15);
  allRound(brush, 9, () => {
    strokePath(brush, 'M15 0H26', color, 1.5);
    dot(brush, 28, 0, 3, color);
  });
}

/** The queen's hive: a living honeycomb. */
export const hive: DishLook = {
  glass: '#ffc4e6',
  glow: '#ff5cb8',
  lamp: ['#92205c', '#4a0c38', '#22061f'],
  agar: ['#42104c', '#2e0a3a', '#190622', '#100416', '#3a0c38'],
  metal: ['#6a1c50', '#34092a', '#1c0518', '#48103a'],
  floaters: [['#ffc4e6', spore]],
  crowd: 10,
  weather: { speck: 'spark', tint: ['#ffcf6a', '#ff8ad0'], count: 36, speed: [6, 22], gravity: -5 },
  paintFloor(brush): void {
    for (const middle of honeycomb(30, 330)) strokePath(brush, hexagon(middle, 27), '#ff8ad016', 2);
  },
  paintSurround: paintComb,
};
