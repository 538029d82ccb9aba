import { TAU, type Vector } from '@playhead/core';
import { castRay, type Walls } from './walls';

const RAYS = 360;
/** How many neighbouring rays are averaged, which is what softens a shadow's edge. */
const SOFTNESS = 6;
/** The angle from a direction to the furthest of those rays. */
const SPREAD = (((SOFTNESS + 1) / 2) * TAU) / RAYS;

/** `Math.atan2` to within a tenth of a degree, which would otherwise be most of a light's cost. */
export function directionOf(across: number, down: number): number {
  const wide = Math.abs(across);
  const tall = Math.abs(down);
  const slope = wide > tall ? tall / wide : wide / (tall || 1);
  const eighth = slope * (TAU / 8 + (1 - slope) * (0.2447 + 0.0663 * slope));
  const quarter = wide > tall ? eighth : TAU / 4 - eighth;
  const half = across < 0 ? TAU / 2 - quarter : quarter;
  return down < 0 ? -half : half;
}

/** How far a light gets in each direction. */
export class RayFan {
  /** The first rays are repeated at the end, so that reading needn't wrap. */
  private readonly lengths = new Float32Array(RAYS + SOFTNESS + 1);
  /** Of the rays that are averaged, starting from each. */
  private readonly shortest = new Float32Array(RAYS);
  private readonly longest = new Float32Array(RAYS);

  cast(walls: Walls, from: Vector, reach: number): void {
    const { lengths, shortest, longest } = this;
    // Half a step round, no ray runs along the edges of tiles or through their corners.
    for (let ray = 0; ray < RAYS; ray++) {
      lengths[ray] = castRay(walls, from, ((ray + 0.5) / RAYS) * TAU, reach, SPREAD);
    }
    lengths.copyWithin(RAYS, 0);
    shortest.fill(Infinity);
    longest.fill(0);
    for (let ray = 0; ray < RAYS; ray++) {
      for (let other = ray; other <= ray + SOFTNESS; other++) {
        shortest[ray] = Math.min(shortest[ray], lengths[other]);
        longest[ray] = Math.max(longest[ray], lengths[other]);
      }
    }
  }

  /** The share of the rays round a direction, from -π to π, that get as far as `distance`. */
  unshadowed(direction: number, distance: number): number {
    const { lengths } = this;
    const place = direction * (RAYS / TAU) + RAYS - SOFTNESS / 2;
    const first = (place | 0) % RAYS;
    if (distance <= this.shortest[first]) return 1;
    if (distance > this.longest[first]) return 0;
    const fraction = place - (place | 0);
    let count = lengths[first] >= distance ? 1 - fraction : 0;
    for (let i = 1; i < SOFTNESS; i++) if (lengths[first + i] >= distance) count++;
    if (lengths[first + SOFTNESS] >= distance) count += fraction;
    return count / SOFTNESS;
  }
}
