import type { ReadonlyWorld } from '@playhead/core';
import { Tuning } from '../sim/tuning';

/** What earned these points. */
export function scoreLabel(points: number, world: ReadonlyWorld): string {
  const { enemy, materials } = world.tuning(Tuning);
  const labels = {
    [enemy.points]: 'Grumps',
    [materials.wood.points]: 'Wood',
    [materials.stone.points]: 'Stone',
    [materials.ice.points]: 'Ice',
  };
  return labels[points] ?? 'Bonus for spare stars';
}
