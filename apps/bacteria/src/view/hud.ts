import type { HudItem } from '@playhead/shell';
import heart from '../../assets/heart.svg';
import type { BacteriaStatus } from '../sim/status';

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
    value: ({ level }) => level,
  },
  {
    label: { en: 'Wave', es: 'Oleada' },
    place: 'bottom',
    when: 'alone',
    value: ({ wave, waves }) => `${wave}/${waves}`,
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
