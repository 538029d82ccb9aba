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
  {
    en: ['Loose Ends', 'A star cuts any rope that it flies through.'],
    es: ['Cabos sueltos', 'Una estrella corta cualquier cuerda que atraviese.'],
  },
  {
    en: ['Rickety Crossing', 'Break one plank, and the whole bridge goes.'],
    es: ['Puente inseguro', 'Rompe una tabla y cae el puente entero.'],
  },
  {
    en: ['Fireworks', 'A red keg blows up when it breaks, and sets off its neighbours.'],
    es: ['Fuegos artificiales', 'Un barril rojo estalla al romperse y prende a sus vecinos.'],
  },
  {
    en: ['Trapdoor', 'Iron never breaks. It does swing on its hinge, once nothing holds it up.'],
    es: ['La trampilla', 'El hierro no se rompe, pero gira en su bisagra si nada lo sujeta.'],
  },
  {
    en: ['Wrecking Ball', 'Cut the tether, and stand well back.'],
    es: ['Bola de demolición', 'Corta el amarre y apártate.'],
  },
  {
    en: ['Seesaw', 'Drop a weight on one end, and the other goes up.'],
    es: ['El balancín', 'Deja caer un peso en un extremo y el otro subirá.'],
  },
  {
    en: ['Hanging Village', 'Three houses, six ropes, and a star that splits.'],
    es: ['El pueblo colgante', 'Tres casas, seis cuerdas y una estrella que se divide.'],
  },
  {
    en: ['The Long Way Over', 'A homing star first, and then a bomb. Choose a target for each.'],
    es: ['El largo paso', 'Primero una estrella guiada y luego una bomba. Elige bien sus blancos.'],
  },
  {
    en: ['Hard Hats', 'Wear the shields down with a laser, or with what hangs above them.'],
    es: ['Cascos duros', 'Gasta los escudos con el láser, o con lo que cuelga encima.'],
  },
  {
    en: ['Avalanche', 'One rope holds back the ice on the ramp.'],
    es: ['La avalancha', 'Una sola cuerda retiene el hielo de la rampa.'],
  },
  {
    en: ['Night Flight', 'These grumps have wings. Shoot where they are going to be.'],
    es: ['Vuelo nocturno', 'Estos gruñones tienen alas. Dispara adonde van a estar.'],
  },
  {
    en: ['Tilting at Windmills', 'Iron sails bat a star away. Wait for a gap.'],
    es: ['Molinos de viento', 'Las aspas de hierro desvían las estrellas. Espera un hueco.'],
  },
  {
    en: ['Updraught', 'Wind carries a star the way that its arrows point.'],
    es: ['Viento a favor', 'El viento lleva la estrella hacia donde señalan sus flechas.'],
  },
  {
    en: ['Moon Gates', 'What flies into the blue gate comes out of the gold one.'],
    es: ['Puertas lunares', 'Lo que entra por la puerta azul sale por la dorada.'],
  },
  {
    en: ['The Roost', 'Shields and wings. A laser has the reach for both.'],
    es: ['El nido', 'Escudos y alas. El láser puede con todo.'],
  },
  {
    en: ['Powder Bridge', 'The kegs go wherever the bridge goes.'],
    es: ['Puente de pólvora', 'Los barriles irán adonde vaya el puente.'],
  },
  {
    en: ['Crosswinds', "Let the wind blow the comet's rain under the ledge."],
    es: ['Viento cruzado', 'Deja que el viento meta la lluvia del cometa bajo la cornisa.'],
  },
  {
    en: ['Clockwork', 'Through the gate, through the tether, and the clock strikes.'],
    es: ['Relojería', 'Cruza la puerta, corta el amarre y sonará la hora.'],
  },
  {
    en: ['Grand Canyon', 'The gate is the short way to the far side.'],
    es: ['El gran cañón', 'La puerta es el atajo hasta el otro lado.'],
  },
  {
    en: ['Daybreak', 'The last of the grumps. Put them to bed before the sun is up.'],
    es: ['El amanecer', 'Los últimos gruñones. Acuéstalos antes de que salga el sol.'],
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
