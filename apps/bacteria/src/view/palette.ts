import { playerColor } from '@playhead/core';

/** The colours that mean something. No strain is green like the poison, or red like the alarm. */
export const palette = {
  dark: '#03080f',
  glass: '#9fe6ff',
  accent: '#5cf2c2',
  poison: '#b8ff4d',
  prize: '#ffe27a',
  alarm: '#ff4d5e',
  text: '#eafcff',
};

/** The colour of a dose: poison's own for a lone player, and otherwise the rival's. */
export function doseColor(player: number | undefined): string {
  return player === undefined ? palette.poison : playerColor(player);
}

/** The typeface, which the shell loads before anything is drawn. */
export const FONT = 'Fredoka';
