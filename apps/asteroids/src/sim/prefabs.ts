import {
  Collider,
  CostsLife,
  definePrefab,
  Health,
  Lifetime,
  type Part,
  Position,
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
import {
  Asteroid,
  Beam,
  Blast,
  Boss,
  Bullet,
  Comet,
  Guard,
  Gun,
  Hazard,
  layers,
  Pickup,
  Saucer,
  SaucerBullet,
  Ship,
  Storm,
} from './components';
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

export const Capsule = definePrefab('Pickup', (settings) => {
  const { lifetime } = settings.tuning(Tuning).pickup;
  return [Pickup, Velocity, Wraps, Lifetime({ seconds: lifetime })];
});

export const BeamShot = definePrefab('Beam', (settings) => {
  const { lifetime } = settings.tuning(Tuning).weapon.beam;
  return [Beam, Position, Rotation, Wraps, Lifetime({ seconds: lifetime })];
});

export const Shockwave = definePrefab('Blast', [Blast, Position, Wraps]);

export const StormFront = definePrefab('Storm', [Storm, Position, Rotation, Wraps]);

export const FallingComet = definePrefab('Comet', (settings) => [
  ...enemy(settings.tuning(Tuning).storm.comets),
  Comet,
  Lifetime,
]);

export const SectorBoss = definePrefab('Boss', (settings) => [
  ...enemy(settings.tuning(Tuning).boss),
  Boss,
  Health({ despawnsOnDeath: false }),
]);

export const BossGuard = definePrefab('Guard', (settings) => {
  const { guard } = settings.tuning(Tuning).boss;
  return [...enemy(guard), Guard, Health({ current: guard.hits, max: guard.hits })];
});

/** The pools of what came with the sectors. */
export function sectorPoolSizes(settings: RunSettings): [Prefab, number][] {
  const { others } = settings.tuning(Tuning).pools;
  const prefabs = [Capsule, BeamShot, Shockwave, StormFront, FallingComet, BossGuard];
  return [[SectorBoss, 1], ...prefabs.map((prefab): [Prefab, number] => [prefab, others])];
}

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
