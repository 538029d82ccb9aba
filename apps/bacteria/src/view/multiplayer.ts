import type { Multiplayer } from '@playhead/shell';

/** How a match of rivals is shown. */
export const multiplayer: Multiplayer = {
  howToPlay: [
    {
      en: 'Up to four rivals share the dish. Colonies keep sprouting, and each pays whoever injects it first.',
      es: 'Hasta cuatro rivales comparten la placa. Las colonias van brotando, y cada una da sus puntos a quien la inyecta primero.',
    },
    {
      en: 'Your pipette must refill after each hit, and takes longest after a young colony.',
      es: 'Tu pipeta debe recargarse tras cada acierto, y tarda más cuanto más joven era la colonia.',
    },
    {
      en: 'The highest score wins, but five bursts lose the dish for everyone.',
      es: 'Gana quien tenga más puntos, pero con cinco estallidos perdéis todos.',
    },
  ],
};
