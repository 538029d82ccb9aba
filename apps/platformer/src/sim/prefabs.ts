import {
  Collider,
  defineLayers,
  definePrefab,
  Health,
  KeepsAwake,
  type Part,
  SleepsWhenFar,
  Velocity,
  Worth,
} from '@playhead/core';
import { Body, BoxShape, OneWay, Platformer, PlatformerState, TILE_LAYER } from '@playhead/physics';
import { Beagle, Door, Enemy, Heart, Lift, PowerUp, Treasure } from './components';
import { BEAGLE_SIZE, ENEMY_SIZE, TILE, Tuning } from './tuning';

const layers = defineLayers('beagle', 'enemy', 'pickup');

const PICKUP = [SleepsWhenFar, Collider({ radius: 8, layer: layers.pickup, mask: layers.beagle })];

export const BeaglePrefab = definePrefab('Beagle', (settings) => {
  const { moves, beagle } = settings.tuning(Tuning);
  return [
    Beagle,
    KeepsAwake,
    Platformer(moves),
    BoxShape(BEAGLE_SIZE),
    Body({ layer: layers.beagle, mask: layers.enemy }),
    Collider({ ...BEAGLE_SIZE, layer: layers.beagle, mask: layers.pickup }),
    Health({
      current: beagle.hearts,
      max: beagle.hearts,
      safeTime: beagle.safeTime,
      despawnsOnDeath: false,
    }),
  ];
});

// A sensor, so that a beagle who is safe after a hit can get past.
const ENEMY_BODY = { isSensor: true, layer: layers.enemy, mask: layers.beagle };

export const EnemyPrefab = definePrefab('Enemy', (settings) => [
  Enemy,
  SleepsWhenFar,
  Platformer,
  BoxShape(ENEMY_SIZE),
  Body(ENEMY_BODY),
  Health,
  Worth({ points: settings.tuning(Tuning).enemies.points }),
]);

export const FlierPrefab = definePrefab('Flier', (settings) => [
  Enemy,
  SleepsWhenFar,
  PlatformerState,
  BoxShape(ENEMY_SIZE),
  Body({ ...ENEMY_BODY, kind: 'moving' }),
  Health,
  Worth({ points: settings.tuning(Tuning).enemies.points }),
]);

export const LIFT_SIZE = { width: 2 * TILE, height: 6 };

// One-way, so that it can neither crush the beagle nor bar its way.
export const LiftPrefab = definePrefab('Lift', [
  Lift,
  SleepsWhenFar,
  OneWay,
  BoxShape(LIFT_SIZE),
  Body({ kind: 'moving', layer: layers.enemy, mask: layers.beagle }),
]);

export const PowerUpPrefab = definePrefab('PowerUp', [PowerUp, ...PICKUP]);

export const TreasurePrefab = definePrefab('Treasure', [Treasure, ...PICKUP]);

export const HeartPrefab = definePrefab('Heart', [Heart, ...PICKUP]);

export const DoorPrefab = definePrefab('Door', [
  Door,
  Collider({ width: 4, height: TILE, layer: layers.pickup, mask: layers.beagle }),
]);

/** Makes a pickup hop straight up and bounce back to where it was, which the beagle could reach. */
export const HOPPING: readonly Part[] = [
  Body({ bounce: 0.45, fixedRotation: true, mask: TILE_LAYER }),
  BoxShape({ width: 8, height: 14 }),
  Velocity({ y: -220 }),
];
