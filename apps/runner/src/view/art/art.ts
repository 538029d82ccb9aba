import type { StageOf } from '@playhead/render';
import * as horizon from './horizon';
import * as things from './things';

/** Every texture, and the order of the layers. */
export const art = {
  textures: { ...horizon, ...things },
  layers: ['sky', 'space', 'glare', 'labels'],
} as const;

/** The stage that this art gives. */
export type Stage = StageOf<typeof art>;
