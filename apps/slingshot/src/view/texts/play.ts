import type { Device, LocalText } from '@playhead/input';

export const NAMES = {
  stars: { en: 'Stars', es: 'Estrellas' },
  grumps: { en: 'Grumps', es: 'Gruñones' },
  score: { en: 'Score', es: 'Puntos' },
  wood: { en: 'Wood', es: 'Madera' },
  stone: { en: 'Stone', es: 'Piedra' },
  ice: { en: 'Ice', es: 'Hielo' },
  kegs: { en: 'Kegs', es: 'Barriles' },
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

export const SKIPPING: Record<Device, LocalText> = {
  keyboard: { en: 'Click or press Enter to skip', es: 'Haz clic o pulsa Intro para omitir' },
  touch: { en: 'Tap to skip', es: 'Toca para omitir' },
  gamepad: { en: 'Press A to skip', es: 'Pulsa A para omitir' },
};

export const WORLD_NAMES = {
  valley: { en: 'Dusk Valley', es: 'Valle del Ocaso' },
  peaks: { en: 'Aurora Peaks', es: 'Cumbres de la Aurora' },
  canyon: { en: 'Sunrise Canyon', es: 'Cañón del Alba' },
};

export const ASLEEP = {
  valley: { en: 'The whole valley sleeps soundly.', es: 'Todo el valle duerme tranquilo.' },
  peaks: {
    en: 'Nothing stirs on the peaks but the snow.',
    es: 'En las cumbres solo se mueve la nieve.',
  },
  canyon: { en: 'The canyon is quiet at last.', es: 'Por fin hay silencio en el cañón.' },
};

export const MAP = {
  notWon: { en: 'Level {level}: {title}', es: 'Nivel {level}: {title}' },
  won: {
    en: 'Level {level}: {title}. Stars: {count}. Best: {score}',
    es: 'Nivel {level}: {title}. Estrellas: {count}. Récord: {score}',
  },
};

export const BOULDER = {
  title: { en: 'Drop a boulder?', es: '¿Soltar una roca?' },
  about: {
    en: 'In Lindsay-Mode, boulders fall from the sky for free. This run will then earn no stars and set no record.',
    es: 'En el modo Lindsay caen rocas del cielo gratis. A cambio, esta partida no dará estrellas ni récord.',
  },
  yes: { en: 'Drop It', es: 'Soltarla' },
  no: { en: 'Keep Playing', es: 'Seguir' },
};

export const TEXTS = {
  numbered: { en: '{level}. {title}', es: '{level}. {title}' },
  summary: { en: '{score} points in {time} seconds', es: '{score} puntos en {time} segundos' },
  noRecord: {
    en: 'Lindsay-Mode: this run sets no record',
    es: 'Modo Lindsay: esta partida no cuenta para el récord',
  },
  lindsay: { en: 'Played in Lindsay-Mode', es: 'Jugada en modo Lindsay' },
  skip: { en: 'Skip Level', es: 'Saltar nivel' },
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
    en: 'Every last grump is asleep, and the sun is up. The end.',
    es: 'Duerme hasta el último gruñón y ya ha salido el sol. Fin.',
  },
  levelsLeft: {
    en: {
      one: 'One level of this world is still to win.',
      other: '{count} levels of this world are still to win.',
    },
    es: {
      one: 'Queda un nivel por ganar en este mundo.',
      other: 'Quedan {count} niveles por ganar en este mundo.',
    },
  },
  untitled: { en: 'Untitled', es: 'Sin título' },
};
