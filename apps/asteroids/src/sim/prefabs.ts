import {
  Collider,
  CostsLife,
  definePrefab,
  Health,
  Lifetime,
  type Part,
  type Prefab,
  Rotation,
  type RunSettings,
  SpeedControl,
  Spin,
  Swept,
  Velocity,
  Worth,
  Wraps,
} from '@playhead/core';
import { Asteroid, Bullet, Gun, Hazard, layers, Saucer, SaucerBullet, Ship } from './components';
import { Tuning } from './tuning';

export type AsteroidSize = 'large' | 'medium' | 'small';

/** What every actor has: it moves, wraps, and dies of one hit. */
const actor = [Velocity, Rotation, Wraps, Health];

function enemy({ radius, points }: { radius: number; points: number }): Part[] {
  const collider = Collider({ radius, layer: layers.enemy, mask: layers.ship | layers.bullet });
  return [...actor, Hazard, collider, Worth({ points })];
}

export const PlayerShip = definePrefab('Ship', (settings) => {
  const { radius, thrust, drag, maxSpeed, reloadTime } = settings.tuning(Tuning).ship;
  return [
    ...actor,
    Ship,
    CostsLife,
    Rotation({ angle: -Math.PI / 2 }),
    SpeedControl({ thrust, braking: drag, maxSpeed, grip: 1 }),
    Gun({ reloadTime }),
    Collider({ radius, layer: layers.ship, mask: layers.enemy | layers.enemyBullet }),
  ];
});

export const PlayerShot = definePrefab('Bullet', (settings) => {
  const { radius, lifetime } = settings.tuning(Tuning).bullet;
  const collider = Collider({ radius, layer: layers.bullet, mask: layers.enemy });
  return [...actor, Bullet, Swept, collider, Lifetime({ seconds: lifetime })];
});

export const SaucerShot = definePrefab('SaucerBullet', (settings) => {
  const { radius, lifetime } = settings.tuning(Tuning).saucer.bullet;
  const collider = Collider({ radius, layer: layers.enemyBullet, mask: layers.ship });
  return [...actor, SaucerBullet, Hazard, collider, Lifetime({ seconds: lifetime })];
});

function asteroid(size: AsteroidSize): Prefab {
  return definePrefab(`Asteroid (${size})`, (settings) => [
    ...enemy(settings.tuning(Tuning).asteroid[size]),
    Asteroid({ size }),
    Spin,
  ]);
}

export const asteroids = {
  large: asteroid('large'),
  medium: asteroid('medium'),
  small: asteroid('small'),
};

function saucer(kind: 'sprayer' | 'sniper'): Prefab {
  return definePrefab(`Saucer (${kind})`, (settings) => {
    const tuning = settings.tuning(Tuning).saucer[kind];
    return [...enemy(tuning), Saucer({ kind }), Gun({ reloadTime: tuning.reloadTime })];
  });
}

export const saucers = { sprayer: saucer('sprayer'), sniper: saucer('sniper') };

export function poolSizes(settings: RunSettings): [Prefab, number][] {
  const { pools, saucer } = settings.tuning(Tuning);
  return [
    [PlayerShip, settings.players],
    [PlayerShot, pools.bullets * settings.players],
    [SaucerShot, pools.saucerBullets],
    [asteroids.large, pools.asteroids],
    [asteroids.medium, pools.asteroids],
    [asteroids.small, 2 * pools.asteroids],
    [saucers.sprayer, saucer.atMost],
    [saucers.sniper, saucer.atMost],
  ];
}
