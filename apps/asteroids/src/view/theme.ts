import fontUrl from '@fontsource/oxanium/files/oxanium-latin-600-normal.woff2';
import type { Theme } from '@playhead/shell';
import { FONT, palette } from './palette';

/**
 * The touch buttons have a strip below the arena. A phone on its side has no height to spare, so
 * there they stand beside it, and the right thumb's are stacked, to take less of its width.
 */
const TOUCH_STYLES = `
  @container (aspect-ratio <= 1) or (height > 480px) {
    &:not([data-screen=title]) .playhead-field { bottom: var(--playhead-touch-height, 0px); }
    /* The bomb is under the right thumb, with a gap on each side, since it is costly by accident. */
    .playhead-touch > span { min-width: 8px; }
    .playhead-touch > span:last-of-type { max-width: 32px; }
    .playhead-touch button.playhead-touch-button[data-action=bomb] { flex: 0 0 48px; }
  }
  @container (aspect-ratio > 1) and (height <= 480px) {
    .playhead-touch, .playhead-field { --playhead-touch-size: clamp(56px, 8.6cqw, 72px); }
    .playhead-touch { padding-inline: env(safe-area-inset-left) env(safe-area-inset-right); }
    .playhead-touch > button.playhead-touch-button:is([data-action=thrust], [data-action=bomb]) {
      position: absolute; right: env(safe-area-inset-right); bottom: 100%; width: var(--playhead-touch-size);
      &[data-action=bomb] { margin-bottom: calc(var(--playhead-touch-size) + 36px); }
    }
    .playhead-touch button.playhead-touch-button:not([data-action^=turn])::after { right: 100%; bottom: auto; max-width: none; }
    @media (pointer: coarse) {
      &:not([data-screen=title], [data-screen=loading]) .playhead-field {
        left: calc(2 * var(--playhead-touch-size) + env(safe-area-inset-left));
        right: calc(var(--playhead-touch-size) + env(safe-area-inset-right));
      }
    }
  }`;

export const theme: Theme = {
  font: { family: FONT, url: fontUrl, weight: 600 },
  look: 'glow',
  align: 'left',
  accent: palette.ship,
  text: '#e6f7ff',
  panel: '#0a1233',
  background: palette.space,
  // The canvas's rim shows where things wrap. The HUD has a strip of its own above it, so that
  // nothing flies under it.
  css: `
    canvas { box-shadow: 0 0 0 1px ${palette.ship}40, 0 0 32px #2457ff50; }
    @container (height >= 240px) {
      .playhead-field { --strip: 3.6em; font-size: max(15px, min(2.6cqh, 4.1cqw)); }
      &:has(.playhead-player-card) .playhead-field { --strip: 5.1em; }
      &:not([data-screen=title], [data-screen=loading]) .playhead-field {
        top: calc(var(--strip) + env(safe-area-inset-top));
      }
    }
    @container (240px <= height <= 480px) {
      &:has(.playhead-player-card) .playhead-field { --strip: 3.6em; }
    }
    @container (width < 700px) {
      &:has(.playhead-player-card) .playhead-field { --strip: 3.8em; }
      &:has(.playhead-player-card + .playhead-player-card) .playhead-field { --strip: 7.2em; }
    }
    ${TOUCH_STYLES}
    .playhead-hud { padding-top: calc(.25em + env(safe-area-inset-top)); }
    .playhead-hud-place:not(:has(.playhead-player-card)) { flex-wrap: nowrap; }
    @container (width >= 700px) {
      .playhead-hud-place:has(.playhead-player-card) { flex-wrap: nowrap; }
      .playhead-hud .playhead-player-card { min-width: min(7.5em, 12cqw); }
    }
    .playhead-hud-item:has(.playhead-hud-value:empty) { display: none; }
    [data-label=Bonus] .playhead-hud-value { color: ${palette.prize}; }
    [data-label=Bonus] .playhead-meter { --accent: ${palette.prize}; width: clamp(2.8em, 8cqw, 6em); height: .25em; margin-top: 0; }
    .playhead-hud-icons { flex-wrap: nowrap; }
    .playhead-hud-icons img { min-width: 0; width: min(1.5em, 3.6cqw); }
    /* On a narrow screen the bombs go under the lives, and their icons have to speak for them. */
    @container (width <= 660px) {
      .playhead-hud { column-gap: .5em; }
      .playhead-hud-item .playhead-hud-value { font-size: min(1.7em, 5.4cqw); }
      .playhead-hud-place[data-place=right]:has([data-label=Lives]) {
        flex-flow: column-reverse; gap: 0;
        .playhead-hud-label { font-size: 0; }
        .playhead-hud-icons { min-height: 1.4em; gap: 0; }
        img { width: min(1.4em, 3.4cqw); height: 1.4em; }
      }
    }
    /* A team's cards need the room. The banner still says what each wave paid. */
    @container (width <= 480px) {
      &:has(.playhead-player-card) [data-label=Bonus] { display: none; }
    }
    .playhead-banner { margin-top: 3cqh; }
    .playhead-banner:not([data-counting]) .playhead-heading { font-size: min(3em, 8cqmin); }`,
};
