import type { Translation } from '@playhead/input';
import type { ghostsEnglish } from './english';

export const ghostsSpanish: Translation<typeof ghostsEnglish> = {
  'ghost.raceBest': 'Reta a tu récord',
  'ghost.race': 'Competir',
  'ghost.again': 'Revancha',
  'ghost.own': 'Tu fantasma',
  'ghost.unnamed': 'Fantasma',
  'ghost.won': 'Has ganado por {points}',
  'ghost.lost': 'Has perdido por {points}',
  'ghost.tied': 'Empate',
  'ghost.show': 'Mostrar tu fantasma',
  'ghost.diverged': 'El juego ha cambiado desde esa partida, así que el fantasma se ha ido.',
};
