import {
  hypot,
  Lives,
  livesOf,
  Position,
  type ReadonlyWorld,
  Score,
  type Status,
  scoreOf,
  Velocity,
  Wave,
} from '@playhead/core';
import { Asteroid, Blast, Boss, Bullet, Saucer } from './components';
import { shipOf } from './players';
import { Campaign, planOf } from './sectors';
import { Tuning } from './tuning';

export interface AsteroidsStatus extends Status {
  /** Where several play, the sum of everyone's. */
  readonly lives: number;
  readonly wave: number;
  /** Counted from 1. */
  readonly sector: number;
  /** Player 0's. */
  readonly ship: { x: number; y: number; speed: number; alive: boolean };
  readonly maxSpeed: number;
  readonly asteroids: number;
  /** The players' bullets in flight. */
  readonly bullets: number;
  readonly saucers: number;
  /** How each player stands, where there are several. */
  readonly players?: readonly { score: number; lives: number }[];
}

function shipStatus(world: ReadonlyWorld): AsteroidsStatus['ship'] {
  const ship = shipOf(world, 0);
  if (!ship) return { x: 0, y: 0, speed: 0, alive: false };
  const velocity = world.get(ship, Velocity);
  return { ...world.get(ship, Position), speed: hypot(velocity.x, velocity.y), alive: true };
}

function phaseOf(world: ReadonlyWorld): Status['phase'] {
  if (world.resource(Campaign).isWon) {
    // The result waits for the last boss to burst, and for its blast to clear the sky.
    return world.first(Boss) || world.first(Blast) ? 'playing' : 'won';
  }
  // The last ship's bullets still score, so the result waits for them.
  return world.resource(Lives).count === 0 && !world.first(Bullet) ? 'lost' : 'playing';
}

export function status(world: ReadonlyWorld): AsteroidsStatus {
  return {
    phase: phaseOf(world),
    score: world.resource(Score).points,
    lives: world.resource(Lives).count,
    wave: world.resource(Wave).number,
    sector: planOf(world).sector + 1,
    ship: shipStatus(world),
    maxSpeed: world.tuning(Tuning).ship.maxSpeed,
    asteroids: world.query(Asteroid).length,
    bullets: world.query(Bullet).length,
    saucers: world.query(Saucer).length,
    ...(world.players > 1 && {
      players: Array.from({ length: world.players }, (_, player) => ({
        score: scoreOf(world, player),
        lives: livesOf(world, player),
      })),
    }),
  };
}
