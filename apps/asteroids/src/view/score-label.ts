import type { ReadonlyWorld } from '@playhead/core';
import type { LocalText } from '@playhead/input';
import { BonusPaid } from '../sim/events';
import { Tuning } from '../sim/tuning';

/** What earned these points. */
export function scoreLabel(points: number, world: ReadonlyWorld): LocalText | undefined {
  if (world.events(BonusPaid).some((bonus) => bonus.points === points)) {
    return { en: 'Bonuses', es: 'Bonus' };
  }
  const { asteroid, saucer, rocks, storm, boss } = world.tuning(Tuning);
  const rare = { en: 'Rare rocks', es: 'Rocas especiales' };
  const labels: Record<number, LocalText> = {
    ...Object.fromEntries(Object.values(rocks).map((rock) => [rock.points, rare])),
    [storm.comets.points]: { en: 'Comets', es: 'Cometas' },
    [boss.points]: { en: 'Bosses', es: 'Jefes' },
    [boss.guard.points]: { en: 'Guards', es: 'Guardias' },
    [asteroid.large.points]: { en: 'Large rocks', es: 'Rocas grandes' },
    [asteroid.medium.points]: { en: 'Medium rocks', es: 'Rocas medianas' },
    [asteroid.small.points]: { en: 'Small rocks', es: 'Rocas pequeñas' },
    [saucer.sprayer.points]: { en: 'Wide saucers', es: 'Platillos anchos' },
    [saucer.sniper.points]: { en: 'Spiked saucers', es: 'Platillos con púas' },
  };
  return labels[points];
}
