import { createRandom, polar, type Random, TAU } from '@playhead/core';
import { fillPath, polygonPath, strokePath } from '@playhead/render';
import { allRound, type Brush, blob } from '../brush';
import type { DishLook } from './look';
import { membrane } from './plankton';

const RINGS = [330, 420, 520, 630, 750, 900];
const FACETS = 26;

function paintFacets(brush: Brush, random: Random): void {
  const corners = RINGS.map((radius, ring) =>
    Array.from({ length: FACETS }, (_, index) => {
      const turns = (index + ring / 2 + random.range(-0.3, 0.3)) / FACETS;
      return polar(turns * TAU, radius + (ring === 0 ? 0 : random.range(-30, 30)));
    }),
  );
  corners.slice(1).forEach((outer, ring) => {
    const inner = corners[ring];
    for (let index = 0; index < FACETS; index++) {
      const next = (index + 1) % FACETS;
      for (const third of [inner[index], outer[next]]) {
        const facet = polygonPath([inner[next], outer[index], third]);
        const light = 78 - 10 * ring + random.range(-8, 8);
        fillPath(brush, facet, `hsl(${196 + 5 * ring} 72% ${light}%)`);
        strokePath(brush, facet, '#ffffff48', 1.2);
      }
    }
  });
}

function paintCrystal(brush: Brush, tip: number, width: number): void {
  const shoulder = tip - 1.6 * width;
  fillPath(brush, `M330 0H${tip + 10}L${shoulder + 8} ${width + 9}H330z`, '#0c3c7838');
  fillPath(brush, `M330 0H${tip}L${shoulder} ${-width}L330 ${-width / 2}z`, '#f4fdff');
  fillPath(brush, `M330 0H${tip}L${shoulder} ${width}L330 ${width / 2}z`, '#86cdf2');
  strokePath(
    brush,
    `M330 ${-width / 2}L${shoulder} ${-width}L${tip} 0L${shoulder} ${width}L330 ${width / 2}`,
    '#3f8fd0',
    1.2,
  );
}

function paintIce(brush: Brush): void {
  const random = createRandom(1, 'glacier');
  paintFacets(brush, random);
  for (const [count, shortest, longest] of [
    [22, 470, 600],
    [38, 390, 460],
  ]) {
    allRound(brush, count, () => {
      brush.rotate(random.range(-0.06, 0.06));
      paintCrystal(brush, random.range(shortest, longest), random.range(12, 22));
    });
  }
  const snow = blob(
    (angle) => 356 + 12 * Math.abs(Math.sin(17 * angle)) + 4 * Math.sin(5 * angle),
    480,
  );
  strokePath(brush, snow, '#2a6cb050', 8);
  fillPath(brush, snow, '#fff');
}

function paintFlake(brush: Brush, color: string, radius: number, width: number): void {
  allRound(brush, 6, () => {
    const twigs = [0.3, 0.5, 0.68, 0.84].map((share) => {
      const size = radius * 0.42 * Math.min(share, 1.08 - share);
      return `M${share * radius + size * 0.6} ${-size}l${-size * 0.6} ${size}l${size * 0.6} ${size}`;
    });
    strokePath(brush, `M${radius * 0.12} 0H${radius}${twigs.join('')}`, color, width);
  });
}

function snowflake(brush: Brush, color: string): void {
  paintFlake(brush, color, 44, 3);
}

function icePlate(brush: Brush, color: string): void {
  membrane(brush, color, (angle) => 24 / Math.cos((angle % (TAU / 6)) - TAU / 12));
  paintFlake(brush, color, 22, 1.5);
}

/** A hole in a glacier, ringed with crystals. */
export const glacier: DishLook = {
  glass: '#e8faff',
  glow: '#a8e4ff',
  lamp: ['#6db8e8', '#2f6cb8', '#16306e'],
  agar: ['#173f80', '#102c62', '#09183c', '#071230', '#2a5896'],
  metal: ['#4f8cc4', '#234d86', '#16305c', '#3468a4'],
  floaters: [
    ['#ffffff', snowflake],
    ['#ffffff', icePlate],
  ],
  crowd: 16,
  weather: {
    speck: 'spark',
    tint: '#ffffff',
    count: 60,
    speed: [4, 14],
    velocity: { x: -18, y: 34 },
  },
  paintFloor(brush): void {
    paintFlake(brush, '#bfe6ff10', 230, 12);
    paintFlake(brush, '#bfe6ff24', 230, 2);
  },
  paintSurround: paintIce,
};
