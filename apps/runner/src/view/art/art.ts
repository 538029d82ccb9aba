import type { StageOf } from '@playhead/render';
import { mountains, sky, skyline, sun } from './horizon';
import {
  abilityOrb,
  dome,
  gloss,
  glow,
  healthOrb,
  palm,
  pool,
  ring,
  shard,
  shell,
  sparkle,
  vignette,
} from './things';

/** Every texture, and the order of the layers. */
export const art = {
  textures: {
    sky,
    sun,
    mountains,
    skyline,
    glow,
    pool,
    sparkle,
    shard,
    ring,
    dome,
    vignette,
    shell,
    gloss,
    abilityOrb,
    healthOrb,
    palm,
  },
  layers: ['sky', 'space', 'glare', 'labels'],
} as const;

/** The stage that this art gives. */
export type Stage = StageOf<typeof art>;
