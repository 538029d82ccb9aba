import { playerMarker, type StageOf } from '@playhead/render';
import { FONT } from '../palette';
import { costumes } from './costumes';
import { faces } from './faces';
import { looks } from './looks';
import { alarm, digits, pipette, rivalPipettes, sight, specks, tag, warningSign } from './tools';

/** Every texture but the dishes' own, each drawn by code and baked once; and the layers, from back to front. */
export const art = {
  textures: {
    alarm,
    costumes,
    digits,
    faces,
    looks,
    pipette,
    markers: rivalPipettes.map((_, player) => playerMarker(player, { font: FONT })),
    rivalPipettes,
    sight,
    specks,
    tag,
    warningSign,
  },
  layers: [
    'outside',
    'dish',
    'poison',
    'auras',
    'cells',
    'leaders',
    'effects',
    'pipette',
    'signs',
    'labels',
  ],
} as const;

/** The stage, knowing this game's textures and layers by name. */
export type Stage = StageOf<typeof art>;
