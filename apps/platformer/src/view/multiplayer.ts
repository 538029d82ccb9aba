import type { Multiplayer } from '@playhead/shell';
import emptyHeart from '../../assets/empty-heart.svg';
import heart from '../../assets/heart.svg';
import type { BeagleStatus } from '../sim/status';

export const multiplayer: Multiplayer<BeagleStatus> = {
  icons: (player, { players }) => Array(players?.[player].hearts ?? 0).fill(heart),
  emptyIcons: (player, { players, maxHearts }) =>
    Array(maxHearts - (players?.[player].hearts ?? 0)).fill(emptyHeart),
  isOut: (player, { players }) => players?.[player].hearts === 0,
  howToPlay: [
    {
      en: 'Two dogs share the cave, each with its own hearts. Stay beside a fainted partner to revive them.',
      es: 'Dos perros comparten la cueva, cada uno con sus corazones. Quédate junto a tu compañero desmayado para reanimarlo.',
    },
    {
      en: 'The first into the kennel takes the other along. To retry a level, you must both ask.',
      es: 'El primero en llegar a la caseta se lleva al otro. Para reintentar un nivel, tenéis que pedirlo los dos.',
    },
  ],
};
