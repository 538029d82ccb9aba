import { LEVELS, noveltyOf } from '../sim/levels';
import { LESSONS } from './lessons';

/** The rules, for How to Play. */
export const howToPlay = [
  {
    en: 'Inject a colony to destroy it. The bigger it has grown, the more it scores.',
    es: 'Inyecta una colonia para destruirla. Cuanto más haya crecido, más puntos da.',
  },
  {
    en: 'A colony turns the rim red, then bursts at 30 degrees wide. That costs you 20 points and one of your two lives.',
    es: 'Una colonia tiñe el borde de rojo y estalla al abarcar 30 grados. Eso te cuesta 20 puntos y una de tus dos vidas.',
  },
  {
    en: 'A second burst loses the round and forfeits your points: your score drops to -1, unless it is lower already.',
    es: 'Con el segundo estallido pierdes la ronda y tus puntos: te quedas en -1, si no tenías ya menos.',
  },
  {
    en: 'Colonies that touch merge, so close neighbours can burst long before the rest.',
    es: 'Las colonias que se tocan se fusionan, así que las más cercanas pueden estallar mucho antes que las demás.',
  },
  LESSONS.pond.rule,
  {
    en: 'A miss costs 20 points. Clear the dish with a score of 0 or more to win.',
    es: 'Un fallo cuesta 20 puntos. Para ganar, limpia la placa con 0 puntos o más.',
  },
  {
    en: 'Infection is the bacteria’s own score: 1 for each second that a colony lives, and 100 for a burst. It takes nothing from yours.',
    es: 'Infección es la puntuación de las bacterias: 1 por cada segundo que vive una colonia y 100 por estallido. No te quita puntos.',
  },
  ...LEVELS.flatMap((_, index) => {
    const novelty = noveltyOf(index + 1);
    return novelty && index > 0 ? [LESSONS[novelty].rule] : [];
  }),
];
