import type { ReadonlyWorld } from '@playhead/core';
import type { LocalText } from '@playhead/input';
import { BossHit, Collected } from '../sim/events';
import { Tuning } from '../sim/tuning';

const TREASURES = {
  biscuit: { en: 'Biscuits', es: 'Galletas' },
  bone: { en: 'Bones', es: 'Huesos' },
  ball: { en: 'Balls', es: 'Pelotas' },
  star: { en: 'Stars', es: 'Estrellas' },
};

/** What won or cost these points. */
export function scoreLabel(points: number, world: ReadonlyWorld): LocalText {
  if (points < 0) return { en: 'Retries', es: 'Reintentos' };
  const { treasure } = world.tuning(Tuning);
  for (const { kind } of world.events(Collected)) {
    if (kind !== 'heart' && treasure[kind].points === points) return TREASURES[kind];
  }
  if (world.events(BossHit).some(({ isBeaten }) => isBeaten))
    return { en: 'Saucers', es: 'Platillos' };
  return { en: 'Aliens', es: 'Alienígenas' };
}
