import fontUrl from '@fontsource/fredoka/files/fredoka-latin-600-normal.woff2';
import type { Theme } from '@playhead/shell';
import { FONT, PALETTE } from './art/palette';

/** How the shell's menus and HUD look. */
export const theme: Theme = {
  look: 'glass',
  align: 'left',
  font: { family: FONT, url: fontUrl, weight: 600 },
  accent: PALETTE.accent,
  text: PALETTE.text,
  background: PALETTE.dark,
  panel: '#0a2231',
  // In play the pipette is the cursor, and the hint keeps off the rim. On a wide title the dish
  // makes way for the menu.
  css: `
    &[data-screen="playing"] canvas { cursor: none; }
    @container (aspect-ratio > 0.75) {
      .playhead-hint { position: absolute; grid-area: auto; top: 34%; max-width: 48cqmin; }
    }
    @container (aspect-ratio > 1.2) and (height > 480px) {
      &[data-align] [data-page="title"] .playhead-logo { width: 38cqw; margin-left: -1.2cqw; }
      &[data-screen="title"] canvas {
        translate: 20% 0;
        mask: linear-gradient(to right, transparent, #000 22%);
      }
    }`,
};
