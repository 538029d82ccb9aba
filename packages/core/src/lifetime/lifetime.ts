import { defineComponent } from '../component/component';
import { f64 } from '../component/field';
import type { Entity } from '../entity/entity';
import { defineEvent } from '../event/event';
import type { Plugin } from '../schedule/schedule';
import { NO_TIME } from '../time/timer';
import type { World } from '../world/world';

/** The seconds that an entity has left. */
export const Lifetime = defineComponent('Lifetime', { seconds: f64(1) });

/** An entity's time ran out, and it was despawned. */
export const Expired = defineEvent<{ entity: Entity }>('Expired');

function expireEntities(world: World): void {
  const { seconds } = world.store(Lifetime);
  const { dt } = world;
  const entities = world.query(Lifetime);
  for (let i = 0; i < entities.length; i++) {
    const entity = entities[i];
    seconds[entity] -= dt;
    if (seconds[entity] > NO_TIME || !world.isAlive(entity)) continue;
    world.despawn(entity);
    world.emit(Expired, { entity });
  }
}

/** Counts each `Lifetime` down, and despawns its entity at 0. */
export function lifetime(): Plugin {
  return { name: 'lifetime', systems: { prepare: [expireEntities] } };
}
