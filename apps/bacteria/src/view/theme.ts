import fontUrl from '@fontsource/fredoka/files/fredoka-latin-600-normal.woff2';
import type { Theme } from '@playhead/shell';
import { FONT, palette } from './palette';

const css = `
  /* In play the pipette is the cursor, and the hint keeps off the rim. */
  &[data-screen="playing"] canvas { cursor: none; }
  @container (aspect-ratio > 0.75) {
    .playhead-hint { position: absolute; grid-area: auto; top: 34%; max-width: 48cqmin; }
  }

  /* On the title the dish makes way for the menu: aside, upward, or else by dimming. */
  &[data-screen="title"] canvas { opacity: 0.45; }
  @container (aspect-ratio > 1.2) and (height > 480px) {
    &[data-screen="title"] canvas { opacity: 1; translate: 20% 0; mask: linear-gradient(90deg, #0000, #000 22%); }
    &[data-align] [data-page="title"] .playhead-logo { width: 38cqw; margin-left: -1.2cqw; }
  }
  @container (aspect-ratio < 0.65) {
    &[data-screen="title"] canvas { opacity: 1; translate: 0 -25%; mask: linear-gradient(#000 58%, #0003 74%, #0000); }
    [data-page="title"] > :first-child { margin-top: auto; }
    [data-page="title"] { gap: 1em; padding-bottom: 3.5em; }
  }`;

/** How the shell's menus and HUD look. */
export const theme: Theme = {
  look: 'glass',
  align: 'left',
  font: { family: FONT, url: fontUrl, weight: 600 },
  accent: palette.accent,
  text: palette.text,
  background: palette.dark,
  panel: '#0a2231',
  css,
};
