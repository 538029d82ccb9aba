export const FONT = 'Oxanium';

export const palette = {
  space: '#050818',
  ship: '#5ef2ff',
  flame: '#ffb454',
  large: '#a78bff',
  medium: '#e07bff',
  small: '#ff7bbf',
  sprayer: '#7dff8a',
  sniper: '#ff5a5a',
  enemyFire: '#ffe14d',
} as const;
