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
  // In play the pipette is the cursor. On a wide title the dish makes way for the menu.
  css: `
    &[data-screen="playing"] canvas { cursor: none; }
    @container (aspect-ratio > 1.2) and (height > 480px) {
      &[data-screen="title"] canvas {
        translate: 22% 0;
        mask: linear-gradient(to right, transparent, #000 22%);
      }
    }`,
};
