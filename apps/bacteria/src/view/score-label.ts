import type { ReadonlyWorld } from '@playhead/core';
import type { LocalText } from '@playhead/input';
import { Burst, Missed } from '../sim/events';
import { Tuning } from '../sim/tuning';

const LABELS = {
  injected: { en: 'Colonies injected', es: 'Colonias inyectadas' },
  burst: { en: 'Bursts', es: 'Estallidos' },
  missed: { en: 'Misses', es: 'Fallos' },
  forfeited: { en: 'Forfeited', es: 'Puntos perdidos' },
};

/** What won or cost these points. */
export function scoreLabel(points: number, world: ReadonlyWorld): LocalText | undefined {
  const { burst, miss } = world.tuning(Tuning).points;
  if (points > 0) return LABELS.injected;
  if (points === 0) return undefined;
  if (points === burst && world.events(Burst).length > 0) return LABELS.burst;
  return points === miss && world.events(Missed).length > 0 ? LABELS.missed : LABELS.forfeited;
}
