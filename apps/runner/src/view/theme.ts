import url from '@fontsource/exo-2/files/exo-2-latin-700-normal.woff2';
import type { Theme } from '@playhead/shell';
import { MISSION_STYLES } from './missions/page';
import { css, FONT, palette } from './palette';

/**
 * Upright, Jump is between Left and Right. Sideways it is above Right, under the same thumb. The
 * shock wave is costly, so it is always a long way from Jump.
 */
const TOUCH_STYLES = `
  .playhead-touch > button.playhead-touch-button[data-size] { flex-basis: var(--playhead-touch-size); }
  .playhead-touch > button.playhead-touch-button::after { width: max-content; }
  .playhead-touch-apart { bottom: calc(100% + 22cqh); }
  .playhead-touch .playhead-touch-apart button.playhead-touch-button { flex-basis: 64px; }
  [data-action=special]::before { border-color: ${css(palette.cyan)}; }
  @container (orientation: landscape) {
    .playhead-touch > button.playhead-touch-button[data-action=jump] {
      position: absolute; right: calc(20px + env(safe-area-inset-right)); bottom: calc(100% + 24px);
      width: var(--playhead-touch-size);
    }
    .playhead-touch-apart { justify-content: start; bottom: calc(100% + 56px); }
    .playhead-hud { bottom: 0; }
  }
`;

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
      [data-page=title] { background: linear-gradient(${css(palette.night, 0.85)} 12%, #0000 27% 70%, ${css(palette.night)} 88%); }
      /* The tagline can't be read over the sun, and the logo can. */
      [data-page=title] .playhead-tagline { order: -1; margin-bottom: .5em; font-size: .9em; }
      /* The road moves up, or the menu would cover the sphere. */
      &[data-screen=title] canvas { translate: 0 -12%; }
    }
    .playhead-hud-value { font-size: min(2.2em, 7cqw); }
    .playhead-hud-item:has(.playhead-hud-value:empty) { display: none; }
    [data-place=bottom] .playhead-hud-item {
      display: flex; align-items: baseline; gap: .6em; padding: .15em .8em; background: ${css(palette.night, 0.8)};
    }
    [data-place=bottom] .playhead-hud-value { font-size: 1em; color: ${css(palette.gold)}; }
    .playhead-hud .playhead-hud-value { text-transform: none; }
    [data-label=Distance] .playhead-meter { width: min(7em, 24cqw); }
    /* On a narrow screen the distance goes under the score. */
    @container (width <= 520px) {
      [data-place=right] { flex-direction: column-reverse; align-content: end; }
      [data-label=Distance] .playhead-hud-value { font-size: 5.2cqw; }
    }
    /* Some skies are pale, so the top of the picture is shaded. */
    .playhead-hud::before {
      content: ''; position: absolute; inset: 0 0 auto; height: 7em; z-index: -1;
      background: linear-gradient(${css(palette.night, 0.45)}, ${css(palette.night, 0)});
    }
    .playhead-hud { isolation: isolate; }
    .playhead-hud-item { -webkit-text-stroke: .16em ${css(palette.night, 0.8)}; paint-order: stroke; }
    .playhead-meter { background: ${css(palette.night, 0.7)}; box-shadow: 0 0 0 1px #fff4; }
    .playhead-banner { margin-top: 0; }
    .playhead-banner:not([data-counting]) .playhead-heading {
      font-size: min(2.4em, 7.5cqw); -webkit-text-stroke: .2em ${css(palette.night)}; paint-order: stroke;
      text-shadow: none;
    }
    .playhead-banner-text {
      padding: .5em 1.1em; font-size: 1em; background: ${css(palette.night, 0.88)};
      border-inline: .25em solid ${css(palette.cyan)}; transform: skewX(-12deg);
    }
    /* On a phone held sideways the banner is small and high, or it would hide the road ahead. */
    @container (width > 520px) and (height <= 480px) {
      .playhead-banner { margin-top: -.15em; max-width: 76cqw; }
      .playhead-banner:not([data-counting]) { display: flex; align-items: center; align-self: start; gap: .8em; }
      .playhead-banner:not([data-counting]) .playhead-heading { font-size: 1.2em; white-space: nowrap; }
      .playhead-banner-text { margin-top: 0; padding-block: .25em; font-size: .9em; }
    }
    [data-label=Health] .playhead-hud-value { color: ${css(palette.health)}; }
    [data-label=Ability] .playhead-hud-value { color: ${css(palette.cyan)}; }
    [data-label=Ability] .playhead-meter { width: min(5em, 17cqw); }
    [data-label=Ability] .playhead-meter::after { background: ${css(palette.cyan)}; }
    ${TOUCH_STYLES}
    ${MISSION_STYLES}
  `,
};
