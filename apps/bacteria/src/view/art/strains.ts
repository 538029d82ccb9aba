import { drawn, ellipsePath, fillPath, fillRadial, strokePath, withShadow } from '@playhead/render';
import { palette } from '../palette';
import { allRound, type Brush, blob, dot } from './brush';
import { swarm } from './swarm';

/** A kind of bacterium. Each has a shape and markings of its own, so colour is never the only sign. */
interface Strain {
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

const STRAINS: readonly Strain[] = [
  { color: '#35e0ff', shape: lobed(0, 0), marks: 'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0' },
  { color: '#ff7ac8', shape: rod, marks: 'M-6-3v6M0-4v8M6-3v6' },
  { color: '#ffb43c', shape: spiky(8), marks: 'M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0' },
  { color: '#a98bff', shape: lobed(3, 0.16), marks: 'M0 0H5M0 0L-2.5 4.3M0 0L-2.5-4.3' },
  { color: '#3cf0c0', shape: lobed(2, 0.26), marks: 'M-6 0h1M5 0h1M0-4v8' },
  { color: '#ff9470', shape: lobed(5, 0.14), marks: 'M-3-3h.1M3-3h.1M-3 3h.1M3 3h.1' },
  { color: '#5c9dff', shape: rod, marks: 'M-8 0q2-5 4 0t4 0t4 0t4 0' },
  { color: '#ffe95c', shape: lobed(4, 0.13), marks: 'M-5 0H5M0-5V5' },
  {
    color: '#e770ff',
    shape: spiky(6),
    marks: 'M0 0a1.5 1.5 0 0 1 3 0a3 3 0 0 1-7 0a4 4 0 0 1 4-4',
  },
  { color: '#cfe6f5', shape: lobed(6, 0.06), marks: 'M0-5L4.5 3H-4.5z' },
];

/** The index of a colony's strain, in {@link strains} and for {@link strainColor}. */
export function strainOf(id: number): number {
  return id % STRAINS.length;
}

/** The CSS colour of a strain. */
export function strainColor(strain: number): string {
  return STRAINS[strain].color;
}

/** In a dark field, a cell's wall shines and its inside stays dim. */
function paintBody(brush: Brush, { color, shape }: Strain, radius: number, inner: string): void {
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

function paintCell(brush: Brush, strain: Strain): void {
  paintBody(brush, strain, 10, '48');
  strokePath(brush, strain.marks, strain.color, 2.4);
  strokePath(brush, strain.marks, '#ffffffb0', 1);
}

/** The big cell that leads a colony, and wears its face. */
function paintLeader(brush: Brush, strain: Strain): void {
  const { color, shape } = strain;
  allRound(brush, 12, () => strokePath(brush, 'M18 0q8-5 11 0t7-1', color, 1.6));
  const rounder = (angle: number): number => (1 + shape(angle)) / 2;
  paintBody(brush, { ...strain, shape: rounder }, 26, 'd8');
  strokePath(brush, 'M-17-11q4-7 11-9', '#ffffff90', 2.4);
  strokePath(brush, ellipsePath(12, 14, 2.4), '#ffffff60', 1);
  dot(brush, -14, 12, 1.6, '#ffffff60');
}

/** The textures of each strain. */
export const strains = STRAINS.map((strain) => ({
  cell: drawn({ width: 40, height: 40, detail: 1.6 }, (brush) => paintCell(brush, strain)),
  leader: drawn({ width: 92, height: 92, detail: 1.6 }, (brush) => paintLeader(brush, strain)),
  swarm: swarm(strain.color),
}));
