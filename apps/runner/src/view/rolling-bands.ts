import { TAU } from '@playhead/core';
import type { Graphics } from 'pixi.js';

type Point = [x: number, y: number, z: number];

const STEPS = 20;

function turn(point: Point, first: number, second: number, angle: number): void {
  const [a, b] = [point[first], point[second]];
  point[first] = a * Math.cos(angle) - b * Math.sin(angle);
  point[second] = a * Math.sin(angle) + b * Math.cos(angle);
}

/** Three hoops of light round the sphere. Their x is right, y is down, and z is towards the viewer. */
export class RollingBands {
  /** Each hoop lies in the plane of two of these. They start askew, so that every hoop is seen to turn. */
  private readonly axes: Point[] = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ];

  constructor() {
    this.roll(0.6, 0);
    this.roll(0, 0.8);
  }

  /** Rolls them away from the viewer and to the right, by radians. */
  roll(away: number, right: number): void {
    for (const axis of this.axes) {
      turn(axis, 1, 2, away);
      turn(axis, 0, 1, right);
    }
  }

  /** Draws the half of each hoop that shows. */
  draw(graphics: Graphics, radius: number, color: number): void {
    const arcs = this.axes.map((u, i) => {
      const v = this.axes[(i + 1) % this.axes.length];
      const nearest = Math.atan2(v[2], u[2]);
      return Array.from({ length: STEPS + 1 }, (_, step) => {
        const angle = nearest + ((step / STEPS - 0.5) * TAU) / 2;
        const [cos, sin] = [radius * Math.cos(angle), radius * Math.sin(angle)];
        return { x: u[0] * cos + v[0] * sin, y: u[1] * cos + v[1] * sin };
      });
    });
    graphics.clear();
    for (const style of [
      { color, width: 17, alpha: 0.3 },
      { color, width: 9 },
      { color: 0xffffff, width: 3.5 },
    ]) {
      for (const arc of arcs) graphics.poly(arc, false).stroke(style);
    }
  }
}
