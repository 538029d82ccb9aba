import { definePrefab, Health, Lifetime, type Part, type Prefab, Worth } from '@playhead/core';
import { Body, CircleShape } from '@playhead/physics';
import {
  Balloon,
  Barrier,
  Block,
  Bomb,
  Enemy,
  Homing,
  InFlight,
  Laser,
  layers,
  Projectile,
  Rolls,
  Shower,
  Splits,
  Terrain,
} from './components';
import type { Ammo, Material, ProjectileKind } from './kinds';
import { Tuning } from './tuning';

export const Ground = definePrefab('Ground', [
  Terrain,
  Body({ kind: 'static', friction: 0.9, layer: layers.terrain }),
]);

export const Bumper = definePrefab('Bumper', [
  Barrier,
  Body({ kind: 'moving', friction: 0, bounce: 1, layer: layers.barrier }),
]);

export const Grump = definePrefab('Grump', (settings) => {
  const { radius, points, safeTime } = settings.tuning(Tuning).enemy;
  return [
    Enemy,
    Rolls,
    Body({ density: 0.7, friction: 0.8, bounce: 0.15, layer: layers.enemy }),
    CircleShape({ radius }),
    Health({ safeTime }),
    Worth({ points }),
  ];
});

function defineBlock(name: string, material: Exclude<Material, 'iron'>): Prefab {
  return definePrefab(name, (settings) => {
    const { density, friction, points } = settings.tuning(Tuning).materials[material];
    const body = Body({ density, friction, layer: layers.block });
    return [Block({ material }), body, Health, Worth({ points })];
  });
}

const Iron = definePrefab('Iron', (settings) => [
  Block({ material: 'iron' }),
  Body({ ...settings.tuning(Tuning).iron, layer: layers.block }),
]);

export const blocks: Readonly<Record<Material, Prefab>> = {
  wood: defineBlock('Wood', 'wood'),
  stone: defineBlock('Stone', 'stone'),
  ice: defineBlock('Ice', 'ice'),
  keg: defineBlock('Keg', 'keg'),
  iron: Iron,
};

function projectile(kind: ProjectileKind, radius: number, density: number, bounce: number): Part[] {
  const layer = layers.projectile;
  const body = Body({ density, bounce, layer, mask: ~layer });
  return [Projectile({ kind }), Rolls, body, CircleShape({ radius })];
}

function defineStar(name: string, kind: Ammo, ...extras: Part[]): Prefab {
  return definePrefab(name, (settings) => {
    const { radius, density, bounce, lifetime } = settings.tuning(Tuning).star;
    const parts = projectile(kind, radius, density, bounce);
    return [...parts, InFlight, Lifetime({ seconds: lifetime }), ...extras];
  });
}

export const stars: Readonly<Record<Ammo, Prefab>> = {
  basic: defineStar('BasicStar', 'basic'),
  bomb: defineStar('BombStar', 'bomb', Bomb),
  multi: defineStar('MultiStar', 'multi', Splits),
  homing: defineStar('HomingStar', 'homing', Homing),
  laser: defineStar('LaserStar', 'laser', Laser),
  balloon: defineStar('BalloonStar', 'balloon', Balloon),
  shower: defineStar('ShowerStar', 'shower', Shower),
};

export const Droplet = definePrefab('Droplet', (settings) => {
  const { star, shower } = settings.tuning(Tuning);
  const parts = projectile('droplet', shower.radius, star.density, star.bounce);
  return [...parts, Lifetime({ seconds: star.timeOnGround })];
});

export const Boulder = definePrefab('Boulder', (settings) => {
  const { radius, density, lifetime } = settings.tuning(Tuning).boulder;
  return [...projectile('boulder', radius, density, 0.1), Lifetime({ seconds: lifetime })];
});
