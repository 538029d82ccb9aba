import type { Credit } from '@playhead/shell';

export const howToPlay = [
  {
    en: 'Pull a star back in the sling and let go. A longer pull flies further.',
    es: 'Tira de una estrella en el tirachinas y suéltala. Cuanto más tires, más lejos vuela.',
  },
  {
    en: 'Clear every grump with five stars. A direct hit does it, and so does a falling block or a long drop.',
    es: 'Acaba con todos los gruñones con cinco estrellas. Vale un golpe directo, un bloque que cae o una gran caída.',
  },
  {
    en: 'A star sails through ice, slows in wood, and stops at stone. It breaks all three.',
    es: 'Una estrella atraviesa el hielo, se frena en la madera y se detiene en la piedra. Rompe los tres.',
  },
  {
    en: 'In later worlds a star cuts ropes, sets off red kegs, rides the wind and passes through gates. Iron never breaks.',
    es: 'En otros mundos una estrella corta cuerdas, prende barriles rojos, sigue el viento y cruza puertas. El hierro no se rompe.',
  },
  {
    en: 'Stars to spare are worth the most. A boulder is free, but that run sets no record.',
    es: 'Las estrellas que sobran son lo que más vale. La roca es gratis, pero esa partida no cuenta para el récord.',
  },
  {
    en: 'Build your own levels in the Level Editor. Once you have won one, you can share it as a link or a file.',
    es: 'Crea tus propios niveles en el Editor de niveles. Cuando ganes uno, podrás compartirlo como enlace o archivo.',
  },
];

export const credits: Credit[] = [
  {
    name: 'Grandstander',
    by: { en: 'The Grandstander Project Authors', es: 'Los autores del proyecto Grandstander' },
    licence: 'OFL-1.1',
  },
  {
    name: 'Matter.js',
    by: { en: 'Liam Brummitt and contributors', es: 'Liam Brummitt y colaboradores' },
    licence: 'MIT',
  },
  {
    name: { en: 'Art, music and sound', es: 'Arte, música y sonido' },
    by: { en: 'The Playhead contributors', es: 'Los colaboradores de Playhead' },
    licence: 'MIT',
  },
];
