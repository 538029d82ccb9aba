import type { Part } from '../kernel/component/component';
import type { Prefab } from '../kernel/component/prefab';
import type { Entity } from '../kernel/entity/entity';
import type { World } from '../kernel/world/world';
import { Position, Rotation } from '../plugins/movement/movement';
import { placed, quote } from './place';
import type { MapObject, PlayableMap } from './playable-map';

/** What an object of some class becomes: a prefab, or a prefab with parts read from the object. */
export type MapSpawner<Placed> = Prefab | ((object: Placed) => readonly [Prefab | Part, ...Part[]]);

/**
 * Spawns an entity at the centre of each object whose class is listed, turned as the object is.
 * Gives the entities by object id, which is how an object property refers to another.
 */
export function spawnObjects<Placed extends MapObject>(
  world: World,
  map: Pick<PlayableMap<Placed>, 'path' | 'objects'>,
  classes: Readonly<Record<string, MapSpawner<NoInfer<Placed>>>>,
): Map<Placed['id'], Entity> {
  const spawned = new Map<Placed['id'], Entity>();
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
