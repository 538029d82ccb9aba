import type { ReadonlyWorld } from '@playhead/core';
import { fillText } from '@playhead/input';
import type { Ending } from '@playhead/shell';
import { levelOf } from '../sim/levels';
import type { BacteriaStatus } from '../sim/status';

const ENDING = {
  rival: {
    en: 'Infection reached {infection}: that is the bacteria’s own score.',
    es: 'La Infección llegó a {infection}: son los puntos de las bacterias.',
  },
  burst: {
    en: 'A second colony burst. That forfeits your points, and leaves you -1 at best.',
    es: 'Ha estallado una segunda colonia. Por eso pierdes tus puntos y te quedas en -1 como mucho.',
  },
  queenBurst: {
    en: 'The queen has won. That forfeits your points, and leaves you -1 at best.',
    es: 'La reina ha ganado. Por eso pierdes tus puntos y te quedas en -1 como mucho.',
  },
  theEnd: { en: 'The End', es: 'Fin' },
  cured: {
    en: 'The queen has fallen, and the infection with her. Thank you for playing.',
    es: 'La reina ha caído, y con ella la infección. Gracias por jugar.',
  },
  inDebt: {
    en: 'The dish is clean, but your score is below 0.',
    es: 'La placa está limpia, pero tienes menos de 0 puntos.',
  },
  nextStar: {
    en: 'Wait longer: {next} points earn another star.',
    es: 'Espera más: con {next} puntos ganas otra estrella.',
  },
  lostByAll: {
    en: 'Too many colonies burst, so nobody wins.',
    es: 'Han estallado demasiadas colonias y no gana nadie.',
  },
  allStars: { en: 'Nerves of steel.', es: 'Nervios de acero.' },
  won: { en: 'Dish Clean!', es: '¡Placa limpia!' },
};

/** One star for a clean dish, and up to two more for nerve. */
export function stars({ score, starScores }: BacteriaStatus): number {
  return 1 + starScores.filter((needed) => score >= needed).length;
}

/** Says how the round ended, and what to try next. */
export function ending(status: BacteriaStatus, world: ReadonlyWorld): Ending {
  const { phase, lives, score, infection, winners, starScores } = status;
  if (winners) return phase === 'won' ? { winners } : { lines: [ENDING.lostByAll] };
  const rival = fillText(ENDING.rival, { infection });
  if (phase === 'lost') {
    const burst =
      levelOf(world).hasQueen && status.wave === status.waves ? ENDING.queenBurst : ENDING.burst;
    return { lines: [lives === 0 ? burst : ENDING.inDebt, rival] };
  }
  const next = starScores.find((needed) => score < needed);
  const advice = next ? fillText(ENDING.nextStar, { next }) : ENDING.allStars;
  if (status.isCured) return { title: ENDING.theEnd, lines: [ENDING.cured, advice] };
  return { title: ENDING.won, lines: [advice, rival] };
}
