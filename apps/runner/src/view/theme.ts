import url from '@fontsource/orbitron/files/orbitron-latin-700-normal.woff2';
import type { Theme } from '@playhead/shell';
import { css, FONT, palette } from './palette';

/** How the screens and the HUD look. */
export const theme: Theme = {
  font: { family: FONT, url, weight: 700 },
  look: 'slant',
  align: 'left',
  accent: css(palette.pink),
  text: '#fdf3ff',
  panel: '#1c0a40',
  background: css(palette.night),
  css: `
    .playhead-hud-value { font-size: min(2.2em, 7.5cqw); }
    .playhead-banner { margin-top: 0; }
    .playhead-banner-text {
      padding: .5em 1.1em; font-size: 1em; background: ${css(palette.night, 0.88)};
      border-inline: .25em solid ${css(palette.cyan)}; transform: skewX(-12deg);
    }
    [data-label=Health] .playhead-hud-value { color: ${css(palette.health)}; }
    [data-label=Ability] .playhead-hud-value { color: ${css(palette.cyan)}; }
    [data-label=Ability] .playhead-meter { width: min(5em, 17cqw); }
    [data-label=Ability] .playhead-meter::after { background: ${css(palette.cyan)}; }
  `,
};
