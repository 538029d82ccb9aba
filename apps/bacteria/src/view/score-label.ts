import type { ReadonlyWorld } from '@playhead/core';
import { Burst, Missed } from '../sim/events';
import { Tuning } from '../sim/tuning';

/** What won or cost these points. */
export function scoreLabel(points: number, world: ReadonlyWorld): string | undefined {
  const { burst, miss } = world.tuning(Tuning).points;
  if (points > 0) return 'Colonies injected';
  if (points === 0) return undefined;
  if (points === burst && world.events(Burst).length > 0) return 'Bursts';
  return points === miss && world.events(Missed).length > 0 ? 'Misses' : 'Forfeited';
}
