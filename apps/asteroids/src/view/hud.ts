import type { ReadonlyWorld } from '@playhead/core';
import { fillText } from '@playhead/input';
import type { Banner, Credit, Ending, HudItem } from '@playhead/shell';
import lifeIcon from '../../assets/life.svg';
import type { AsteroidsStatus } from '../sim/status';

export const hud: HudItem<AsteroidsStatus>[] = [
  { label: { en: 'Score', es: 'Puntos' }, when: 'alone', value: ({ score }) => score },
  { label: { en: 'Wave', es: 'Oleada' }, place: 'centre', value: ({ wave }) => wave },
  {
    label: { en: 'Lives', es: 'Vidas' },
    place: 'right',
    when: 'alone',
    icons: ({ lives }) => Array(lives).fill(lifeIcon),
  },
];

const GOAL_SECONDS = 3.5;
const GOAL = {
  en: 'Shoot every rock, and touch none',
  es: 'Destruye todas las rocas sin tocarlas',
};
const WAVE = { en: 'Wave {wave}', es: 'Oleada {wave}' };
const HARDER = { en: 'More rocks, and faster', es: 'Más rocas, y más rápidas' };
const REACHED = { en: 'You reached wave {wave}.', es: 'Has llegado a la oleada {wave}.' };
const REACHED_TOGETHER = {
  en: 'Together you reached wave {wave}, with {score} points.',
  es: 'En equipo habéis llegado a la oleada {wave}, con {score} puntos.',
};

export function banner(
  { asteroids, lives, wave }: AsteroidsStatus,
  world: ReadonlyWorld,
): Banner | undefined {
  if (world.time < GOAL_SECONDS) return { text: GOAL };
  if (asteroids > 0 || lives === 0) return undefined;
  return { title: fillText(WAVE, { wave: wave + 1 }), text: HARDER };
}

export function ending({ wave, score, players }: AsteroidsStatus): Ending {
  return { lines: [fillText(players ? REACHED_TOGETHER : REACHED, { wave, score })] };
}

export const howToPlay = [
  {
    en: 'Shoot every asteroid to clear the wave. Large ones break into smaller, faster ones, worth 20, 50 and 100 points.',
    es: 'Destruye todos los asteroides para superar la oleada. Los grandes se parten en otros más pequeños y rápidos, y valen 20, 50 y 100 puntos.',
  },
  {
    en: 'Your ship flies the way it points. Whatever leaves by one edge returns by the opposite one.',
    es: 'Tu nave vuela hacia donde apunta. Lo que sale por un borde vuelve por el opuesto.',
  },
  {
    en: 'Wide saucers spray bullets all round and are worth 200. Small, spiked ones aim at you and are worth 1,000.',
    es: 'Los platillos anchos disparan en todas direcciones y valen 200. Los pequeños con púas te apuntan y valen 1000.',
  },
  {
    en: 'You have three lives. A new ship is safe while it blinks.',
    es: 'Tienes tres vidas. Una nave nueva está a salvo mientras parpadea.',
  },
];

export const credits: Credit[] = [
  { name: 'Oxanium', by: 'Severin Meyer', licence: 'OFL-1.1' },
  {
    name: { en: 'Art, music and sound', es: 'Arte, música y sonido' },
    by: { en: 'The Playhead contributors', es: 'los colaboradores de Playhead' },
    licence: 'MIT',
  },
];
