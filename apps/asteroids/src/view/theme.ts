import fontUrl from '@fontsource/oxanium/files/oxanium-latin-600-normal.woff2';
import type { Theme } from '@playhead/shell';
import { FONT, palette } from './palette';

export const theme: Theme = {
  font: { family: FONT, url: fontUrl, weight: 600 },
  look: 'glow',
  align: 'left',
  accent: palette.ship,
  text: '#e6f7ff',
  panel: '#0a1233',
  background: palette.space,
  // Where the screen is larger than the arena, this shows where things wrap.
  css: `
    canvas { box-shadow: 0 0 0 1px ${palette.ship}40, 0 0 32px #2457ff50; }
    .playhead-banner { margin-top: 4cqh; }`,
};
