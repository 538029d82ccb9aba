import { playerColor } from '@playhead/core';
import {
  drawn,
  ellipsePath,
  fillPath,
  fillRadial,
  starPath,
  strokePath,
  verticalGradient,
} from '@playhead/render';
import { PICKUP_KINDS } from '../../sim/components';
import { palette } from '../palette';
import { solid } from './craft';
import { glow, neon } from './neon';

const SYMBOLS = {
  spread: 'M0 10V-11M-3 10L-11-7M3 10L11-7',
  shield: 'M0-11L9-7V1Q9 8 0 12Q-9 8-9 1V-7z',
  bomb: 'M6 3a7 7 0 1 1-14 0a7 7 0 1 1 14 0M4-3L9-9',
  beam: 'M4-12L-6 2H0L-3 12 7-3H1z',
};

/** The radius of the broken ring round a pick-up. */
const RING = 32;

/** In the order of the kinds. Nothing else in the sky is a rounded square, or has a white ring. */
export const capsules = PICKUP_KINDS.map((kind) =>
  drawn({ width: 96, height: 96, detail: 1.2 }, (context) => {
    const box = new Path2D();
    box.roundRect(-19, -19, 38, 38, 10);
    glow(context, [0, 0], 48, palette[kind], 0.9);
    solid(context, box, palette[kind], 3);
    strokePath(context, SYMBOLS[kind], '#fff', 3);
    context.setLineDash([(Math.PI * RING) / 3, (Math.PI * RING) / 6]);
    strokePath(context, ellipsePath(0, 0, RING), '#fff', 2.5);
  }),
);

export const bubble = drawn({ width: 80, height: 80, detail: 1.3 }, (context) => {
  fillRadial(context, 27, [
    [0.55, `${palette.shield}00`],
    [1, `${palette.shield}90`],
  ]);
  neon(context, ellipsePath(0, 0, 27), palette.shield, 1.8);
});

/** The length at which a beam's texture is drawn. */
export const BEAM_LENGTH = 640;

/** By player. */
export const beams = [0, 1, 2, 3].map((player) =>
  drawn({ width: BEAM_LENGTH, height: 44 }, (context) => {
    const color = playerColor(player);
    const halo = verticalGradient(context, -22, 22, [
      [0, `${color}00`],
      [0.5, color],
      [1, `${color}00`],
    ]);
    fillPath(context, 'M-320 0L-296-22 250-16 320 0 250 16-296 22z', halo);
    fillPath(context, 'M-320 0L-300-5 260-3 320 0 260 3-300 5z', '#fff');
    context.translate(-298, 0);
    fillPath(context, starPath(4, 21, 4), '#fff');
  }),
);
