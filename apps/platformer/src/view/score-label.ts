import type { ReadonlyWorld } from '@playhead/core';
import { Collected } from '../sim/events';
import { Tuning } from '../sim/tuning';

const TREASURES = { biscuit: 'Biscuits', bone: 'Bones', ball: 'Balls', star: 'Stars' };

/** What won or cost these points. */
export function scoreLabel(points: number, world: ReadonlyWorld): string {
  if (points < 0) return 'Retries';
  const { treasure } = world.tuning(Tuning);
  for (const { kind } of world.events(Collected)) {
    if (kind !== 'heart' && treasure[kind].points === points) return TREASURES[kind];
  }
  return 'Aliens';
}
