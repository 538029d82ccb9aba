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
  // The foot of the screen is mostly rock, so a banner there seldom hides the beagle. On a sideways
  // phone it fits between the thumbs. Upright, it lies across the lower panel's rim and has the
  // same one, and the tags go in the cave's corner, since the map has the upper panel.
  css: `
    & { font-size-adjust: .58; --playhead-title-shift: 18%; }
    .playhead-banner { margin: 0 0 calc(1cqh - var(--playhead-touch-height, 0px)); max-width: min(50cqw, 100cqw - 3.9 * var(--playhead-touch-height, 0px)); align-self: end; }
    .playhead-banner .playhead-heading { font-size: min(2em, 8cqw); }
    .playhead-banner-text { margin-top: .1em; font-size: min(1.2em, 4.6cqw); animation: none; }
    .playhead-banner:not(:empty) { padding: .35em .9em .45em; background: ${INK}d0; animation: playhead-fade .3s; }
    @container (width < 700px) and (aspect-ratio >= 1) { .playhead-banner { font-size: .8em; } }
    @container (aspect-ratio < 1) {
      .playhead-banner { max-width: min(64cqw, 100cqw - 128px); margin-bottom: .8em; }
      .playhead-banner:not(:empty) { padding-inline: .5em; background: ${INK}; box-shadow: 0 0 0 2px #8a84c0, 0 0 0 4px #0c0818; }
    }
    @container (aspect-ratio < .6) { .playhead-tags { position: absolute; inset: max(9em, 50cqh - 58cqw) 1em auto; } }
    @container (aspect-ratio < .8) and (height > 480px) {
      [data-page=title] { background: linear-gradient(${INK} 12%, ${INK}d8 24%, #0000 36% 63%, ${INK}e8 75%, ${INK}); }
    }
    .playhead-hud-item { padding: .15em .45em .2em; background: ${INK}b8; }`,
};
