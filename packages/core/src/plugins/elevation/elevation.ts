import { defineComponent } from '../../kernel/component/component';
import { f64 } from '../../kernel/component/field';
import type { Entity } from '../../kernel/entity/entity';
import { defineEvent } from '../../kernel/event/event';
import type { ReadonlyWorld, World } from '../../kernel/world/world';

/**
 * The third dimension of a 2.5D game, in which `Position` is a place on the ground. Two colliders
 * that both have it touch only where their heights overlap; one without it reaches every height.
 */
export const Elevation = defineComponent('Elevation', {
  /** How far the underside is above the ground. */
  z: f64(),
  /** From the underside to the top. */
  height: f64(),
});

/** Makes `movement()` raise and lower an entity's `Elevation`. The ground, at 0, stops a fall. */
export const Climb = defineComponent(
  'Climb',
  {
    /** World units per second, upwards. */
    speed: f64(),
    /** Speed lost each second. */
    gravity: f64(),
    /** How far `movement()` raised it in the last tick: the way along which `Swept` tests it. */
    lastStep: f64(),
  },
  { requires: [Elevation] },
);

/** An entity came down on the ground, or a platform character on anything, at `speed` world units per second. */
export const Landed = defineEvent<{ entity: Entity; speed: number }>('Landed');

/** Whether an entity is above the ground, or about to leave it. */
export function isAirborne(world: ReadonlyWorld, entity: Entity): boolean {
  return (
    (world.has(entity, Elevation) && world.store(Elevation).z[entity] > 0) ||
    (world.has(entity, Climb) && world.store(Climb).speed[entity] > 0)
  );
}

export function climbEntities(world: World): void {
  const { z } = world.store(Elevation);
  const { speed, gravity, lastStep } = world.store(Climb);
  const { dt } = world;
  for (const entity of world.query(Elevation, Climb)) {
    const before = z[entity];
    // The tick's mean speed, so that an arc has the height that the textbook formula gives.
    z[entity] = Math.max(0, before + (speed[entity] - (gravity[entity] * dt) / 2) * dt);
    speed[entity] -= gravity[entity] * dt;
    lastStep[entity] = z[entity] - before;
    if (z[entity] > 0) continue;
    if (before > 0) world.emit(Landed, { entity, speed: -speed[entity] });
    speed[entity] = 0;
  }
}
