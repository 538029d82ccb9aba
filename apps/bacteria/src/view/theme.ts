import fontUrl from '@fontsource/fredoka/files/fredoka-latin-600-normal.woff2';
import type { Theme } from '@playhead/shell';
import { FONT, palette } from './palette';

const DISH_ALONE = 'radial-gradient(circle closest-side, #000 98%, #0000 112%)';

const css = `
  /* In play the pipette is the cursor, and the hint keeps off the rim. */
  &[data-screen="playing"] canvas { cursor: none; }
  .playhead-hint { position: absolute; grid-area: auto; box-sizing: border-box; max-width: 94cqw; top: calc(50% + 53cqw); }
  @container (0.58 < aspect-ratio <= 1.3) {
    .playhead-hint { inset: auto 0.7em 0.7em auto; max-width: 66cqw; font-size: min(1em, 2.7cqmin); }
  }
  @container (1.3 < aspect-ratio <= 1.6) {
    .playhead-hint { inset: auto 0.7em 0.7em auto; max-width: 19cqw; padding: 0.4em; font-size: 2.1cqh; }
  }
  @container (aspect-ratio > 1.6) {
    .playhead-hint {
      top: 50%; left: 0.7em; translate: 0 -50%; justify-self: start; padding: 0.7em;
      max-width: min(16em, 50cqw - 50cqh - 1.4em); font-size: min(1.1em, 4.2cqmin, 2cqw);
    }
  }
  .playhead-hint { background: ${palette.dark}e0; }
  /* The pipette waits in the middle and leans upward, so a banner goes just below it. */
  .playhead-hud .playhead-banner { position: absolute; grid-area: auto; top: 50%; margin: 0; translate: 0 2cqmin; max-width: 52cqmin; }
  .playhead-banner .playhead-heading { font-size: 7.5cqmin; }
  .playhead-banner-text { font-size: min(1.2em, 3.8cqmin); }
  .playhead-hud-place { column-gap: 0.4em; }
  .playhead-hud-item { padding: 0.3em 0.6em; border-radius: 0.7em; background: ${palette.dark}c8; }
  .playhead-hud-icons { flex-wrap: nowrap; }
  [data-place="bottom"] { justify-content: start; text-align: left; }
  [data-label="Score"] .playhead-hud-value { color: ${palette.prize}; }

  /* On the title the dish makes way for the menu: aside, between its halves, or else by dimming. */
  & { --playhead-title-shift: 20%; }
  &[data-screen="title"] canvas { opacity: 0.45; }
  @container (aspect-ratio > 1.2) and (height > 480px) {
    &[data-screen="title"] canvas { opacity: 1; }
    &[data-align] [data-page="title"] .playhead-logo { width: 38cqw; margin-left: -1.2cqw; }
  }
  @container (1.2 < aspect-ratio < 1.58) and (height > 480px) {
    &[data-screen="title"] canvas { scale: 0.7; mask: ${DISH_ALONE}; }
  }
  @container (aspect-ratio < 0.8) and (height > 480px) {
    &[data-screen="title"] canvas { opacity: 1; translate: 0 -4%; scale: 0.64; mask: ${DISH_ALONE}; }
    [data-page="title"] { background: none; }
  }
  @container (0.6 < aspect-ratio < 0.8) and (height > 480px) {
    &[data-screen="title"] canvas { translate: none; scale: 0.44; }
  }
  @container (aspect-ratio < 0.5) {
    &[data-screen="title"] canvas { translate: 0 -2%; scale: 1; }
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
