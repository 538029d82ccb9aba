import { createRandom } from '@playhead/core';

/** Ticks that a bullet lives. */
export const LIFE = 60;

export interface Shot {
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
}

/** Gives each tick's shots: `n` in every second, drawn beforehand so that no engine pays for that. */
export function createGun(n: number): () => readonly Shot[] {
  const random = createRandom(1);
  const volleys = Array.from({ length: LIFE }, (): Shot[] => []);
  for (let i = 0; i < n; i++) {
    volleys[i % LIFE].push({
      x: random.range(0, 1000),
      y: random.range(0, 1000),
      vx: random.range(-300, 300),
      vy: random.range(-300, 300),
    });
  }
  let tick = 0;
  return () => volleys[tick++ % LIFE];
}
