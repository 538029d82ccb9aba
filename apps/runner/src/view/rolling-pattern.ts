import { TAU, type Vector } from '@playhead/core';
import type { Look } from './missions/looks';

/** Right, down, and towards the viewer. */
type Point = [x: number, y: number, z: number];

const STEPS = 20;

/** The lines that make a hoop glow, widest first. The last is white. */
export const HOOP_STROKES = [
  { width: 17, alpha: 0.3 },
  { width: 9, alpha: 1 },
  { width: 3.5, alpha: 1, color: 0xffffff },
];

/** A patch's corners, as the angle from its middle of each in turn. */
const PATCHES = {
  spots: Array<number>(12).fill(0.27),
  stars: Array.from({ length: 10 }, (_, i) => (i % 2 ? 0.15 : 0.36)),
  tiles: Array<number>(5).fill(0.37),
};

function turn(point: Point, first: number, second: number, angle: number): void {
  const [a, b] = [point[first], point[second]];
  point[first] = a * Math.cos(angle) - b * Math.sin(angle);
  point[second] = a * Math.sin(angle) + b * Math.cos(angle);
}

function sum(u: Point, ofU: number, v: Point, ofV: number): Point {
  return [u[0] * ofU + v[0] * ofV, u[1] * ofU + v[1] * ofV, u[2] * ofU + v[2] * ofV];
}

/** The markings on the sphere, which turn as it rolls. */
export class RollingPattern {
  /** They start askew, so that every marking is seen to turn. */
  private readonly axes: Point[] = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ];

  constructor() {
    this.roll(0.6, 0);
    this.roll(0, 0.8);
  }

  /** Rolls it away from the viewer and to the right, by radians. */
  roll(away: number, right: number): void {
    for (const axis of this.axes) {
      turn(axis, 1, 2, away);
      turn(axis, 0, 1, right);
    }
  }

  /** The half that shows of each of a look's hoops. */
  hoops({ pattern }: Look, radius: number): Vector[][] {
    if (pattern !== 'hoops' && pattern !== 'belt') return [];
    return (pattern === 'belt' ? [2] : [0, 1, 2]).map((i) => {
      const [u, v] = [this.axes[i], this.axes[(i + 1) % 3]];
      const nearest = Math.atan2(v[2], u[2]);
      return Array.from({ length: STEPS + 1 }, (_, step) => {
        const angle = nearest + ((step / STEPS - 0.5) * TAU) / 2;
        const [x, y] = sum(u, radius * Math.cos(angle), v, radius * Math.sin(angle));
        return { x, y };
      });
    });
  }

  /** The outline of each of a look's patches that shows. There are twelve, as on a football. */
  patches({ pattern }: Look, radius: number): Vector[][] {
    if (pattern === 'hoops' || pattern === 'belt') return [];
    const corners = PATCHES[pattern];
    // The corners of an icosahedron are this far round from an axis, either way.
    const offset = Math.atan((Math.sqrt(5) - 1) / 2);
    return this.axes.flatMap((u, i) => {
      const [v, across] = [this.axes[(i + 1) % 3], this.axes[(i + 2) % 3]];
      return [offset, -offset, Math.PI + offset, Math.PI - offset].flatMap((angle) => {
        const middle = sum(u, Math.cos(angle), v, Math.sin(angle));
        if (middle[2] < 0.1) return [];
        const along = sum(u, -Math.sin(angle), v, Math.cos(angle));
        const outline = corners.map((reach, corner) => {
          const round = (TAU * corner) / corners.length;
          const way = sum(along, Math.cos(round), across, Math.sin(round));
          const [x, y] = sum(middle, radius * Math.cos(reach), way, radius * Math.sin(reach));
          return { x, y };
        });
        return [outline];
      });
    });
  }
}
