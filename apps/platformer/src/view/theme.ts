import url from '@fontsource/jersey-10/files/jersey-10-latin-400-normal.woff2';
import type { Theme } from '@playhead/shell';
import { INK } from './art/grid';

export const theme: Theme = {
  font: { family: 'Jersey 10', url },
  accent: '#ffc94a',
  text: '#fffaf0',
  panel: '#2c2450',
  background: INK,
  look: 'pixel',
  align: 'left',
  pixelArt: true,
  // The typeface is small for its size, and the HUD must be read over bright rock.
  css: `
    & { font-size-adjust: .58; }
    .playhead-hud-item, .playhead-banner-text { padding: .15em .45em .2em; background: ${INK}b8; }`,
};
