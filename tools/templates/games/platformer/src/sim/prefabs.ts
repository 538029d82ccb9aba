import { Collider, definePrefab, Health, type World, Worth } from '@playhead/core';
import { BoxShape, Platformer } from '@playhead/physics';
import { spawnObjects } from '@playhead/tiled';
import { Coin, Flag, Hero, Slime } from './components';
import { level } from './level';
import { Tuning } from './tuning';

const HeroPrefab = definePrefab('Hero', (settings) => {
  const { runSpeed, jumpHeight, hearts, safeTime } = settings.tuning(Tuning).hero;
  const size = { width: 10, height: 16 };
  return [
    Hero,
    Platformer({ runSpeed, jumpHeight }),
    BoxShape(size),
    Collider(size),
    Health({ current: hearts, max: hearts, safeTime }),
  ];
});

const SlimePrefab = definePrefab('Slime', (settings) => [
  Slime,
  Health,
  Worth({ points: settings.tuning(Tuning).slime.points }),
  Collider({ width: 12, height: 8 }),
]);

const CoinPrefab = definePrefab('Coin', [Coin, Collider({ radius: 6 })]);
const FlagPrefab = definePrefab('Flag', [Flag, Collider({ width: 8, height: 160 })]);

/** Makes an entity of each object in the map, by its class. */
export function spawnLevel(world: World): void {
  spawnObjects(world, level(), {
    Hero: ({ centre }) => [HeroPrefab, Hero(centre)],
    Slime: ({ centre, properties }) => [
      SlimePrefab,
      Slime({ x: centre.x, range: Number(properties.range ?? 0) }),
    ],
    Coin: CoinPrefab,
    Flag: FlagPrefab,
  });
}
