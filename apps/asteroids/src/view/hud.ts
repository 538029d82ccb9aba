import type { ReadonlyWorld } from '@playhead/core';
import { fillText } from '@playhead/input';
import type { Credit, Ending, HudItem } from '@playhead/shell';
import bombIcon from '../../assets/bomb.svg';
import lifeIcon from '../../assets/life.svg';
import { WAVE_COUNT } from '../sim/sectors';
import type { AsteroidsStatus } from '../sim/status';
import { Bonus, bonusLeft } from '../sim/systems/bonus';
import { Bombs } from '../sim/systems/weapons';

export function bombIcons(world: ReadonlyWorld, player: number): string[] {
  return Array(world.resource(Bombs).counts[player]).fill(bombIcon);
}

/** The first rules have no last wave and no bonus. The theme hides an entry whose value is empty. */
export const hud: HudItem<AsteroidsStatus>[] = [
  { label: { en: 'Score', es: 'Puntos' }, when: 'alone', value: ({ score }) => score },
  {
    label: { en: 'Wave', es: 'Oleada' },
    place: 'centre',
    value: ({ wave }, world) => (world.rules < 2 ? wave : `${wave}/${WAVE_COUNT}`),
  },
  {
    label: { en: 'Bonus', es: 'Bonus' },
    place: 'centre',
    value: (_, world) => (world.rules < 2 ? '' : `×${world.resource(Bonus).multiplier}`),
    meter: (_, world) => bonusLeft(world),
  },
  {
    label: { en: 'Bombs', es: 'Bombas' },
    place: 'right',
    when: 'alone',
    icons: (_, world) => bombIcons(world, 0),
  },
  {
    label: { en: 'Lives', es: 'Vidas' },
    place: 'right',
    when: 'alone',
    icons: ({ lives }) => Array(lives).fill(lifeIcon),
  },
];

const REACHED = { en: 'You reached wave {wave}.', es: 'Has llegado a la oleada {wave}.' };
const REACHED_TOGETHER = {
  en: 'Together you reached wave {wave}, with {score} points.',
  es: 'En equipo habéis llegado a la oleada {wave}, con {score} puntos.',
};
const FREED = {
  en: 'The Devourer is gone, and all four sectors are clear.',
  es: 'El Devorador ha caído, y los cuatro sectores están despejados.',
};
const AGAIN = {
  en: 'For a higher score, clear waves sooner and keep the bonus at ×5.',
  es: 'Para sumar más, supera antes las oleadas y mantén el bonus en ×5.',
};

export function ending({ phase, wave, score, players }: AsteroidsStatus): Ending {
  if (phase === 'won') return { lines: [FREED, AGAIN] };
  return { lines: [fillText(players ? REACHED_TOGETHER : REACHED, { wave, score })] };
}

export const howToPlay = [
  {
    en: 'Shoot every asteroid to clear the wave. Large ones break into smaller, faster ones, worth 20, 50 and 100 points.',
    es: 'Destruye todos los asteroides para superar la oleada. Los grandes se parten en otros más pequeños y rápidos, y valen 20, 50 y 100 puntos.',
  },
  {
    en: 'The sooner you clear a wave, the larger its bonus. Each wave without losing a ship multiplies the next bonus further, up to ×5.',
    es: 'Cuanto antes superes una oleada, mayor es su bonus. Cada oleada sin perder una nave multiplica más el siguiente, hasta\u00a0×5.',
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
  {
    en: 'Fly into pick-ups. The spread shot and the piercing beam last a short while, a shield takes one hit, and a bomb waits until you set it off.',
    es: 'Recoge las mejoras. El disparo triple y el rayo perforante duran poco, el escudo aguanta un golpe y la bomba espera a que la detones.',
  },
  {
    en: 'Ice shatters into splinters, armour takes five hits, magnets follow you, and glowing rocks blow up all that is in their ring.',
    es: 'El hielo se hace astillas, el blindaje aguanta cinco impactos, los imanes te siguen y las rocas ardientes vuelan todo lo que hay en su círculo.',
  },
  {
    en: 'Each of the four sectors has its own hazard, which gives a warning first, and ends with a boss. Beating one earns a life, or more if you have few, and after a loss Continue starts from the sector that it opened.',
    es: 'Cada uno de los cuatro sectores tiene su peligro, que avisa antes de llegar, y termina con un jefe. Vencerlo da una vida, o más si te quedan pocas, y si pierdes, Continuar empieza en el sector que abrió.',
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
