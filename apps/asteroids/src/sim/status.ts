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
import { Asteroid, Bullet, Saucer } from './components';
import { shipOf } from './players';
import { Tuning } from './tuning';

export interface AsteroidsStatus extends Status {
  /** Where several play, the sum of everyone's. */
  readonly lives: number;
  readonly wave: number;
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

export function status(world: ReadonlyWorld): AsteroidsStatus {
  const lives = world.resource(Lives).count;
  const bullets = world.query(Bullet).length;
  return {
    // The last ship's bullets still score, so the result waits for them.
    phase: lives === 0 && bullets === 0 ? 'lost' : 'playing',
    score: world.resource(Score).points,
    lives,
    wave: world.resource(Wave).number,
    ship: shipStatus(world),
    maxSpeed: world.tuning(Tuning).ship.maxSpeed,
    asteroids: world.query(Asteroid).length,
    bullets,
    saucers: world.query(Saucer).length,
    ...(world.players > 1 && {
      players: Array.from({ length: world.players }, (_, player) => ({
        score: scoreOf(world, player),
        lives: livesOf(world, player),
      })),
    }),
  };
}
