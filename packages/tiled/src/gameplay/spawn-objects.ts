import {
  type Entity,
  type Part,
  Position,
  type Prefab,
  Rotation,
  type World,
} from '@playhead/core';
import { placed, quote } from '../document/place';
import type { TiledMap } from '../map/tiled-map';
import type { TiledObject } from '../object/object';

/** What an object of some class becomes: a prefab, or a prefab with parts read from the object. */
export type ObjectSpawner = Prefab | ((object: TiledObject) => readonly [Prefab | Part, ...Part[]]);

/**
 * Spawns an entity at the centre of each object whose class is listed, turned as the object is.
 * Gives the entities by object id, which is how an object property refers to another.
 */
export function spawnObjects(
  world: World,
  map: TiledMap,
  classes: Readonly<Record<string, ObjectSpawner>>,
): Map<number, Entity> {
  const spawned = new Map<number, Entity>();
  for (const object of map.objects) {
    if (!Object.hasOwn(classes, object.class)) continue;
    const spawner = classes[object.class];
    try {
      const [first, ...parts] = typeof spawner === 'function' ? spawner(object) : [spawner];
      const turn = object.angle === 0 ? [] : [Rotation({ angle: object.angle })];
      spawned.set(object.id, world.spawn(first, Position(object.centre), ...turn, ...parts));
    } catch (cause) {
      throw placed(`${map.path}: object ${object.id}, of class ${quote(object.class)}`, cause);
    }
  }
  return spawned;
}
