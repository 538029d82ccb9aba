import {
  drawn,
  ellipsePath,
  fillRadial,
  playerMarker,
  polygonPath,
  type StageOf,
} from '@playhead/render';
import { FONT } from '../palette';
import { bullets, flame, pupil, saucerBullet, shields, ships, sniper, sprayer } from './craft';
import { glow, neon } from './neon';
import { globe } from './planet';
import { nebula, starLayers } from './sky';

const WHITE = '#ffffff';

// These are white, and tinted as they are thrown.
const spark = drawn({ width: 32, height: 16 }, (context) => {
  neon(
    context,
    polygonPath(
      [
        [-8, 0],
        [8, 0],
      ],
      { isClosed: false },
    ),
    WHITE,
    1.6,
  );
});

const shard = drawn({ width: 32, height: 32 }, (context) => {
  neon(
    context,
    polygonPath([
      [-7, -3],
      [8, -5],
      [-1, 7],
    ]),
    WHITE,
    1.6,
  );
});

const flash = drawn({ width: 96, height: 96 }, (context) => glow(context, [0, 0], 48, WHITE));

const ring = drawn({ width: 224, height: 224 }, (context) => {
  fillRadial(context, 100, [
    [0.55, '#ffffff00'],
    [1, '#ffffff60'],
  ]);
  neon(context, ellipsePath(0, 0, 100), WHITE, 3.5);
});

export const art = {
  textures: {
    nebula,
    globe,
    starLayers,
    ships,
    markers: ships.map((_, player) => playerMarker(player, { font: FONT })),
    flame,
    shields,
    sprayer,
    sniper,
    pupil,
    bullets,
    saucerBullet,
    spark,
    shard,
    flash,
    ring,
  },
  layers: ['sky', 'exhaust', 'rocks', 'markers', 'craft', 'effects'],
} as const;

export type Stage = StageOf<typeof art>;
