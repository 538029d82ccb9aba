import type { PlatformerMoves } from './components';

export function riseGravity({ jumpHeight, riseTime }: PlatformerMoves): number {
  return (2 * jumpHeight) / (riseTime * riseTime);
}

export function fallGravity({ jumpHeight, fallTime }: PlatformerMoves): number {
  return (2 * jumpHeight) / (fallTime * fallTime);
}

/** The upward speed that carries a character up by `height`. */
export function speedToRise(moves: PlatformerMoves, height: number): number {
  return Math.sqrt(2 * riseGravity(moves) * height);
}
