import { playerMarker, type StageOf } from '@playhead/render';
import { FONT } from '../palette';
import { alarm, dish, lamplight } from './dish';
import { faces } from './faces';
import { plankton } from './plankton';
import { strains } from './strains';
import { digits, pipette, rivalPipettes, sight, specks, tag, warningSign } from './tools';

/** Every texture, each drawn by code and baked once; and the layers, from back to front. */
export const art = {
  textures: {
    alarm,
    digits,
    dish,
    faces,
    lamplight,
    pipette,
    plankton,
    markers: rivalPipettes.map((_, player) => playerMarker(player, { font: FONT })),
    rivalPipettes,
    sight,
    specks,
    strains,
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
    'labels',
  ],
} as const;

/** The stage, knowing this game's textures and layers by name. */
export type Stage = StageOf<typeof art>;
