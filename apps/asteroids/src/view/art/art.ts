import {
  drawn,
  ellipsePath,
  fillPath,
  fillRadial,
  playerMarker,
  polygonPath,
  type StageOf,
} from '@playhead/render';
import { FONT } from '../palette';
import {
  bullets,
  flame,
  pupil,
  saucerBullet,
  shields,
  ships,
  sights,
  sniper,
  sprayer,
} from './craft';
import { glow, neon } from './neon';
import { beams, bubble, capsules } from './pickups';
import { starLayers } from './stars';
import { chevron, comet, dangerRing, lane, streak, vortex, wall } from './storms';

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

/** Solid lumps, with a lit face and a dark one. */
const chunks = [
  ['M-9-4L2-9 10-1 4 8-7 6z', 'M-9-4L2-9 10-1 0 1z'],
  ['M-11 2L7-7 9 5z', 'M-11 2L7-7 3 1z'],
].map(([whole, lit]) =>
  drawn({ width: 24, height: 20, detail: 1.5 }, (context) => {
    fillPath(context, whole, '#666');
    fillPath(context, lit, '#ddd');
  }),
);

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
    beams,
    bubble,
    capsules,
    chevron,
    chunks,
    comet,
    dangerRing,
    lane,
    streak,
    vortex,
    wall,
    starLayers,
    ships,
    markers: ships.map((_, player) => playerMarker(player, { font: FONT })),
    flame,
    shields,
    sights,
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
  layers: [
    'sky',
    'stars',
    'bodies',
    'storms',
    'exhaust',
    'rocks',
    'boss',
    'markers',
    'craft',
    'effects',
    'shots',
  ],
} as const;

export type Stage = StageOf<typeof art>;
