import fontUrl from '@fontsource/grandstander/files/grandstander-latin-700-normal.woff2';
import type { Theme } from '@playhead/shell';
import { FONT, palette } from './palette';

// The boulder's button goes in the sky, out of reach of the thumbs. On a wide screen it is over the sling,
// where it hides no target. It takes the HUD's size of type, so that it stays under the HUD on any screen.
// A loss enters no table, so its advice has the table's place.
// On the title, the menu's dark ground covers that close-up. A wide screen has the logo and the menu
// in the sky, so that the sling and the targets both show.
export const theme: Theme = {
  font: { family: FONT, url: fontUrl, weight: 700 },
  look: 'paper',
  accent: palette.gold,
  text: palette.cream,
  panel: '#3b2566',
  background: palette.night,
  css: `
    .playhead-banner { margin-top: 1cqh; max-width: min(100%, 52em); }
    .playhead-banner .playhead-heading { font-size: min(2.6em, 8cqw); }
    .playhead-banner-text { width: fit-content; margin-inline: auto; padding: .3em .8em; border-radius: .7em; background: ${palette.night}b8; }
    .playhead-hud-icons { gap: .1em; }
    .playhead-hud-icons img { width: min(2.3em, 5cqw); height: 2.3em; }
    .playhead-touch { font-size: max(15px, min(2.6cqh, 4.1cqw)); inset: calc(4.5em + env(safe-area-inset-top)) 0 auto; }
    .playhead-touch-button::after { content: none; }
    &:has(.playhead-banner .playhead-heading) .playhead-touch { visibility: hidden; }
    .playhead-hud { bottom: 0; }
    [data-result=lost] .playhead-ranking { display: none; }
    [data-result=lost] .playhead-outcome { grid-column: 1 / -1; font-size: 1.1em; }
    .playhead-tagline { padding: .2em .7em; border-radius: .7em; background: ${palette.night}b8; }
    @container (aspect-ratio > 1.2) {
      .playhead-touch { flex-direction: row-reverse; }
      [data-page=title] { flex-direction: row; align-items: start; justify-content: space-between; padding: 5cqh 5cqw; background: none; }
      .playhead-logo { width: 40cqw; max-height: 34cqh; }
    }
    @container (aspect-ratio > 1.2) and (height <= 480px) {
      [data-page=title] { padding-top: 3cqh; }
      .playhead-masthead { gap: .1em; }
      .playhead-tagline { font-size: .9em; }
      [data-page=title] .playhead-best { position: absolute; right: 1em; bottom: 1em; }
    }
    @container (aspect-ratio < 0.87) or (height <= 480px) {
      .playhead-banner .playhead-heading { width: fit-content; margin-inline: auto; padding: .15em .4em 0; border-radius: .4em; background: ${palette.night}b8; }
      .playhead-hint { margin-bottom: -.5em; font-size: .9em; }
    }
    @container (aspect-ratio < 0.87) {
      .playhead-banner-text { font-size: min(1.2em, 4.6cqw); }
      [data-page=title] { background: linear-gradient(#0000 56%, ${palette.night} 60.5%); }
    }
    @container (aspect-ratio < 0.52) {
      &[data-screen=title] canvas:not([data-page] *) { translate: 0 9%; }
      [data-page=title] { background: linear-gradient(${palette.night} 9%, #0000 30% 65%, ${palette.night} 69.5%); }
    }
  `,
};
