import { defineComponent } from '../../kernel/component/component';
import { i32 } from '../../kernel/component/field';
import type { Entity } from '../../kernel/entity/entity';
import type { ReadonlyWorld } from '../../kernel/world/world';

/** Says whose an entity is. Its kills go to that player's score, and its death takes their life. */
export const OwnedBy = defineComponent('OwnedBy', { player: i32() });

/** The number of the player who owns an entity, if one does. */
export function ownerOf(world: ReadonlyWorld, entity: Entity | undefined): number | undefined {
  if (entity === undefined || !world.has(entity, OwnedBy)) return undefined;
  return world.store(OwnedBy).player[entity];
}
