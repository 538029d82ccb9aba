import {
  Collider,
  defineLayers,
  definePrefab,
  Health,
  Lifetime,
  Position,
  Velocity,
  Worth,
} from '@playhead/core';
import { Alien, Bolt, Bomb, Ship } from './components';
import { Tuning } from './tuning';

const layers = defineLayers('ship', 'bolt', 'alien', 'bomb');

export const ShipPrefab = definePrefab('Ship', (settings) => {
  const { y, shields, safeTime } = settings.tuning(Tuning).ship;
  return [
    Ship,
    Position({ y }),
    Health({ current: shields, max: shields, safeTime }),
    Collider({ radius: 16, layer: layers.ship, mask: layers.bomb }),
  ];
});

export const BoltPrefab = definePrefab('Bolt', (settings) => [
  Bolt,
  Velocity({ y: -settings.tuning(Tuning).bolt.speed }),
  Lifetime({ seconds: 0.8 }),
  Collider({ radius: 5, layer: layers.bolt, mask: layers.alien }),
]);

export const AlienPrefab = definePrefab('Alien', (settings) => [
  Alien,
  Health,
  Worth({ points: settings.tuning(Tuning).swarm.points }),
  Collider({ radius: 22, layer: layers.alien, mask: layers.bolt }),
]);

export const BombPrefab = definePrefab('Bomb', [
  Bomb,
  Lifetime({ seconds: 4 }),
  Collider({ radius: 7, layer: layers.bomb, mask: layers.ship }),
]);
