import type { Credit } from '@playhead/shell';

/** What the game uses besides the framework. */
export const credits: Credit[] = [
  {
    name: 'Fredoka',
    by: { en: 'The Fredoka Project Authors', es: 'los autores del proyecto Fredoka' },
    licence: 'OFL-1.1',
  },
  {
    name: { en: 'Art, music and sound', es: 'Arte, música y sonido' },
    by: { en: 'The Playhead contributors', es: 'los colaboradores de Playhead' },
    licence: 'MIT',
  },
];
