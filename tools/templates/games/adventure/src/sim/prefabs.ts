import {
  belongsTo,
  Chaser,
  Collider,
  defineLayers,
  definePrefab,
  Health,
  Mover,
  modeOf,
  type Prefab,
  Solid,
  spawnObjects,
  teleport,
  type World,
  Worth,
} from '@playhead/core';
import { Crystal, Gate, Hero, Keeper, Look, Place, Potion } from './components';
import { levelOf } from './level';
import { Tuning } from './tuning';

const layers = defineLayers('others', 'foes');

export const HeroPrefab = definePrefab('Hero', (settings) => {
  const { hearts, safeTime } = settings.tuning(Tuning).hero;
  const body = [Mover({ radius: 5, mass: 6 }), Collider({ radius: 6 })];
  return [
    Hero,
    Look({ tag: 'stand-down' }),
    ...body,
    Health({ current: hearts, max: hearts, safeTime }),
  ];
});

export function foe(tag: 'slime' | 'skeleton' | 'bat'): Prefab {
  return definePrefab(tag, (settings) => {
    const { speed, range, health } = settings.tuning(Tuning)[tag];
    return [
      Chaser({ speed, range }),
      Look({ tag }),
      Health({ current: health, max: health }),
      Worth({ points: settings.tuning(Tuning).points.foe }),
      Mover({ radius: 6 }),
      Collider({ radius: 6, layer: layers.foes, mask: layers.others }),
    ];
  });
}

const CrystalPrefab = definePrefab('Crystal', (settings) => {
  const { crystal, points } = settings.tuning(Tuning);
  const health = Health({ current: crystal.health, max: crystal.health });
  return [Crystal, health, Worth({ points: points.crystal }), Collider({ radius: 10 })];
});

/** Makes an entity of each of the level's, and brings the hero to its start. */
export function spawnLevel(world: World): void {
  const spawned = spawnObjects(world, levelOf(world), {
    Slime: foe('slime'),
    Skeleton: foe('skeleton'),
    Crystal: () => [CrystalPrefab, Look({ tag: 'crystal' })],
    Keeper: () => [Keeper, Solid, Collider({ radius: 7 }), Look({ tag: 'keeper' })],
    Gate: () => [Gate, Solid, Collider({ radius: 7 }), Look({ tag: 'gate' })],
    Potion: () => [Potion, Collider({ radius: 6 }), Look({ tag: 'potion' })],
    Prop: ({ properties }) => [Look({ tag: String(properties.look) })],
  });
  for (const entity of spawned.values()) world.add(entity, belongsTo(Place[modeOf(world, Place)]));
  const start = levelOf(world).objects.find(({ name }) => name === 'Start');
  for (const hero of world.query(Hero)) if (start) teleport(world, hero, start.centre);
}
