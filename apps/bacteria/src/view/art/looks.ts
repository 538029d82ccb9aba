import type { RunSettings } from '@playhead/core';
import { ellipsePath, fillPath, fillRadial, strokePath, withShadow } from '@playhead/render';
import { levelOf, type Strain } from '../../sim/levels';
import { palette } from '../palette';
import { allRound, type Brush, blob, dot, drawnLater } from './brush';
import { tendrils } from './tendrils';

/** How a colony is drawn. Each has a shape and markings of its own, so colour is never the only sign. */
interface Look {
  readonly color: string;
  /** The distance to the cell's wall in each direction, about 1. */
  readonly shape: (angle: number) => number;
  /** An SVG path of what is inside a cell of radius 10. */
  readonly marks: string;
}

const lobed = (lobes: number, depth: number) => (angle: number) =>
  1 + depth * Math.cos(lobes * angle);
const spiky = (spikes: number) => (angle: number) =>
  1.2 - 0.36 * Math.abs(Math.sin((spikes * angle) / 2));
const rod = (angle: number): number =>
  (Math.abs(Math.cos(angle) / 1.25) ** 2.8 + Math.abs(Math.sin(angle) / 0.75) ** 2.8) ** (-1 / 2.8);
const plate = (angle: number): number => 0.95 / Math.cos((angle % (Math.PI / 3)) - Math.PI / 6);

const COMMON: readonly Look[] = [
  { color: '#35e0ff', shape: lobed(0, 0), marks: 'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0' },
  { color: '#ff7ac8', shape: rod, marks: 'M-6-3v6M0-4v8M6-3v6' },
  { color: '#a98bff', shape: lobed(3, 0.16), marks: 'M0 0H5M0 0L-2.5 4.3M0 0L-2.5-4.3' },
  { color: '#3cf0c0', shape: lobed(2, 0.26), marks: 'M-6 0h1M5 0h1M0-4v8' },
  { color: '#ff9470', shape: lobed(5, 0.14), marks: 'M-3-3h.1M3-3h.1M-3 3h.1M3 3h.1' },
  { color: '#5c9dff', shape: rod, marks: 'M-8 0q2-5 4 0t4 0t4 0t4 0' },
  {
    color: '#e770ff',
    shape: spiky(6),
    marks: 'M0 0a1.5 1.5 0 0 1 3 0a3 3 0 0 1-7 0a4 4 0 0 1 4-4',
  },
  { color: '#ffb43c', shape: spiky(8), marks: 'M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0' },
  { color: '#ffe95c', shape: lobed(4, 0.13), marks: 'M-5 0H5M0-5V5' },
  { color: '#cfe6f5', shape: lobed(6, 0.06), marks: 'M0-5L4.5 3H-4.5z' },
];

/** The last three could pass for gold or for armour, so only this many are used among other strains. */
const UNMISTAKABLE = 7;

const ARMOURED: Look = { color: '#a9bfd2', shape: plate, marks: 'M-5-3L0-6L5-3V3L0 6L-5 3z' };
const GOLDEN: Look = {
  color: '#ffd23c',
  shape: spiky(5),
  marks: 'M0-6L2-2L6 0L2 2L0 6L-2 2L-6 0L-2-2z',
};
const QUEEN: Look = { color: '#ff5cd6', shape: spiky(12), marks: 'M-5 4V-3L-2 0L0-5L2 0L5-3V4z' };

const LOOKS = [...COMMON, ARMOURED, GOLDEN, QUEEN];

const OWN_LOOKS: Partial<Record<Strain, Look>> = {
  armoured: ARMOURED,
  golden: GOLDEN,
  queen: QUEEN,
};

/** The index of a colony's look, in {@link looks} and for {@link colorOf}. */
export function lookOf(
  settings: RunSettings,
  { id, strain }: { id: number; strain: Strain },
): number {
  const own = OWN_LOOKS[strain];
  if (own) return LOOKS.indexOf(own);
  return id % (levelOf(settings).mix ? UNMISTAKABLE : COMMON.length);
}

/** The CSS colour of a look. */
export function colorOf(look: number): string {
  return LOOKS[look].color;
}

/** In a dark field, a cell's wall shines and its inside stays dim. */
function paintBody(brush: Brush, { color, shape }: Look, radius: number, inner: string): void {
  const wall = blob((angle) => shape(angle) * radius);

  withShadow(brush, { color, blur: radius * 0.6 }, () => fillPath(brush, wall, palette.dark));
  fillRadial(
    brush,
    radius * 1.1,
    [
      [0, `${color}${inner}`],
      [0.55, `${color}${inner}`],
      [1, `${color}e6`],
    ],
    { path: wall },
  );
  strokePath(brush, wall, color, 2);
  strokePath(brush, wall, '#ffffffa0', 0.8);
}

function paintCell(brush: Brush, look: Look): void {
  paintBody(brush, look, 10, '48');
  strokePath(brush, look.marks, look.color, 2.4);
  strokePath(brush, look.marks, '#ffffffb0', 1);
}

/** The big cell that leads a colony, and wears its face. */
function paintLeader(brush: Brush, look: Look): void {
  const { color, shape } = look;
  allRound(brush, 12, () => strokePath(brush, 'M18 0q8-5 11 0t7-1', color, 1.6));
  const rounder = (angle: number): number => (1 + shape(angle)) / 2;
  paintBody(brush, { ...look, shape: rounder }, 26, 'd8');
  strokePath(brush, 'M-17-11q4-7 11-9', '#ffffff90', 2.4);
  strokePath(brush, ellipsePath(12, 14, 2.4), '#ffffff60', 1);
  dot(brush, -14, 12, 1.6, '#ffffff60');
}

/** The textures of each look. */
export const looks = LOOKS.map((look) => ({
  cell: drawnLater({ width: 40, height: 40, detail: 1.6 }, (brush) => paintCell(brush, look)),
  leader: drawnLater({ width: 92, height: 92, detail: 1.6 }, (brush) => paintLeader(brush, look)),
  tendrils: tendrils(look.color),
}));
