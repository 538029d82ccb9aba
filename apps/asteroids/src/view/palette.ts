export const FONT = 'Oxanium';

export const palette = {
  space: '#050818',
  ship: '#5ef2ff',
  flame: '#ffb454',
  large: '#c9a2ff',
  medium: '#f08cff',
  small: '#ff8fc4',
  ice: '#bff4ff',
  explosive: '#ffc22e',
  armoured: '#c5d2e6',
  magnetic: '#6dff9e',
  danger: '#ff4d5e',
  comet: '#ffd9a0',
  well: '#c77dff',
  spread: '#3dffd0',
  shield: '#5ec8ff',
  bomb: '#ff6b7d',
  beam: '#8dff5e',
  sprayer: '#7dff8a',
  sniper: '#ff5a5a',
  enemyFire: '#ffe14d',
  prize: '#ffe14d',
} as const;

/** By sector. */
export const BOSS_COLORS = ['#ff7bd5', '#9fe9ff', '#ffb03a', '#b6ff5c'];
