import type { ReadonlyWorld } from '@playhead/core';
import { Tuning } from '../sim/tuning';

/** What was shot for these points. */
export function scoreLabel(points: number, world: ReadonlyWorld): string | undefined {
  const { asteroid, saucer } = world.tuning(Tuning);
  const labels = {
    [asteroid.large.points]: 'Large rocks',
    [asteroid.medium.points]: 'Medium rocks',
    [asteroid.small.points]: 'Small rocks',
    [saucer.sprayer.points]: 'Wide saucers',
    [saucer.sniper.points]: 'Spiked saucers',
  };
  return labels[points];
}
