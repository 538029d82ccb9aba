import type { StageOf } from '@playhead/render';
import {
  abilityOrb,
  dome,
  gloss,
  glow,
  healthOrb,
  pool,
  ring,
  shard,
  shieldOrb,
  sparkle,
  starOrb,
  veil,
  vignette,
} from './things';

/** Every texture, and the order of the layers. */
export const art = {
  textures: {
    veil,
    glow,
    pool,
    sparkle,
    shard,
    ring,
    dome,
    vignette,
    gloss,
    abilityOrb,
    healthOrb,
    shieldOrb,
    starOrb,
  },
  layers: ['sky', 'ground', 'haze', 'space', 'labels'],
} as const;

/** The stage that this art gives. */
export type Stage = StageOf<typeof art>;
