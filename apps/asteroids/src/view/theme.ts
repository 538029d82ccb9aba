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
  // The canvas's rim shows where things wrap. The HUD has a strip of its own above it, as the touch
  // buttons have below it on an upright phone and beside it on a sideways one, so that
  // nothing flies under either. Where a phone is too short for that, the buttons can be seen through.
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
    @container (aspect-ratio < 1) {
      &:not([data-screen=title]) .playhead-field { bottom: var(--playhead-touch-height, 0px); }
    }
    @container (aspect-ratio > 1) and (height <= 480px) {
      .playhead-touch { --playhead-touch-size: 68px; padding-inline: calc(2px + env(safe-area-inset-left)) calc(2px + env(safe-area-inset-right)); }
      .playhead-touch-button:not([data-pressed])::before { background: #ffffff14; }
    }
    @media (pointer: coarse) {
      @container (aspect-ratio > 2) and (height <= 480px) {
        &:not([data-screen=title], [data-screen=loading]) .playhead-field { inset-inline: min(140px, 18cqw); }
      }
    }
    .playhead-hud { padding-top: calc(.25em + env(safe-area-inset-top)); }
    .playhead-hud-icons { flex-wrap: nowrap; }
    .playhead-hud-icons img { min-width: 0; width: min(1.5em, 3.6cqw); }
    .playhead-banner { margin-top: 3cqh; }`,
};
