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

/** The typeface, which the shell loads before anything is drawn. */
export const FONT = 'Fredoka';
