import { image, type TextureSource } from '@playhead/render';
import type { Ammo } from '../../sim/kinds';
import { starUrls } from './star-urls';

/** The close-up of the sling shows a star this much larger, and a balloon swells further still. */
const CLOSE_UP = 5;

export const starTextures = Object.fromEntries(
  Object.entries(starUrls).map(([kind, url]) => [
    kind,
    image(url, { width: 54, detail: kind === 'balloon' ? 2 * CLOSE_UP : CLOSE_UP }),
  ]),
) as Record<Ammo, TextureSource>;
