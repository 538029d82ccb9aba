import type { ByLanguage } from '@playhead/input';

type Wording = readonly [title: string, line: string];

/** Each level's title, and its line on what is new in it. */
const LEVEL_TEXTS: readonly Readonly<Record<'en' | 'es', Wording>>[] = [
  {
    en: ['First Light', 'Pull a star back, let go, and chase the grumps out of the night.'],
    es: ['Primera luz', 'Tira de una estrella, suéltala y echa a los gruñones de la noche.'],
  },
  {
    en: ['Big Bang', 'Bomb stars burst on the first thing they touch. Walls are no shelter.'],
    es: ['Gran explosión', 'Las estrellas bomba estallan al tocar algo. Los muros no protegen.'],
  },
  {
    en: ['Three Wishes', 'Split this star into three while it flies.'],
    es: ['Tres deseos', 'Divide esta estrella en tres mientras vuela.'],
  },
  {
    en: ['Round the Back', 'Homing stars steer for a grump by themselves. Give them a clear run.'],
    es: ['Por la espalda', 'Las estrellas guiadas buscan solas a un gruñón. Déjales vía libre.'],
  },
  {
    en: ['Moon Bounce', 'Bumpers drift to and fro. Dodge one, and bank a star off the other.'],
    es: ['Rebote lunar', 'Los rebotadores van y vienen. Esquiva uno y haz carambola en el otro.'],
  },
  {
    en: ['Hard Heads', 'Shields take several hits. Falling stones count too.'],
    es: [
      'Cabezas duras',
      'Los escudos aguantan varios golpes. Las piedras que caen también cuentan.',
    ],
  },
  {
    en: ['Pinwheel', 'Laser stars spin. Their beams shine through blocks, and sting only grumps.'],
    es: [
      'Molinete',
      'Las estrellas láser giran. Sus rayos cruzan los bloques y solo dañan a los gruñones.',
    ],
  },
  {
    en: ['Far, Far Away', 'A long way to throw. Watch where the grumps are hiding.'],
    es: ['Muy, muy lejos', 'Un tiro muy largo. Fíjate dónde se esconden los gruñones.'],
  },
  {
    en: ['Elbow Room', 'Balloon stars swell after their first bump. Wedge one somewhere tight.'],
    es: [
      'Hazme sitio',
      'Las estrellas globo se hinchan tras el primer choque. Encaja una en un hueco.',
    ],
  },
  {
    en: ['Starfall', 'The comet rains stars as it flies. Send it high over the town.'],
    es: [
      'Lluvia de estrellas',
      'El cometa suelta estrellas al volar. Lánzalo alto, sobre el pueblo.',
    ],
  },
];

export function levelTitle(level: number): ByLanguage<string> {
  const { en, es } = LEVEL_TEXTS[level - 1];
  return { en: en[0], es: es[0] };
}

export function levelLine(level: number): ByLanguage<string> {
  const { en, es } = LEVEL_TEXTS[level - 1];
  return { en: en[1], es: es[1] };
}
