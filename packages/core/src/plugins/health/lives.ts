import { defineComponent } from '../../kernel/component/component';
import { defineEvent } from '../../kernel/event/event';
import { defineResource } from '../../kernel/state/resource';
import type { World } from '../../kernel/world/world';

/** The player's lives. */
export const Lives = defineResource('Lives', { count: 0 });

/** Tags an entity whose death takes one of the player's lives. */
export const CostsLife = defineComponent('CostsLife');

/** The player lost a life, and has this many left. */
export const LifeLost = defineEvent<{ left: number }>('LifeLost');

/** Takes one of the player's lives, if any is left. */
export function loseLife(world: World): void {
  const lives = world.resource(Lives);
  if (lives.count <= 0) return;
  lives.count--;
  world.emit(LifeLost, { left: lives.count });
}
