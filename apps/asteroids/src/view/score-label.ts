import type { ReadonlyWorld } from '@playhead/core';
import type { LocalText } from '@playhead/input';
import { Tuning } from '../sim/tuning';

/** What was shot for these points. */
export function scoreLabel(points: number, world: ReadonlyWorld): LocalText | undefined {
  const { asteroid, saucer, rocks, storm, boss } = world.tuning(Tuning);
  const rare = { en: 'Rare rocks', es: 'Rocas especiales' };
  const bosses = { en: 'Bosses', es: 'Jefes' };
  const labels: Record<number, LocalText> = {
    ...Object.fromEntries(Object.values(rocks).map((rock) => [rock.points, rare])),
    [storm.comets.points]: rare,
    [boss.points]: bosses,
    [boss.guard.points]: bosses,
    [asteroid.large.points]: { en: 'Large rocks', es: 'Rocas grandes' },
    [asteroid.medium.points]: { en: 'Medium rocks', es: 'Rocas medianas' },
    [asteroid.small.points]: { en: 'Small rocks', es: 'Rocas pequeñas' },
    [saucer.sprayer.points]: { en: 'Wide saucers', es: 'Platillos anchos' },
    [saucer.sniper.points]: { en: 'Spiked saucers', es: 'Platillos con púas' },
  };
  return labels[points];
}
