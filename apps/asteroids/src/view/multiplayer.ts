import { livesOf, playerColor } from '@playhead/core';
import type { Multiplayer } from '@playhead/shell';
import { bombIcons } from './hud';

/** By player: a small ship in their colour. */
const SHIPS = [0, 1, 2, 3].map((player) => {
  const ship = `<path d="M12 2l9 23-9-5-9 5z" fill="${playerColor(player)}"/>`;
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 28">${ship}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(picture)}`;
});

export const multiplayer: Multiplayer = {
  icons: (player, _, world) => [
    ...Array(livesOf(world, player)).fill(SHIPS[player]),
    ...bombIcons(world, player),
  ],
  isOut: (player, _, world) => livesOf(world, player) === 0,
  howToPlay: [
    {
      en: 'Up to four ships share the sky, each with its own score and lives. You can’t harm each other.',
      es: 'Hasta cuatro naves comparten el cielo, cada una con sus puntos y sus vidas. No podéis haceros daño.',
    },
    {
      en: 'A pilot who is out returns with one life when the others clear the wave.',
      es: 'Quien se queda sin vidas vuelve con una cuando los demás superan la oleada.',
    },
    {
      en: 'You share the bonus multiplier, so anyone’s lost ship sets it back to ×1.',
      es: 'Compartís el multiplicador del bonus, así que cualquier nave perdida lo devuelve a ×1.',
    },
    {
      en: 'A pick-up goes to the nearest ship. Your bombs harm no ship, but an explosive rock harms all.',
      es: 'Cada mejora va a la nave más cercana. Las bombas no dañan a ninguna nave, pero una roca explosiva daña a todas.',
    },
  ],
};
