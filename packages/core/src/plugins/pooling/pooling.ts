import type { Prefab } from '../../kernel/component/prefab';
import type { Plugin } from '../../kernel/schedule/schedule';
import { resolveTunable, type Tunable } from '../../kernel/settings/tunable';
import type { World } from '../../kernel/world/world';

/**
 * Fills a pool for each prefab at the start. `spawn` and `despawn` then use it unseen, and are
 * several times cheaper. A pool that runs dry grows.
 */
export function pooling(sizes: Tunable<readonly (readonly [Prefab, number])[]>): Plugin {
  function fillPools(world: World): void {
    for (const [prefab, count] of resolveTunable(sizes, world)) world.reserve(prefab, count);
  }
  return { name: 'pooling', setup: fillPools };
}
