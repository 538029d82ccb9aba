import type { Vector } from '@playhead/core';

/** In radians. At the rim, steps this short still look round. */
const LONGEST_STEP = 0.05;

/** Points along an arc round the middle of the dish, clockwise from an angle. */
export function arcPoints(from: number, arc: number, radius: number): Vector[] {
  const steps = Math.max(1, Math.ceil(arc / LONGEST_STEP));
  const points: Vector[] = [];
  for (let step = 0; step <= steps; step++) {
    const angle = from + (arc * step) / steps;
    points.push({ x: radius * Math.cos(angle), y: radius * Math.sin(angle) });
  }
  return points;
}
