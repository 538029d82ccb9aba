import type { Device, LocalText } from '@playhead/input';

export const NAMES = {
  stars: { en: 'Stars', es: 'Estrellas' },
  grumps: { en: 'Grumps', es: 'Gruñones' },
  score: { en: 'Score', es: 'Puntos' },
  wood: { en: 'Wood', es: 'Madera' },
  stone: { en: 'Stone', es: 'Piedra' },
  ice: { en: 'Ice', es: 'Hielo' },
  spareStars: { en: 'Bonus for spare stars', es: 'Premio por estrellas sobrantes' },
};

export const CHEERS = [
  { en: 'Stellar!', es: '¡Estelar!' },
  { en: 'Sweet dreams!', es: '¡Dulces sueños!' },
  { en: 'Out of this world!', es: '¡De otro mundo!' },
  { en: 'Starstruck!', es: '¡Deslumbrante!' },
  { en: 'Lights out!', es: '¡A dormir!' },
];

export const AIMING: Record<Device, LocalText> = {
  keyboard: {
    en: 'Drag back from the sling and let go, or hold Enter and aim with the arrows',
    es: 'Tira del tirachinas y suelta, o mantén Intro y apunta con las flechas',
  },
  touch: { en: 'Drag back from the sling, and let go', es: 'Tira del tirachinas y suelta' },
  gamepad: {
    en: 'Hold A, aim with the stick, and let go',
    es: 'Mantén A, apunta con la palanca y suelta',
  },
};

export const SPLITTING: Record<Device, LocalText> = {
  keyboard: {
    en: 'Space or a click splits it in flight',
    es: 'Espacio o un clic la divide en el aire',
  },
  touch: { en: 'Tap to split it in flight', es: 'Toca para dividirla en el aire' },
  gamepad: { en: 'X splits it in flight', es: 'X la divide en el aire' },
};

export const TEXTS = {
  numbered: { en: '{level}. {title}', es: '{level}. {title}' },
  summary: { en: '{score} points in {time} seconds', es: '{score} puntos en {time} segundos' },
  noRecord: {
    en: 'Lindsay-Mode: this run sets no record',
    es: 'Modo Lindsay: esta partida no cuenta para el récord',
  },
  lindsay: { en: 'Played in Lindsay-Mode', es: 'Jugada en modo Lindsay' },
  lost: { en: 'Out of stars', es: 'Sin estrellas' },
  stillUp: {
    en: {
      one: 'One grump is still up past bedtime.',
      other: '{count} grumps are still up past bedtime.',
    },
    es: { one: 'Un gruñón sigue sin acostarse.', other: '{count} gruñones siguen sin acostarse.' },
  },
  wonIn: { en: '{title}, in {time} seconds', es: '{title}, en {time} segundos' },
  nextStar: { en: 'Next star at {score}', es: 'Otra estrella con {score}' },
  theEnd: {
    en: 'The whole valley sleeps soundly. The end.',
    es: 'Todo el valle duerme tranquilo. Fin.',
  },
};
