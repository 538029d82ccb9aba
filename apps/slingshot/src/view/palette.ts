export const FONT = 'Grandstander';

export const palette = {
  night: '#1f1445',
  ink: '#2a1540',
  cream: '#fff3d9',
  gold: '#ffd95a',
  grass: '#7fb069',
  grump: '#37b8b0',
  shield: '#aee6ff',
} as const;
