import type { StageOf } from '@playhead/render';
import { grumpTextures } from './grumps';
import { propTextures } from './props';
import { starTextures } from './stars';

export const art = {
  textures: { ...propTextures, grump: grumpTextures, stars: starTextures },
  layers: [
    'hills',
    'land',
    'trails',
    'blocks',
    'joints',
    'grumps',
    'sling',
    'stars',
    'effects',
    'front',
  ],
} as const;

export type Stage = StageOf<typeof art>;
