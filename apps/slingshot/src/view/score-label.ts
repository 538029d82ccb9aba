import type { ReadonlyWorld } from '@playhead/core';
import type { LocalText } from '@playhead/input';
import { Tuning } from '../sim/tuning';
import { NAMES } from './texts/play';

/** What earned these points. */
export function scoreLabel(points: number, world: ReadonlyWorld): LocalText {
  const { enemy, materials } = world.tuning(Tuning);
  const labels = {
    [enemy.points]: NAMES.grumps,
    [materials.wood.points]: NAMES.wood,
    [materials.stone.points]: NAMES.stone,
    [materials.ice.points]: NAMES.ice,
    [materials.keg.points]: NAMES.kegs,
  };
  return labels[points] ?? NAMES.spareStars;
}
