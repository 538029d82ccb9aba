import type { ReadonlyWorld } from '@playhead/core';
import type { LocalText } from '@playhead/input';
import { Burst, FriendLost, Missed, Spared } from '../sim/events';
import { Tuning } from '../sim/tuning';

const LABELS = {
  injected: { en: 'Colonies injected', es: 'Colonias inyectadas' },
  burst: { en: 'Bursts', es: 'Estallidos' },
  missed: { en: 'Misses', es: 'Fallos' },
  spared: { en: 'Friends spared', es: 'Amigas salvadas' },
  harmed: { en: 'Friends injected', es: 'Amigas inyectadas' },
  forfeited: { en: 'Forfeited', es: 'Puntos perdidos' },
};

/** What won or cost these points. */
export function scoreLabel(points: number, world: ReadonlyWorld): LocalText | undefined {
  const {
    points: { burst, miss },
    friend,
  } = world.tuning(Tuning);
  if (points === friend.spared && world.events(Spared).length > 0) return LABELS.spared;
  if (points === friend.injected && world.events(FriendLost).length > 0) return LABELS.harmed;
  if (points > 0) return LABELS.injected;
  if (points === 0) return undefined;
  if (points === burst && world.events(Burst).length > 0) return LABELS.burst;
  return points === miss && world.events(Missed).length > 0 ? LABELS.missed : LABELS.forfeited;
}
