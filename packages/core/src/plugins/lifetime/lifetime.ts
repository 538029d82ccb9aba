import { defineComponent } from '../../kernel/component/component';
import { f64 } from '../../kernel/component/field';
import type { Entity } from '../../kernel/entity/entity';
import { defineEvent } from '../../kernel/event/event';
import type { Plugin } from '../../kernel/schedule/schedule';
import { NO_TIME } from '../../kernel/time/timer';
import type { World } from '../../kernel/world/world';

/** The seconds that an entity has left. */
export const Lifetime = defineComponent('Lifetime', { seconds: f64(1) });

/** An entity's time ran out, and it was despawned. */
export const Expired = defineEvent<{ entity: Entity }>('Expired');

type Seconds = Record<Entity, number>;

/** Counts down from the index `from`, and returns that of the first to run out, or -1. */
function countDown(
  seconds: Seconds,
  dt: number,
  entities: readonly Entity[],
  from: number,
): number {
  for (let i = from; i < entities.length; i++) {
    const left = seconds[entities[i]] - dt;
    seconds[entities[i]] = left;
    if (!(left > NO_TIME)) return i;
  }
  return -1;
}

// The long loop is apart because one with no call in it runs twice as fast.
function expireEntities(world: World): void {
  const entities = world.query(Lifetime);
  const { seconds } = world.store(Lifetime);
  const nextToEnd = (from: number): number => countDown(seconds, world.dt, entities, from);
  for (let i = nextToEnd(0); i >= 0; i = nextToEnd(i + 1)) {
    const entity = entities[i];
    if (!world.isAlive(entity)) continue;
    world.despawn(entity);
    world.emit(Expired, { entity });
  }
}

/** Counts each `Lifetime` down, and despawns its entity at 0. */
export function lifetime(): Plugin {
  return { name: 'lifetime', systems: { prepare: [expireEntities] } };
}
