/** The typeface of the screens and of text in the scene. */
export const FONT = 'Exo 2';

/** The game's colours. Only dangers are yellow, orange or red. */
export const palette = {
  night: 0x0b0222,
  pink: 0xff3ea5,
  violet: 0x9b4dff,
  cyan: 0x3df2ff,
  health: 0x62ff9b,
  shield: 0xc9a8ff,
  white: 0xffffff,
  gold: 0xffe27a,
  /** By how many lanes an obstacle blocks. */
  dangers: [0xffd23e, 0xff8a2b, 0xff3355],
};

/** A colour as CSS and Canvas 2D write it. */
export function css(color: number, alpha = 1): string {
  return `rgb(${color >> 16} ${(color >> 8) & 255} ${color & 255} / ${alpha})`;
}

/** The colour `share` of the way from one to another. */
export function mix(from: number, to: number, share: number): number {
  let mixed = 0;
  for (const shift of [16, 8, 0]) {
    const start = (from >> shift) & 255;
    mixed |= Math.round(start + share * (((to >> shift) & 255) - start)) << shift;
  }
  return mixed;
}
