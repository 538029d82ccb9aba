import type { ReadonlyWorld } from '@playhead/core';
import { type Device, fillText, type LocalText } from '@playhead/input';
import type { Credit, Ending, HudItem } from '@playhead/shell';
import heart from '../../assets/heart.svg';
import type { BacteriaStatus } from '../sim/status';
import { options } from '../sim/tuning';

/** The scores that earn a second and a third star. */
const STAR_SCORES = [200, 350];

const HOW_TO_INJECT: Record<Device, LocalText> = {
  keyboard: {
    en: 'Click a colony (or arrows and Space)',
    es: 'Haz clic en una colonia (o usa flechas y Espacio)',
  },
  touch: { en: 'Tap a colony', es: 'Toca una colonia' },
  gamepad: {
    en: 'Aim with the stick and press A',
    es: 'Apunta a una colonia con el stick y pulsa A',
  },
};

const HINT = {
  en: '{inject} before it bursts. Bigger pays more.',
  es: '{inject} antes de que estalle. Las grandes valen más.',
};

const RIVALS_HINT = {
  en: 'Bigger pays more, but only to whoever takes it first.',
  es: 'Las grandes valen más, pero solo para quien llegue antes.',
};

const ENDING = {
  rival: { en: 'The infection scored {infection}.', es: 'Puntos de la infección: {infection}.' },
  burst: { en: 'Two colonies burst.', es: 'Han estallado dos colonias.' },
  inDebt: {
    en: 'The dish is clean, but your score is below 0.',
    es: 'La placa está limpia, pero tienes menos de 0 puntos.',
  },
  nextStar: {
    en: 'Wait longer: {next} points earn another star.',
    es: 'Espera más: con {next} puntos ganas otra estrella.',
  },
  lostByAll: {
    en: 'Too many colonies burst, so nobody wins.',
    es: 'Han estallado demasiadas colonias y no gana nadie.',
  },
  allStars: { en: 'Nerves of steel.', es: 'Nervios de acero.' },
  won: { en: 'Dish Clean!', es: '¡Placa limpia!' },
};

/** The figures round the edge of the screen. */
export const hud: readonly HudItem<BacteriaStatus>[] = [
  { label: { en: 'Score', es: 'Puntos' }, when: 'alone', value: ({ score }) => score },
  {
    label: { en: 'Infection', es: 'Infección' },
    when: 'alone',
    value: ({ infection }) => infection,
  },
  {
    label: { en: 'Level', es: 'Nivel' },
    place: 'bottom',
    value: (_, world) => world.option(options.level),
  },
  {
    label: { en: 'Lives', es: 'Vidas' },
    place: 'right',
    when: 'alone',
    icons: ({ lives }) => Array(lives).fill(heart),
  },
  {
    label: { en: 'Shared lives', es: 'Vidas comunes' },
    place: 'bottom',
    when: 'together',
    icons: ({ lives }) => Array(lives).fill(heart),
  },
];

/** One line of help, for the quiet seconds at the start of the first level. */
export function hint(
  _: BacteriaStatus,
  world: ReadonlyWorld,
  device: Device,
): LocalText | undefined {
  if (world.option(options.level) > 1 || world.time > 6) return undefined;
  if (world.players > 1) return RIVALS_HINT;
  return fillText(HINT, { inject: HOW_TO_INJECT[device] });
}

/** One star for a clean dish, and up to two more for nerve. */
export function stars({ score }: BacteriaStatus): number {
  return 1 + STAR_SCORES.filter((needed) => score >= needed).length;
}

/** Says how the round ended, and what to try next. */
export function ending({ phase, lives, score, infection, winners }: BacteriaStatus): Ending {
  if (winners) return phase === 'won' ? { winners } : { lines: [ENDING.lostByAll] };
  const rival = fillText(ENDING.rival, { infection });
  if (phase === 'lost') return { lines: [lives === 0 ? ENDING.burst : ENDING.inDebt, rival] };
  const next = STAR_SCORES.find((needed) => score < needed);
  const advice = next ? fillText(ENDING.nextStar, { next }) : ENDING.allStars;
  return { title: ENDING.won, lines: [advice, rival] };
}

/** The rules, for How to Play. */
export const howToPlay = [
  {
    en: 'Inject a colony to destroy it. The bigger it has grown, the more it scores.',
    es: 'Inyecta una colonia para destruirla. Cuanto más haya crecido, más puntos da.',
  },
  {
    en: 'A colony bursts at 30 degrees wide, for 20 points and a life. It turns the rim red first. Two bursts lose the round.',
    es: 'Una colonia estalla al abarcar 30 grados, y te cuesta 20 puntos y una vida. Antes tiñe el borde de rojo. Con dos estallidos pierdes la ronda.',
  },
  {
    en: 'Colonies that touch merge, so close neighbours can burst long before the rest.',
    es: 'Las colonias que se tocan se fusionan, así que las más cercanas pueden estallar mucho antes que las demás.',
  },
  {
    en: 'Each injection spreads a ring of poison. Colonies that it reaches score nothing.',
    es: 'Cada inyección extiende un anillo de veneno. Las colonias que alcanza no dan puntos.',
  },
  {
    en: 'A miss costs 20 points. Clear the dish with a score of 0 or more to win.',
    es: 'Un fallo cuesta 20 puntos. Para ganar, limpia la placa con 0 puntos o más.',
  },
];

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
