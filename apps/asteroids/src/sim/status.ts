import {
  hypot,
  Lives,
  Position,
  type ReadonlyWorld,
  Score,
  type Status,
  Velocity,
  Wave,
} from '@playhead/core';
import { Asteroid, Bullet, Saucer, Ship } from './components';
import { Tuning } from './tuning';

export interface AsteroidsStatus extends Status {
  readonly lives: number;
  readonly wave: number;
  readonly ship: { x: number; y: number; speed: number; alive: boolean };
  readonly maxSpeed: number;
  readonly asteroids: number;
  /** The player's bullets in flight. */
  readonly bullets: number;
  readonly saucers: number;
}

function shipStatus(world: ReadonlyWorld): AsteroidsStatus['ship'] {
  const ship = world.first(Ship);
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
  };
}
