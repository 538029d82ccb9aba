import { defineComponent } from '../../kernel/component/component';
import { f64, flag } from '../../kernel/component/field';
import type { Entity } from '../../kernel/entity/entity';
import { defineEvent } from '../../kernel/event/event';
import type { Plugin } from '../../kernel/schedule/schedule';
import { resolveTunable, type Tunable } from '../../kernel/settings/tunable';
import { NO_TIME } from '../../kernel/time/timer';
import type { World } from '../../kernel/world/world';
import { ownerOf } from '../players/owner';
import { CostsLife, loseLife, setLives } from './lives';

/** How much an entity can take. */
export const Health = defineComponent('Health', {
  current: f64(1),
  /** Healing stops here. */
  max: f64(1),
  /** How many seconds it is `Safe` after a hit that it survives. */
  safeTime: f64(),
  /** Turn it off to keep the entity, at 0 health, for an animation or a status. */
  despawnsOnDeath: flag(true),
});

/** An entity takes no damage while it has this. It is removed when its seconds run out. */
export const Safe = defineComponent('Safe', { seconds: f64(1) });

/** An entity lost health. `Died` follows if that was the last. */
export const Damaged = defineEvent<{ entity: Entity; amount: number; by?: Entity }>('Damaged');

/** An entity gained health. */
export const Healed = defineEvent<{ entity: Entity; amount: number }>('Healed');

/** An entity's health reached 0. Its components can be read until the next tick. */
export const Died = defineEvent<{ entity: Entity; by?: Entity }>('Died');

function isLiving(world: World, entity: Entity, amount: number): boolean {
  if (!(amount >= 0)) throw new Error(`An amount of health must be 0 or more, not ${amount}`);
  return world.isAlive(entity) && world.get(entity, Health).current > 0;
}

/** Takes health, at once. One that is safe or dead already is `unharmed`, so nothing dies twice. */
export function damage(
  world: World,
  entity: Entity,
  amount: number,
  by?: Entity,
): 'unharmed' | 'hurt' | 'killed' {
  if (!isLiving(world, entity, amount) || amount === 0 || world.has(entity, Safe)) {
    return 'unharmed';
  }
  const { current, safeTime, despawnsOnDeath } = world.store(Health);
  const taken = Math.min(amount, current[entity]);
  current[entity] -= taken;
  world.emit(Damaged, { entity, amount: taken, by });
  if (current[entity] > 0) {
    if (safeTime[entity] > 0) world.add(entity, Safe({ seconds: safeTime[entity] }));
    return 'hurt';
  }
  world.emit(Died, { entity, by });
  if (world.has(entity, CostsLife)) loseLife(world, ownerOf(world, entity));
  if (despawnsOnDeath[entity]) world.despawn(entity);
  return 'killed';
}

/** Gives health to a living entity, up to its `max`. Returns how much it took. */
export function heal(world: World, entity: Entity, amount: number): number {
  if (!isLiving(world, entity, amount)) return 0;
  const { current, max } = world.store(Health);
  const gained = Math.min(amount, max[entity] - current[entity]);
  if (gained <= 0) return 0;
  current[entity] += gained;
  world.emit(Healed, { entity, amount: gained });
  return gained;
}

function wearOffSafety(world: World): void {
  const { seconds } = world.store(Safe);
  for (const entity of world.query(Safe)) {
    seconds[entity] -= world.dt;
    if (seconds[entity] <= NO_TIME) world.remove(entity, Safe);
  }
}

/** Counts `Safe` down, and starts each player with `lives`. */
export function health({ lives = 1 }: { lives?: Tunable<number> } = {}): Plugin {
  function grantLives(world: World): void {
    const count = resolveTunable(lives, world);
    for (let player = 0; player < world.players; player++) setLives(world, player, count);
  }
  return { name: 'health', setup: grantLives, systems: { prepare: [wearOffSafety] } };
}
