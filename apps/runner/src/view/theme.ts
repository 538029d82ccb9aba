import url from '@fontsource/exo-2/files/exo-2-latin-700-normal.woff2';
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
    & { --playhead-title-shift: 17%; }
    @container (aspect-ratio < .8) and (height > 480px) {
      [data-page=title] { background: linear-gradient(${css(palette.night, 0.8)} 12%, #0000 27% 74%, ${css(palette.night)} 88%); }
      /* The tagline can't be read over the sun, and the logo can. */
      [data-page=title] .playhead-tagline { order: -1; margin-bottom: .5em; font-size: .9em; }
    }
    /* On a short upright screen the road moves up, or Play would cover the sphere. */
    @container (.52 < aspect-ratio < .8) and (height > 480px) {
      &[data-screen=title] canvas { translate: 0 -6%; }
    }
    .playhead-hud-value { font-size: min(2.2em, 7.5cqw); }
    .playhead-banner { margin-top: 0; }
    .playhead-banner-text {
      padding: .5em 1.1em; font-size: 1em; background: ${css(palette.night, 0.88)};
      border-inline: .25em solid ${css(palette.cyan)}; transform: skewX(-12deg);
    }
    /* On a phone held sideways the banner joins the top row, or it would hide the road ahead. */
    @container (width > 520px) and (height <= 480px) {
      .playhead-banner { grid-area: centre; max-width: 40cqw; }
      .playhead-banner-text { margin-top: 0; padding-block: .3em; font-size: .9em; }
    }
    @container (520px < width <= 620px) and (height <= 480px) {
      .playhead-hud { grid-template-columns: max-content 1fr max-content; }
      .playhead-banner-text { padding-inline: .6em; font-size: .8em; }
    }
    [data-label=Health] .playhead-hud-value { color: ${css(palette.health)}; }
    [data-label=Ability] .playhead-hud-value { color: ${css(palette.cyan)}; }
    [data-label=Ability] .playhead-meter { width: min(5em, 17cqw); }
    [data-label=Ability] .playhead-meter::after { background: ${css(palette.cyan)}; }
  `,
};
